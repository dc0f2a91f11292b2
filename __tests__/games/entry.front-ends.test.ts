// A game that src/ has never heard of, added to the list and played through the command line.
import path from 'node:path';
import { GAMES } from '../../src/games';
import { Terminal } from '../screen/screens/terminal';
import { wonderland } from '../support/command';
import { KEY } from '../support/emulator';
import { fixDice } from '../support/fixed-dice';
import { replayFilesIn, scratchFolder } from '../support/scratch';
import { textOf } from '../storage/support';
import { teacups } from './new-game/teacups';

const games = [...GAMES, teacups()];
const replayIn = (saves: string) => replayFilesIn(saves)[0];
const typed = (saves: string, ...lines: string[]) =>
  wonderland(['--plain'], { games, saves, input: lines.join('\n') });

// The computer takes 1 and 2, and so does Player 1. Hare alone takes 3 and 4, and these dice spill 1 both times.
beforeEach(() => fixDice('tea'));
const RESULT = 'Player 1 0, Hare 14, Computer 0';
const STORED = {
  game: 'teacups',
  choices: [
    [1, 2],
    [2, 1],
    [3, 4],
    [1, 2],
    [1, 2],
    [4, 3],
  ],
  choosers: [2, 0, 1, 2, 0, 1],
};

test('in plain mode it is played, saved, resumed, ranked and replayed', async () => {
  const saves = scratchFolder();
  const begun = await typed(saves, 'teacups', 'pour', '2 2', '1 5', '2 1', 'q', 'q');
  expect(begun.stdout).toContain('Teacups. Take the cups that nobody else wants.');
  expect(begun.lines.filter((line) => line === 'That choice cannot be made now.')).toHaveLength(2);
  expect(begun.stdout).toMatch(/Player 1 takes two cups.\nHare, name two cups.\nThe game is saved/);

  const ended = await typed(saves, 'continue', '3 4', '1 2', '4 3', 'q');
  expect(ended.stdout).toMatch(/So far: Player 1 0, Hare 0, Computer 0.\n.*\nHare, name two cups./);
  expect(ended.stdout).toContain(`${RESULT}.\nHare is number 1 in the top 5!`);
  expect(JSON.parse(textOf(saves, replayIn(saves)))).toMatchObject(STORED);

  const watched = await typed(saves, 'top 5', '1');
  expect(watched.stdout).toContain('Teacups · Best, place 1: Hare. Points 14, Seat 2');
  expect(watched.stdout).toMatch(new RegExp(`Replay of Teacups.[^]*Cup 1 is spilled.\n${RESULT}`));
  const verified = await wonderland(['replay', path.join(saves, replayIn(saves)), '--verify'], { games });
  expect(verified).toMatchObject({ status: 0, stdout: expect.stringContaining(`verified. ${RESULT}.`) });
  const [{ lists }] = (await wonderland(['scores', '--json'], { games, saves })).json();
  expect(lists).toMatchObject([{ game: 'teacups', entries: [{ name: 'Hare', score: 14, seat: 1 }] }]);
});

test('on the full screen it is played, saved, resumed, ranked and replayed', async () => {
  const saves = scratchFolder();
  const first = await Terminal.run([], { games, saves });
  await first.choose('Teacups');
  await first.choose('Pour');
  expect(first.text).toMatch(/Waiting for Player 1[^]*Computer takes two cups.[^]*1-4 take a cup/);
  await first.press('?');
  expect(first.text).toMatch(/\[Teacups\][^]*A cup that only you take scores./);
  await first.press(KEY.escape, '2', '1');
  await first.interrupt();

  const second = await Terminal.run([], { games, saves });
  await second.choose('Continue');
  expect(second.text).toContain('Waiting for Hare');
  await second.press(...'341243');
  expect(second.text).toMatch(new RegExp(`Hare wins the tea party![^]*${RESULT}[^]*Hare is number 1`));
  expect(JSON.parse(textOf(saves, replayIn(saves)))).toMatchObject(STORED);

  await second.press(KEY.escape);
  await second.choose('Top 5');
  expect(second.text).toMatch(/Points +Seat[^]*> 1 +Hare +14 +2/);
  await second.press(KEY.enter);
  expect(second.text).toMatch(new RegExp(`Replay · Teacups[^]*${RESULT}`));
  await second.interrupt();
});

test('it has a command, with help and JSON, and a delay in the settings', async () => {
  expect((await wonderland(['--help'], { games })).stdout).toMatch(/teacups +take tea with the March Hare/);
  const events = (await wonderland(['teacups', '--json', '--seed', 'a'], { games })).json();
  expect(events.map(({ type }) => type).join()).toBe('start,take,take,take,spill,take,take,take,spill,end');
  const saves = scratchFolder();
  await typed(saves, 'settings', 'teacups delay', '3', 'b', 'q');
  expect((await typed(saves, 'settings', 'b', 'q')).stdout).toContain('Teacups delay: 3.0 s');
});
