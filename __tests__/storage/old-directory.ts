// Save directories as the first release left them, for the tests and the benchmarks of their migration.
import fs from 'node:fs';
import path from 'node:path';
import { replayName, replayPath } from '../../src/storage/replay-files';
import { launch, pause, type Site } from './crashes';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const END = Date.parse('2026-02-28T00:00:00Z');

export const pastPlayer = (number: number) => `key-${`${number}`.padStart(64, '0')}`;

/**
 * Fills the one `replays/` folder with a year of games, and returns their names. Each player's replays are links to
 * one file, which holds `textOf` that player, so that a million take little room.
 */
export function fillOldFolder(
  saves: string,
  players: number,
  each: number,
  textOf: (player: string) => string,
) {
  const folder = path.join(saves, 'replays');
  const names: string[] = [];
  fs.mkdirSync(folder, { recursive: true });
  for (let player = 0; player < players; player++) {
    const owner = pastPlayer(player);
    for (let game = 0; game < each; game++) {
      const finishedAt = new Date(END - Math.floor((YEAR_MS * game) / each) - player).toISOString();
      const name = replayName({ finishedAt, game: 'race', id: `g${player}-${game}`, owner });
      if (game === 0) fs.writeFileSync(path.join(folder, name), textOf(owner));
      else fs.linkSync(path.join(folder, names.at(-1)!), path.join(folder, name));
      names.push(name);
    }
  }
  return names;
}

/** Kills a migration `ms` after it has moved `share` of the replays, lets another finish it, and says what went wrong. */
export async function killMigration(site: Site, share: number, ms = 0) {
  const inSaves = (...parts: string[]) => path.join(site.saves, ...parts);
  const names = fillOldFolder(site.saves, 40, 25, String);
  const first = launch(site, []);
  let left = share * names.length;
  let watcher: fs.FSWatcher | undefined;
  await Promise.race([
    first.ended,
    new Promise((resolve) => (watcher = fs.watch(inSaves('replays'), () => --left <= 0 && resolve(0)))),
  ]);
  watcher?.close();
  pause(ms);
  first.child.kill('SIGKILL');
  await first.ended;

  const isOld = (name: string) => fs.existsSync(inSaves('replays', name));
  const isMoved = (name: string) => fs.existsSync(inSaves(replayPath(name)!));
  const faults = names
    .filter((name) => isOld(name) === isMoved(name))
    .map((name) => `${name} is not there once`);
  const midway = names.some(isOld) && names.some(isMoved);
  const unfinished = !midway && fs.existsSync(inSaves('replays'));
  const second = launch(site, []);
  second.child.stdin.end();
  if ((await second.ended).status !== 0) faults.push('the next start failed');
  if (fs.existsSync(inSaves('replays'))) faults.push('the old folder is still there');
  for (const name of names) {
    const intact = isMoved(name) && name.includes(fs.readFileSync(inSaves(replayPath(name)!), 'utf8') || '?');
    if (!intact) faults.push(`${name} did not arrive whole`);
  }
  return { faults, midway, unfinished };
}
