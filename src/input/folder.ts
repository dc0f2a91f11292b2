import { existsSync, statSync } from 'node:fs';

export const HERO_FILE = 'hero.txt';
export const ENEMIES_FILE = 'enemies.txt';
export const ABOUT_FILE = 'about.txt';
export const PORTRAITS_FILE = 'portraits.txt';

/** Follows links; a broken one is no folder. */
export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether the arguments begin with a campaign's folder. One that a file follows stands where the hero's file should. */
export function namesFolder([first = '', second = '']: readonly string[]): boolean {
  return isFolder(first) && (!existsSync(second) || /^[\d.]+$/.test(second));
}
