// The pictures that fill what menus, lists and the help leave free.
import { KEY } from '../support/emulator';
import { Seat } from '../support/seat';

const LARGE = { columns: 200, rows: 60 };

let seat: Seat;
afterEach(() => seat.leave());

const picturedRows = () => seat.lines.filter((line) => /[▀▄]/.test(line) || line === '').length;
const colours = () => Array.from({ length: 200 }, (_, x) => seat.cell(x, 45).getBgColor());

async function bytesFor(...keys: string[]) {
  const before = seat.raw.length;
  await seat.press(...keys);
  return Buffer.byteLength(seat.raw.slice(before));
}

test.each([
  [[]],
  [['Race']],
  [['Battle']],
  [['Quest']],
  [['Top 5']],
  [['Replays']],
  [['Play a code']],
  [['Settings']],
])('in a large window, %j has a picture from side to side', async (labels: string[]) => {
  seat = await Seat.open(LARGE);
  await seat.choose(...labels);
  const paper = seat.cell(0, 0).getBgColor();
  expect(colours().filter((colour) => colour !== paper).length).toBeGreaterThan(160);
});

test.each([[['Race']], [['Settings']]])('moving in %j leaves its picture alone', async (labels: string[]) => {
  seat = await Seat.open(LARGE);
  await seat.choose(...labels);
  for (let moves = 0; moves < 3; moves++) expect(await bytesFor(KEY.down)).toBeLessThan(1500);
  // The one timer is the main menu's, which looks out for a new day.
  expect(seat.clock.timersRunning).toBe(1);
});

test('the main menu shows the poster of the chosen game at 80×24 too', async () => {
  seat = await Seat.open();
  const poster = () => Array.from({ length: 40 }, (_, x) => seat.cell(38 + x, 10).getBgColor());
  const posters = new Set<string>();
  for (const game of ['Quest', 'Gauntlet', 'Race', 'Battle']) {
    await seat.moveTo(game);
    expect(new Set(poster()).size).toBeGreaterThan(4);
    posters.add(poster().join());
  }
  expect(posters.size).toBe(4);
  await seat.moveTo('Record');
  expect(await bytesFor(KEY.down)).toBeLessThan(1500);
});

test("each campaign shows its own fighters, and each page of the help its game's", async () => {
  seat = await Seat.open(LARGE);
  await seat.choose('Battle');
  const first = colours();
  await seat.press(KEY.down);
  expect(colours()).not.toEqual(first);
  await seat.press(KEY.up);
  expect(colours()).toEqual(first);
  await seat.press('?');
  const help = colours();
  await seat.press(KEY.right);
  expect(colours()).not.toEqual(help);
});

test('without pixels, a campaign shows its portraits', async () => {
  seat = await Seat.open({ ...LARGE, env: { TERM: 'xterm', LANG: 'C' } });
  await seat.choose('Battle');
  expect([picturedRows(), seat.shows(' vs ')]).toEqual([0, true]);
});
