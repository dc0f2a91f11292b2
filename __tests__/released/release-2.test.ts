import { filesIn, replayFilesIn } from '../support/scratch';
import {
  finishDaily,
  finishDuel,
  finishLocalGame,
  finishRound,
  printed,
  recordOf,
  retold,
  serve,
  standingsOf,
} from './release-2';
import { keyOf, recorded, releasedSaves } from './support';

const released = recorded('saves', 2);
const copies: string[] = [];

function copy() {
  copies.push(releasedSaves(2));
  return copies.at(-1)!;
}

afterEach(() => {
  expect(
    copies
      .splice(0)
      .flatMap(filesIn)
      .filter((file) => file.includes('damaged')),
  ).toEqual([]);
});

/** The release moved players up past the removed Hatter, who was second in the first round of room LCNL. */
function withPlacesAsWon(gave: any) {
  if (gave.code !== 'LCNL') return gave;
  const copied = JSON.parse(JSON.stringify(gave));
  for (const { rounds } of copied.players) if (rounds[0]?.place > 1) rounds[0].place++;
  return copied;
}

describe.each([
  ['with no server', false],
  ['once a server has started', true],
])('%s', (_, served) => {
  test('Record, the top 5, the players, the bans and the results are what the release printed', async () => {
    const saves = copy();
    if (served) await serve(saves);
    for (const { args, gave } of released.printed)
      expect({ args, gave: await printed(saves, args) }).toMatchObject({ args, gave: withPlacesAsWon(gave) });
  });
});

test('every replay is verified, and has the same events', async () => {
  const saves = copy();
  expect(replayFilesIn(saves)).toEqual(Object.keys(released.replays));
  for (const [file, events] of Object.entries(released.replays))
    expect([file, await retold(saves, file)]).toEqual([file, events]);
});

test.each<any>(released.unfinished)(
  'a local $title is finished as it was',
  async ({ title, typed, gave }) => {
    expect(await finishLocalGame(copy(), title, typed)).toEqual(gave);
  },
);

test("a duel and a visitor's daily quest are finished as they were", async () => {
  const host = await serve(copy());
  expect(await finishDuel(host, ['Dinah', 'Bill'])).toEqual(released.duel);
  expect(await finishDaily(host, 'Pat')).toEqual(released.daily);
});

test('visitors have their records, by a linked key too', async () => {
  const host = await serve(copy());
  for (const [name, record] of Object.entries<object>(released.records))
    expect(await recordOf(host, name)).toMatchObject(record);
  expect(await recordOf(host, "Dinah's laptop")).toMatchObject(released.records.Dinah);
});

test('a name that looks like a stored one is taken, and a banned key stays out', async () => {
  const host = await serve(copy());
  const stranger = await host.call('someone', { key: keyOf('a stranger'), pty: false });
  await stranger.reads('Your name');
  // With a Cyrillic a.
  await stranger.press('Din\u0430h\n');
  await stranger.reads('Someone else has that name.');
  const refused = await host.run('history', { privateKey: keyOf('Mabel') });
  expect(refused).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('banned') });
});

// A removed runner now sits out, which gives the others other dice. With the removal undone the race is the same.
test('a running round of race goes on', async () => {
  const { code, returns, before, after } = released.rooms.find(({ game }: any) => game === 'race');
  const host = await serve(copy());
  expect(await standingsOf(host, code)).toMatchObject(before);
  const room = host.server.services.rooms.all.find(({ state }) => state.code === code)!;
  room.seating.readmit(room.state.members.find(({ name }) => name === 'Gryphon')!.id);
  const { players, ...round } = await finishRound(host, code, returns);
  expect({ ...round, players: players.filter(({ name }: any) => name !== 'Gryphon') }).toMatchObject({
    ...after,
    players: after.players.map(({ name, score, finished }: any) => ({ name, score, finished })),
  });
});

test.each<any>(released.rooms.filter(({ game }: any) => game !== 'race'))(
  'a running round of $game goes on',
  async ({ code, returns, before, after }) => {
    const host = await serve(copy());
    expect(await standingsOf(host, code)).toMatchObject(before);
    expect(await finishRound(host, code, returns)).toMatchObject(after);
  },
);

test.each<any>(released.rooms.filter(({ game }: any) => game !== 'race'))(
  'a room in a round of $game can be kept, and that round goes on after it was unloaded',
  async ({ code, returns, before, after }) => {
    const saves = copy();
    const first = await serve(saves);
    const { rooms } = first.server.services;
    rooms.keep((await rooms.load(code))!, 'Club');
    await first.stop();
    const host = await serve(saves);
    expect(host.server.services.rooms.all.map(({ state }) => state.code)).not.toContain(code);
    expect(await standingsOf(host, code)).toMatchObject(before);
    expect(await finishRound(host, code, returns)).toMatchObject(after);
    const { rounds } = await printed(saves, ['host', 'results', '--room', code]);
    expect(rounds).toEqual(
      Array(after.round).fill(expect.objectContaining({ startedAt: null, deadline: null })),
    );
  },
);
