import fs from 'node:fs';
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { startGame } from '../../../src/engine/launch';
import { COMPUTER, person } from '../../../src/engine/new-game';
import { newRace } from '../../../src/games/race/definition';
import { GAMES_A_PAGE, type HistoryEntry } from '../../../src/storage/history';
import { REPLAYS_KEPT } from '../../../src/storage/replays';
import { releasedSaves, replaysIn } from '../../released/support';
import { duel, Host, rigRace } from '../../server/support';
import { contentsOf, Desk, fixture, put, refuseWrites, storeIn, textOf } from '../../storage/support';
import { wonderland } from '../../support/command';
import { KEY, until } from '../../support/emulator';
import { filesIn, scratchFolder } from '../../support/scratch';
import { Seat } from '../../support/seat';

const FOLDER = 'players/user-alice/history';

afterEach(() => jest.restoreAllMocks());

const gamesIn = async (saves: string) => (await wonderland(['history', '--json'], { saves })).json()[0].games;

function quest(index: number, cost: number, more: Partial<HistoryEntry> = {}): HistoryEntry {
  const date = new Date(Date.parse('2026-01-01') + index * 3_600_000).toISOString();
  const words = { name: 'Alice', title: 'Quest', standing: `Alice won game ${index}` };
  return { id: `q${index}`, game: 'quest', date, unranked: null, ...words, result: { cost }, ...more };
}

async function savesWith(entries: HistoryEntry[]) {
  const { saves, store } = storeIn();
  await store.history.add(entries);
  return saves;
}

test('a new player has an empty history in every form, and no file is made', async () => {
  const saves = scratchFolder();
  const printed = async (...args: string[]) => (await wonderland(['history', ...args], { saves })).stdout;
  expect(await printed()).toBe('Finish a game, and it will be here.\n');
  expect(await printed('--json')).toBe('{"games":[]}\n');
  expect(await printed('--csv')).toBe('game,date,name,ranked,unranked,day,code\n');
  expect(filesIn(saves)).toEqual([]);
  expect((await wonderland(['history', '--csv', '--json'])).status).toBe(2);
});

test("each finished game is listed, newest first, with its result's fields", async () => {
  const desk = await Desk.open();
  const ends: any[] = [];
  for (const game of ['race', 'battle', 'quest']) ends.unshift(await (await desk.start(game)).finish(0));
  const common = ({ replay }: any) => ({ date: replay.finishedAt, name: 'Alice', ranked: true });
  const [{ review, replay }, { replay: battle }, { replay: race }] = ends;
  const { steps, turns, lives } = race.result.runners[0];
  expect(await gamesIn(desk.saves)).toMatchObject([
    {
      game: 'quest',
      ...common(ends[0]),
      code: replay.code,
      turns: review.turns,
      cost: expect.closeTo(review.cost),
    },
    { game: 'battle', ...common(ends[1]), result: battle.result.result, defeated: battle.result.defeated },
    { game: 'race', ...common(ends[2]), level: 'beginner', steps, turns, lives },
  ]);
  expect(await gamesIn(desk.saves)).toHaveLength(3);
});

test("it starts from an old directory's replays, and later reads only the player's own folder", async () => {
  const saves = releasedSaves();
  const games = await gamesIn(saves);
  expect(games).toHaveLength(replaysIn(saves).filter((name) => name.includes('user-alice')).length);
  const [listed] = (await wonderland(['scores', '--json'], { saves })).json();
  const [best] = listed.lists.find(({ category }: any) => category === 'free').entries;
  expect(games).toContainEqual(expect.objectContaining({ date: best.date, cost: best.score }));

  const reads = [jest.spyOn(fs.promises, 'readdir'), jest.spyOn(fs.promises, 'readFile')];
  expect(await gamesIn(saves)).toEqual(games);
  const read = reads.flatMap((spy) => spy.mock.calls.map(([file]) => path.relative(saves, String(file))));
  expect(read).toContain(`${FOLDER}/1.json`);
  expect(read.filter((file) => !file.startsWith('players/user-alice/'))).toEqual(['daily/time-zone.json']);
});

test('an old directory that cannot be written still shows its games', async () => {
  const saves = releasedSaves();
  const games = await gamesIn(releasedSaves());
  refuseWrites('EROFS');
  const { json, stderr, status } = await wonderland(['history', '--json'], { saves });
  expect([status, json()[0].games, stderr]).toEqual([0, games, expect.stringContaining('read-only')]);
});

