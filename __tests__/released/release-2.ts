// What is done to a copy of release 2's save directory. That release did the same, and `saves.json` holds what it gave.
import path from 'node:path';
import { finish, Host } from '../server/support';
import { FakeClock } from '../support/clock';
import { wonderland } from '../support/command';
import { replayFilesIn } from '../support/scratch';
import { abridged, keyOf } from './support';

/** An hour after the release's server stopped. */
export const NOW = Date.parse('2026-03-01T13:00:00Z');

export async function printed(saves: string, args: string[]) {
  const { status, stderr, json } = await wonderland([...args, '--json'], {
    saves,
    clock: new FakeClock(NOW),
  });
  expect([status, stderr]).toEqual([0, '']);
  return json()[0];
}

/** Verifies a replay, and gives its events. */
export async function retold(saves: string, file: string) {
  const replay = ['replay', path.join(saves, file)];
  expect(await printed(saves, [...replay, '--verify'])).toMatchObject({ verified: true });
  return abridged((await wonderland([...replay, '--json'], { saves })).stdout);
}

/** The events of each replay that `play` adds. */
async function gamesFinishedBy(saves: string, play: () => Promise<unknown>) {
  const before = replayFilesIn(saves);
  await play();
  const added = replayFilesIn(saves).filter((file) => !before.includes(file));
  expect(added).not.toEqual([]);
  return Promise.all(added.map((file) => retold(saves, file)));
}

/** Finishes the local player's game that `Continue` lists under this title. */
export function finishLocalGame(saves: string, title: string, typed: string) {
  return gamesFinishedBy(saves, async () => {
    const options = { saves, input: `continue\n${title}\n${typed}`, clock: new FakeClock(NOW) };
    expect(await wonderland(['--auto', '--delay', '0'], options)).toMatchObject({ status: 0, stderr: '' });
  });
}

export const serve = (saves: string) => Host.start({ saves, time: NOW });

/** Logs in under a user name that does not tell who it is. */
async function visit(host: Host, name: string) {
  const caller = await host.call('someone', { key: keyOf(name) });
  await caller.sees('Lobby');
  return caller;
}

export async function recordOf(host: Host, name: string) {
  return JSON.parse((await host.run('history --json', { privateKey: keyOf(name) })).stdout);
}

export function finishDuel(host: Host, names: string[]) {
  return gamesFinishedBy(host.saves, async () => {
    for (const name of names) await (await visit(host, name)).choose('Continue');
    await host.playOut(host.matches[0]);
  });
}

export function finishDaily(host: Host, name: string) {
  return gamesFinishedBy(host.saves, async () => {
    const caller = await visit(host, name);
    await caller.choose('Continue');
    await host.matches[0].solving;
    await finish(caller, name);
  });
}

export async function standingsOf(host: Host, code: string) {
  return JSON.parse((await host.run(`standings ${code} --json`)).stdout);
}

export interface Return {
  /** The room's code, with a guest's return code. */
  entry: string;
  /** Whose key is used; a guest has none. */
  name?: string;
  /** Lines that are typed in plain mode, over and over, until the player has finished. */
  typed: string[];
}

/** Brings players back to their seats, and lets the round run to its end. */
export async function finishRound(host: Host, code: string, returns: Return[]) {
  for (const { entry, name, typed } of returns) {
    const key = name && keyOf(name);
    const caller = await host.call('someone', { key, command: `room ${entry}`, pty: false });
    await caller.reads('Type a letter and Enter at any time');
    for (let lines = 0; typed.length > 0 && !/You have finished|Round \d is over/.test(caller.raw); lines++) {
      if (lines > 500) throw new Error(`The game does not end:\n${caller.text}`);
      await caller.press(`${typed[lines % typed.length]}\n`);
      await host.wait(1000);
    }
  }
  while (!(await standingsOf(host, code)).over) await host.wait(60_000);
  return standingsOf(host, code);
}
