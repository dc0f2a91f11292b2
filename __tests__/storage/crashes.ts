// Real processes of the built program. The tests run a few rounds of these, the benchmark the full count.
import { spawn, type SpawnOptions } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { BattleTypes } from '../../src/games/battle/schema';
import { ATTEMPTS_FORMAT } from '../../src/storage/daily';
import { SECRET_FORMAT } from '../../src/storage/daily-seed';
import { TALLY_FORMAT } from '../../src/storage/daily-tally';
import { decode, type Format } from '../../src/storage/formats/format';
import type { Replay } from '../../src/storage/formats/games';
import { HISTORY_FORMAT, IMPORT_FORMAT } from '../../src/storage/history';
import { LATEST_FORMAT } from '../../src/storage/latest-replays';
import { ALIKE_FORMAT } from '../../src/storage/name-register';
import { folderOf, localPlayer } from '../../src/storage/player';
import { VISITOR_FORMAT } from '../../src/storage/visitors';
import { FORMATS, problemIn } from '../support/games';

const GIVE_UP_MS = 50_000;
const ENTER_AGAIN_AND_AGAIN = '\n'.repeat(5000);

export interface Site {
  readonly bin: string;
  readonly saves: string;
}

export function launch({ bin, saves }: Site, args: string[], options: SpawnOptions = {}) {
  const child = spawn(process.execPath, [bin, ...args, '--saves', saves], {
    ...options,
    stdio: 'pipe',
    timeout: GIVE_UP_MS,
    killSignal: 'SIGKILL',
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  child.stdin.on('error', () => undefined);
  const ended = new Promise<{ status: number | null; output: string }>((resolve) =>
    child.on('close', (status) => resolve({ status, output })),
  );
  const says = (wanted: RegExp) =>
    Promise.race([
      ended,
      new Promise((resolve) => child.stdout.on('data', () => wanted.test(output) && resolve(0))),
    ]);
  return { child, ended, says };
}

function filesOf(saves: string) {
  return fs.readdirSync(saves, { recursive: true }) as string[];
}

function formatOf(file: string): Format<any> {
  if (file.startsWith('index')) return LATEST_FORMAT;
  if (path.basename(path.dirname(file)) === 'replays') return FORMATS.replay;
  if (file.startsWith('scores')) return FORMATS.scores;
  if (file.includes('history/')) return file.includes('imported') ? IMPORT_FORMAT : HISTORY_FORMAT;
  if (file.startsWith('names')) return ALIKE_FORMAT;
  if (file.startsWith('daily/tallies/')) return TALLY_FORMAT;
  if (file.startsWith('daily/')) return SECRET_FORMAT;
  if (file.includes('visitor')) return VISITOR_FORMAT;
  if (/^daily(-[a-z]+)?\.json/.test(path.basename(file))) return ATTEMPTS_FORMAT;
  if (file.includes('settings')) return FORMATS.settings;
  return file.includes('.progress.') ? FORMATS.progress : FORMATS.game;
}

/** What is stored in a save directory or in one player's folder, read without mending anything. */
export function survey(saves: string) {
  const files = filesOf(saves);
  const unreadable = files.filter((file) => file.includes('.damaged-'));
  const values = new Map<string, any>();
  for (const file of files.filter((name) => /\.json(\.bak)?$/.test(name))) {
    const found = decode(formatOf(file), fs.readFileSync(path.join(saves, file), 'utf8'));
    if (found.is !== 'good') unreadable.push(file);
    else if (file.endsWith('.json')) values.set(file, found.value);
  }
  const all = (format: Format<any>) =>
    [...values].flatMap(([file, value]) => (formatOf(file) === format ? [value] : []));
  return {
    files,
    unreadable,
    replays: all(FORMATS.replay) as Replay[],
    waiting: all(FORMATS.game).map(({ id }) => all(FORMATS.progress).find((progress) => progress.id === id)),
    lists: (all(FORMATS.scores)[0]?.lists ?? []) as { game: string; entries: any[] }[],
  };
}

/** Ranks battles by the written rules, apart from the program's own ranking. Exact ties may fall either way. */
export function battleTop5(saves: string) {
  const { replays, lists } = survey(saves);
  const battles = replays.filter((replay): replay is Replay<BattleTypes> => replay.game === 'battle');
  const keyOf = ({ result, finishedAt }: Replay<BattleTypes>) => {
    const tieBreak = result.result === 'win' ? 1e6 + result.heroAttacks : 2e6 - result.damageDealt;
    return `${2e6 - result.defeated} ${tieBreak} ${finishedAt}`;
  };
  const entries = lists.find(({ game }) => game === 'battle')?.entries ?? [];
  const listed = battles.filter(({ id }) => entries.some((entry) => entry.id === id));
  return {
    expected: battles.map(keyOf).sort().slice(0, 5),
    stored:
      listed.length < entries.length
        ? []
        : entries.map(({ id }) => keyOf(listed.find((replay) => replay.id === id)!)),
  };
}

/** Starts battles, and lets them all end together once every one is waiting. */
export async function finishAtOnce(site: Site, players: SpawnOptions[]) {
  const games = players.map((options) => launch(site, ['battle', '--delay', '3600'], options));
  await Promise.all(games.map((game) => game.says(/Type a letter/)));
  for (const { child } of games) child.stdin.end('s\n');
  return Promise.all(games.map((game) => game.ended));
}

async function continueGame(site: Site) {
  const game = launch(site, ['--delay', '0']);
  game.child.stdin.write('Continue\n');
  // Enter is pressed only when the game asks, or it would start another from the menu.
  game.child.stdout.on('data', (text) => {
    if (/this time\.|is number|Unranked/.test(text)) game.child.stdin.end();
    else if (/^a\. /m.test(text)) game.child.stdin.write('\n');
  });
  return game.ended;
}

/** Waits without yielding: timers are too coarse to land inside a write. */
export function pause(ms: number) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export type Moment = 'start' | 'choices' | 'finish';

// About how long each part goes on writing.
const WINDOW_MS: Record<Moment, number> = { start: 12, choices: 150, finish: 25 };

/** Kills one game `share` of the way through a part of it, continues what is left, and says what went wrong. */
export async function killOnce(site: Site, moment: Moment, share: number) {
  const { saves } = site;
  const games = path.join(saves, folderOf(localPlayer(os.userInfo().username)), 'games');
  fs.mkdirSync(games, { recursive: true });
  const before = survey(saves);
  const game = launch(site, moment === 'choices' ? ['quest', '--delay', '0'] : ['battle', '--delay', '3600']);
  let watcher: fs.FSWatcher | undefined;
  if (moment !== 'start') await game.says(/Type a letter/);
  // The wait is counted from the first file that this part of the game touches.
  const touched = new Promise((resolve) => (watcher = fs.watch(games, resolve)));
  if (moment !== 'start') game.child.stdin.write(moment === 'finish' ? 's\n' : ENTER_AGAIN_AND_AGAIN);
  await Promise.race([game.ended, touched]);
  watcher?.close();
  pause(share * WINDOW_MS[moment]);
  game.child.kill('SIGKILL');
  const { output } = await game.ended;

  const left = survey(saves);
  const [progress] = left.waiting;
  const filed = left.replays.length > before.replays.length;
  const faults = left.unreadable.map((file) => `${file} is unreadable`);
  const fresh = left.files.filter((file) => !before.files.includes(file));
  if (/top 5/.test(output) && !filed) faults.push('a game that was shown as finished has no replay');
  if (left.waiting.includes(undefined)) faults.push('a game has no progress');
  if (!filed && (output.match(/ moves \d/g)?.length ?? 0) > (progress?.choices.length ?? 0))
    faults.push('the save is from before a choice that was shown');

  if (left.waiting.length > 0) await continueGame(site);
  const after = survey(saves);
  const begun = filed || output !== '' || left.waiting.length > 0;
  const top5 = battleTop5(saves);
  faults.push(...after.unreadable.map((file) => `${file} is unreadable after continuing`));
  faults.push(...after.replays.flatMap((replay) => problemIn(replay) ?? replay.unranked ?? []));
  if (after.waiting.length > 0) faults.push('the game could not be continued to its end');
  if (after.replays.length !== before.replays.length + Number(begun))
    faults.push('the game did not leave exactly one replay');
  if (top5.stored.join() !== top5.expected.join()) faults.push('the top 5 of battles is wrong');
  const quests = after.replays.filter((replay) => replay.game === 'quest').length;
  if ((after.lists.find((list) => list.game === 'quest')?.entries.length ?? 0) !== Math.min(5, quests))
    faults.push('the top 5 of quests is wrong');
  return {
    faults,
    inWrite: fresh.some((file) => file.includes('.part-')),
    inLock: fresh.some((file) => file.includes('.lock-')),
    inFinish: filed && left.waiting.length > 0,
  };
}