test('an old replay gets into the history before it is removed', async () => {
  const desk = await Desk.open();
  const { replay } = await (await (await Desk.open()).start('quest')).finish(0);
  const { replay: newer } = await (await (await Desk.open()).start('race')).finish();
  await desk.store.replays.add({ ...replay, finishedAt: '2025-01-01T00:00:00.000Z' });
  for (let index = 1; index < REPLAYS_KEPT; index++)
    await desk.store.replays.add({ ...newer, id: `old${index}`, finishedAt: '2025-02-01T00:00:00.000Z' });
  await (await desk.start('battle')).finish();
  expect(await desk.store.replays.find(replay.id)).toBeUndefined();
  const games = await gamesIn(desk.saves);
  expect(games).toHaveLength(REPLAYS_KEPT + 1);
  expect(games.at(-1)).toMatchObject({ game: 'quest', cost: expect.any(Number) });
});

test.each([/history\/1\.json$/, /top5\.json$/, /replays/])(
  'a failed write of %s ends in one entry',
  async (file) => {
    const desk = await (await Desk.open()).start('battle');
    const outage = refuseWrites('ENOSPC', file);
    await desk.finish();
    expect(await desk.store.history.all()).toEqual([]);
    outage.mockRestore();
    desk.clock.advance(60_000);
    await until(async () => (await desk.store.saves.ids()).length === 0);
    expect(JSON.parse(textOf(desk.saves, `${FOLDER}/1.json`)).games).toMatchObject([{ id: desk.id }]);
  },
);

test('games fill page after page, once each, and a full page is never written again', async () => {
  const { saves, store } = storeIn();
  const entries = Array.from({ length: GAMES_A_PAGE + 3 }, (_, index) => quest(index, 1));
  await store.history.add(entries.slice(0, GAMES_A_PAGE - 1));
  const others = entries.slice(GAMES_A_PAGE - 1, -1);
  await Promise.all(others.map((entry) => storeIn(saves).store.history.add([entry])));
  const before = contentsOf(saves);
  await store.history.add(others);
  expect(contentsOf(saves)).toEqual(before);
  refuseWrites('EIO', /\/1\.json/);
  await store.history.add(entries.slice(-1));
  expect(await store.history.all()).toEqual(entries.toReversed());
});

test("a damaged page comes back from its copy, and a later release's page is left alone", async () => {
  const { saves, store, notices } = storeIn(await savesWith([quest(1, 1)]));
  const newer = '{"format":"history","version":99}';
  put(saves, `${FOLDER}/1.json`, '{"format":"hist');
  put(saves, `${FOLDER}/2.json`, newer);
  await store.history.add([quest(2, 2)]);
  expect(await store.history.all()).toEqual([quest(2, 2), quest(1, 1)]);
  expect(textOf(saves, `${FOLDER}/2.json`)).toBe(newer);
  expect(notices.join()).toMatch(/set aside.*newer version/);
});

test('a history of version 1 is read whole', async () => {
  const { saves, store } = storeIn();
  put(saves, `${FOLDER}/1.json`, fixture('history-1'));
  put(saves, `${FOLDER}/imported.json`, fixture('history-import-1'));
  expect(await store.history.all()).toEqual(JSON.parse(fixture('history-1')).games.toReversed());
  expect(await store.history.imported.read()).toBeDefined();
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-2+3', "'-2+3"],
  ['+1', "'+1"],
  ['Tweedle, "Dum"', 'Tweedle, "Dum"'],
  ['Zoë猫', 'Zoë猫'],
])('in CSV the name %s stays text', async (name, cell) => {
  const desk = await Desk.open();
  await startGame(desk, newRace([person(name), { ...COMPUTER, name }], 'beginner'));
  await desk.finish();
  await desk.store.history.add([quest(0, 1, { result: { luck: -1.5 } })]);
  const { stdout } = await wonderland(['history', '--csv'], { saves: desk.saves });
  expect(parse(stdout, { columns: true, bom: true })).toMatchObject([
    { game: 'race', name: cell, opponent: cell, ranked: 'true' },
    { game: 'quest', luck: '-1.5' },
  ]);
  expect(stdout.startsWith('\ufeff')).toBe(name === 'Zoë猫');
  expect((await gamesIn(desk.saves))[0].name).toBe(name);
});

