// Where the main menu's cursor is when it opens, and what its first frame waits for.
import { DAY_MS, MINUTE_MS } from '../../src/engine/clock';
import { BundledArt } from '../../src/games/common/arena/bundled';
import { wonderland } from '../support/command';
import { KEY } from '../support/emulator';
import { InlineWorkers } from '../support/inline-workers';
import { Seat } from '../support/seat';

async function playDaily(seat: Seat) {
  await seat.choose('Daily');
  await seat.press('1', 'f', 'y', 's', 'x', 'y');
  await seat.waitFor('Result');
  await seat.press(KEY.escape);
}

async function comeBack(seat: Seat, after = 0) {
  await seat.leave();
  seat.clock.time += after;
  return Seat.open({ saves: seat.saves, clock: seat.clock });
}

test('it opens on the daily until that is played, and then on what was last chosen', async () => {
  let seat = await Seat.open();
  expect(seat.text).toMatch(/Sunday · no streak yet[^]*> Daily gauntlet +not played/);
  await seat.choose('Battle');
  seat = await comeBack(seat);
  expect(seat.selected).toBe('Daily gauntlet');
  await playDaily(seat);
  seat = await comeBack(seat);
  expect(seat.selected).toBe('Battle');
  expect(seat.text).toMatch(/Sunday · streak 1[^]*Daily gauntlet +played ✓/);
  await seat.choose('Reset', 'No', 'Exit');
  seat = await comeBack(seat);
  expect(seat.selected).toBe('Battle');
  seat = await comeBack(seat, DAY_MS);
  expect(seat.text).toMatch(/Monday · streak 1[^]*> Daily gauntlet +not played/);
});

test('a game that was left within the hour comes before the daily, and an older one does not', async () => {
  let seat = await Seat.open();
  await seat.choose('Race', 'Start');
  await seat.press(KEY.space);
  seat = await comeBack(seat, 59 * MINUTE_MS);
  expect(seat.selected).toBe('Continue');
  seat = await comeBack(seat, MINUTE_MS);
  expect([seat.selected, seat.shows('0 Continue')]).toEqual(['Daily gauntlet', true]);
});

test('a menu that stays open over midnight offers the new daily', async () => {
  const seat = await Seat.open();
  await playDaily(seat);
  seat.clock.time += DAY_MS / 2;
  await seat.wait(MINUTE_MS);
  expect(seat.text).toMatch(/Monday · streak 1[^]*Daily gauntlet +not played/);
});

test('each game says what it asks', async () => {
  const seat = await Seat.open();
  expect(seat.text).toMatch(/Gauntlet +thought +5 min[^]*Battle +luck +2 min/);
  await seat.moveTo('Battle');
  expect(seat.text).toMatch(/All luck[^]*About 2 minutes/);
});

test('in plain mode, Enter stands for the same item', async () => {
  const seat = await Seat.open();
  const plain = async () => (await wonderland([], { saves: seat.saves, input: 'q\n' })).stdout;
  expect(await plain()).toMatch(
    /^1\. Daily gauntlet: not played\..* Your streak: 0 days\.$[^]*Enter for 1\)/m,
  );
  const { stdout } = await wonderland([], { saves: seat.saves, input: 'battle\nb\n\nb\nq\n' });
  expect(stdout).toContain(`Enter for ${/^(\d+)\. Battle\./m.exec(stdout)![1]})`);
  expect(stdout.match(/^Battle.*\.$/gm)).toHaveLength(2);
});

test('the first frame waits for no picture and no worker', async () => {
  const solve = jest.spyOn(InlineWorkers.prototype, 'solve');
  const pictures = jest.spyOn(BundledArt, 'in');
  const write = jest.spyOn(Seat.prototype, 'write');
  await Seat.open();
  const first = write.mock.calls.findIndex(([text]) => String(text).includes('not played'));
  expect(write.mock.invocationCallOrder[first]).toBeLessThan(pictures.mock.invocationCallOrder[0]);
  expect(solve).not.toHaveBeenCalled();
});
