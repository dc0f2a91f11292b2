import leven from 'leven';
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
  const key = spriteKey(name);
  let nearest = { name: '', distance: Infinity };
  for (const fighter of new Set(fighters)) {
    const other = spriteKey(fighter);
    // "Hatter" is nearer to "Mad Hatter" than its count of edits says.
    const distance = leven(key, other) / (other.includes(key) || key.includes(other) ? 4 : 1);
    if (distance < nearest.distance) nearest = { name: fighter, distance };
  }
  return `no fighter is named ${quoted(name)}; the nearest name is ${quoted(nearest.name)}`;
}
