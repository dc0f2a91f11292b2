import fs from 'node:fs';
import path from 'node:path';
import { QUICK_MARK, scratchPlace } from './scratch-place';

export const ROOT = path.join(__dirname, '..', '..');

const PLACE = scratchPlace(expect.getState().testPath!);
const folders: string[] = [];

afterAll(() => {
  for (const folder of folders.splice(0)) fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** An empty folder that goes when the test file ends. Without the quick disk, file calls can truly overlap. */
export function scratchFolder({ quickDisk = true } = {}) {
  const folder = fs.mkdtempSync(path.join(PLACE, quickDisk ? QUICK_MARK : 'wonderland-plain-'));
  folders.push(folder);
  return folder;
}

/** Every file below a folder, by its path from there. */
export function filesIn(folder: string) {
  if (!fs.existsSync(folder)) return [];
  const names = fs.readdirSync(folder, { recursive: true }) as string[];
  return names
    .filter((name) => fs.statSync(path.join(folder, name), { throwIfNoEntry: false })?.isFile())
    .sort();
}

/** Every player's replays in a save directory, by their paths from there. */
export function replayFilesIn(saves: string) {
  return filesIn(saves).filter((file) => /(^|[\\/])replays[\\/]/.test(file));
}

/** The files below a folder that have any of these texts in their path or their content. */
export function filesWith(folder: string, ...texts: string[]) {
  return filesIn(folder).filter((file) =>
    texts.some((text) => (file + fs.readFileSync(path.join(folder, file), 'utf8')).includes(text)),
  );
}