test('bests and means leave out unranked games, and streaks count days in a row', async () => {
  const costs = Array.from({ length: 25 }, (_, index) => quest(index, 30 - index));
  const saves = await savesWith([...costs, quest(25, 0, { unranked: 'auto' })]);
  const finished = ['2025-12-30', '2025-12-31', '2026-01-01', '2026-02-27', '2026-02-28'];
  put(
    saves,
    'players/user-alice/daily.json',
    JSON.stringify({ format: 'daily', version: 1, begun: finished, finished }),
  );
  const { lines } = await wonderland(['history'], { saves });
  expect(lines[0]).toBe('Quest: 26 played. Cost: best 6.00, the last 10 average 10.50, before that 20.50.');
  expect(lines).toContain('Daily quest: 5 finished, streak 2 days, longest 3. The next is in 12 h 00 min.');
  expect(lines).toContain('2026-01-02 01:00  Quest  Alice won game 25  unranked (auto)');
  expect((await wonderland([], { saves, input: 'record\n' })).lines).toContain(lines[0]);

  const seat = await Seat.open({ saves });
  await seat.choose('Record');
  expect(seat.text).toMatch(/Quest +26 +cost 6\.00[^]*March 2026[^]*\[ 1\][^]*Streak 2 days, longest 3/);
  await seat.press(KEY.down);
  expect(seat.text).toMatch(/February 2026[^]* 23 +24 +25 +26 +27✓ +28✓/);
  await seat.press(KEY.right, KEY.right, KEY.right);
  expect(seat.text).toMatch(/6\.00 +10\.50 +20\.50[^]*Cost over time[^]*25 ranked games\. Lower is better/);
  // The line falls from the top left to the lower right.
  const starts = seat.lines.map((line) => line.search(/[\u2801-\u28ff]/)).filter((column) => column >= 0);
  expect(starts.length).toBeGreaterThan(5);
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
});

test('the list of games plays a replay, or says that it is gone', async () => {
  const desk = await Desk.open({ saves: await savesWith([quest(0, 1, { code: 'Q1MJ9561M11V' })]) });
  await (await desk.start('race')).finish();
  const seat = await Seat.open({ saves: desk.saves });
  await seat.choose('Record');
  await seat.press(KEY.left, KEY.enter);
  expect(seat.text).toMatch(/Replay . Race/);
  await seat.press(KEY.escape, KEY.down, KEY.enter);
  expect(seat.text).toMatch(/no longer kept[^]*Q1MJ9561M11V/);
});

test('on the server each of two rivals has their own side of a race, and a guest has no history', async () => {
  const host = await Host.start();
  const [alice, hatter] = [await host.player('Alice'), await host.player('Hatter')];
  rigRace(0);
  await duel(alice, hatter, 'Hatter');
  await host.playOut(host.matches[0]);
  const of = async (name: string) =>
    JSON.parse((await host.run('history --json', { privateKey: host.keyOf(name) })).stdout).games;
  expect(await of('Hatter')).toMatchObject([{ name: 'Hatter', opponent: 'Alice', won: true }]);
  expect(await of('Alice')).toMatchObject([{ name: 'Alice', opponent: 'Hatter', won: false }]);
  expect(await host.run('history')).toMatchObject({ status: 2, stderr: expect.stringContaining('SSH key') });
});

test('the totals add up to the games finished, with the Caucus race among them', async () => {
  const saves = await savesWith([quest(0, 1)]);
  await wonderland(['race', '--players', '4', '--auto', '--delay', '0'], { saves });
  expect((await wonderland(['history'], { saves })).stdout).toMatch(/^Caucus, \w+: 1 played, \d won\.$/m);
  const seat = await Seat.open({ saves });
  await seat.choose('Record');
  expect(seat.lines[0]).toContain('2 games finished');
  expect(seat.text).toMatch(/Race +0 [^]*Caucus +1 [^]*Quest +1 [^]*Streak 0 days/);
  await seat.press(KEY.right, KEY.right);
  expect(seat.text).toMatch(/\[Caucus\][^]*Played +Won[^]*never ranked/);
});
