import { nearestName } from '../text/nearest';
import { quoted } from './problems';

export const BACKDROP = 'backdrop';

/** What a fighter's name and the name of its PNG must share: case, spaces and punctuation do not count. */
export function spriteKey(name: string): string {
  const folded = name.normalize().toLowerCase();
  return folded.replace(/[\p{Punctuation}\s]/gu, '') || folded;
}

/** The key of a PNG's file name; undefined for any other file, and for a hidden one. */
export function keyOfFile(file: string): string | undefined {
  const name = /^([^.].*)\.png$/i.exec(file)?.[1];
  return name && spriteKey(name);
}

/** For art under a name that no fighter has. */
export function noSuchFighter(name: string, fighters: readonly string[]): string {
  const nearest = nearestName(name, new Set(fighters), spriteKey);
  return `no fighter is named ${quoted(name)}; the nearest name is ${quoted(nearest.name)}`;
}
