// Names and seats as rules, with no connection.
import { openCommunity } from '../../src/server/community';
import { numbered } from '../../src/server/name-rules';
import { BY_HOST } from '../../src/server/names';
import { RETRY_MS } from '../../src/engine/saving/backlog';
import { keyPlayer, newGuest } from '../../src/storage/visitors';
import { FailingDisk } from '../storage/failing-disk';
import { FakeClock } from '../support/clock';
import { filesIn } from '../support/scratch';
import { testArcade } from '../support/seat';

const KEY_PLAYER = keyPlayer(Buffer.alloc(32, 1));

afterEach(() => jest.restoreAllMocks());

function start(saves?: string) {
  const clock = new FakeClock();
  const arcade = testArcade({ saves, clock, hosted: true });
  const { names, bans } = openCommunity(arcade, () => undefined);
  const come = async (wanted?: string, player = newGuest()) => {
    const visitor = await names.arrive(player);
    if (wanted) await names.rename(visitor, await names.offer(visitor, numbered(wanted)));
    return visitor;
  };
  /** A guest who has a seat in room BCDF, and has gone. */
  const absent = async (name: string) => {
    const visitor = await come(name);
    const members = [{ player: visitor.player.id, name }];
    names.hold('BCDF', members);
    names.leave(visitor);
    return { id: visitor.player.id, members };
  };
  return { names, bans, come, absent, arcade, clock, saves: arcade.disk.root };
}

test("an absent guest's name is kept while the room is open, also after a restart, and is not stored", async () => {
  const first = start();
  const { members } = await first.absent('Dodo');
  expect((await first.come('D\u043edo')).name).toBe('D\u043edo 2');
  expect(filesIn(first.saves)).toEqual([]);

  const { names, come } = start(first.saves);
  await names.restore('BCDF', members);
  const other = await come('Lory');
  expect(await names.rename(other, 'Dodo')).toContain('kept for a guest who is away');
  names.release('BCDF');
  expect(await names.rename(other, 'Dodo')).toBeUndefined();
});

test('a guest who comes back is one person with every earlier visit', async () => {
  const { names, come, absent, saves } = start();
  const { id, members } = await absent('Dodo');
  const [second, third] = [await come('Guest 1'), await come()];
  await names.takeUp(second.player, id);
  await names.takeUp(third.player, second.player.id);
  await names.impose(id, 'Lory', BY_HOST);
  expect([second.name, third.name, names.called('lory')]).toEqual(['Lory', 'Lory', [third.player]]);
  expect([(await come('Dodo')).name, (await come('Guest 1')).name]).toEqual(['Dodo', 'Guest 1']);

  const later = start(saves).names;
  await later.restore('BCDF', members);
  expect([later.current(id), await later.nameOf(second.player)]).toEqual(['Lory', 'Lory']);
});

test('coming back works while the disk fails, and is stored afterwards', async () => {
  const { names, come, absent, arcade, clock, saves } = start();
  const { id } = await absent('Dodo');
  const disk = new FailingDisk(saves).break();
  const back = await come();
  await names.takeUp(back.player, id);
  expect(back.name).toBe('Dodo');
  names.leave(back);
  names.release('BCDF');
  disk.mend();
  clock.fireNext(clock.time + RETRY_MS);
  await arcade.disk.idle();
  expect((await names.register.visitors.lookUp(id))?.player).toEqual(back.player);
  expect(names.current(id)).toBeUndefined();
});

test('a banned guest does not get the seat back', async () => {
  const { names, bans, come, absent } = start();
  const { id } = await absent('Dodo');
  await bans.change(() => [{ keys: [], guest: id, until: '2030-01-01T00:00:00.000Z' }]);
  await expect(names.takeUp((await come()).player, id)).rejects.toThrow('The host has banned you');
});

test.each([
  [false, 'Alice'],
  [true, 'Polite'],
])(
  "a player with a key who takes up a guest's seat, its name imposed: %j, is called %s",
  async (imposed, name) => {
    const { names, come, absent } = start();
    const { id } = await absent('Dodo');
    if (imposed) await names.impose(id, 'Polite', 'BCDF');
    const alice = await come('Alice', KEY_PLAYER);
    await names.takeUp(alice.player, id);
    expect([alice.name, names.current(id), await names.register.holderOf(name)]).toEqual([
      name,
      name,
      KEY_PLAYER,
    ]);
  },
);

describe.each([
  ['a guest', newGuest()],
  ['a player with a key', KEY_PLAYER],
])('a name that %s was given', (_, player) => {
  const members = [{ player: player.id, name: 'Rude' }];

  async function afterRestart(givenBy: string) {
    const first = start();
    await first.come('Rude', player);
    first.names.hold('BCDF', members);
    await first.names.impose(player.id, 'Polite', givenBy);
    const { names, come } = start(first.saves);
    await names.restore('BCDF', members);
    const visitor = await come(undefined, player.guest ? newGuest() : player);
    await names.takeUp(visitor.player, player.id);
    expect(visitor.name).toBe('Polite');
    return { names, visitor };
  }

  test("by a room's owner stays until that room closes, and binds other rooms", async () => {
    const { names, visitor } = await afterRestart('BCDF');
    expect(await names.rename(visitor, 'Rude')).toBe("Your name was given by a room's owner, and stays.");
    await expect(names.impose(player.id, 'Rude', 'GHJK')).rejects.toThrow('and stays');
    await names.impose(player.id, 'Kind', 'BCDF');
    names.release('BCDF');
    expect(visitor.name).toBe('Kind');
    expect(await names.rename(visitor, 'Mabel')).toBeUndefined();
  });

  test('by the host is changed by the host alone', async () => {
    const { names, visitor } = await afterRestart(BY_HOST);
    await expect(names.impose(player.id, 'Rude', 'BCDF')).rejects.toThrow('given by the host');
    names.release('BCDF');
    expect(await names.rename(visitor, 'Rude')).toBe('Your name was given by the host, and stays.');
    await names.impose(visitor.player.id, 'Kind', BY_HOST);
    expect(visitor.name).toBe('Kind');
  });
});
