import { KEY } from '../support/emulator';
import { finish, Host } from './support';

const GATE = 'It opens once you have finished your own';

// The clock jumps from timer to timer in a quest, which must not look like idling.
const start = () => Host.start({ idleTimeout: 1_000_000 });

test('a guest is told that it needs a key', async () => {
  const host = await start();
  const guest = await host.guest('Gus');
  await guest.choose('Quest', 'Daily');
  expect(guest.text).toContain('needs a key');
  expect(host.matches).toEqual([]);
});

test('everyone has the same board and dice, and shares one solution', async () => {
  const host = await start();
  for (const name of ['Alice', 'Bob']) await (await host.player(name)).choose('Quest', 'Daily');
  const [one, two] = host.matches;
  expect(one.record.seed).toBe(two.record.seed);
  expect(one.solution).toBe(two.solution);
  expect(one.solution).toBeDefined();
});

test('watching it opens only to those who have finished theirs', async () => {
  const host = await start();
  const [alice, bob, guest] = [await host.player('Alice'), await host.player('Bob'), await host.guest('Gus')];
  await alice.choose('Quest', 'Daily');
  await guest.choose('Lobby', 'Alice');
  expect(guest.text).toContain(GATE);
  await bob.choose('Quest', 'Daily');
  await bob.press(KEY.escape);
  await bob.choose('Lobby', 'Alice');
  expect(bob.text).toContain(GATE);
  await bob.press(KEY.escape);
  await bob.choose('Continue');
  await finish(bob, 'Bob');
  await bob.press(KEY.escape);
  await bob.choose('Lobby', 'Alice');
  expect(bob.text).toContain('Watching');
});

test('its replay is closed until the day rolls over, which it does for those who stay', async () => {
  const host = await start();
  const alice = await host.player('Alice');
  await alice.choose('Quest', 'Daily');
  await finish(alice, 'Alice');
  await alice.drop();
  const bob = await host.player('Bob');
  await bob.choose('Lobby', 'Replay');
  expect(bob.text).toContain(GATE);
  await bob.press(KEY.escape);
  await bob.choose('Quest');
  await bob.press(KEY.down);
  expect(bob.text).toContain('2026-03-01');

  host.clock.time = Date.parse('2026-03-01T23:58:00Z');
  await host.wait(Date.parse('2026-03-02T00:00:00Z') - host.clock.time);
  await bob.sees('2026-03-02');
  await bob.press(KEY.escape);
  await bob.choose('Lobby', 'Replay');
  expect(bob.text).toContain('Replay · ');
});

test('a second terminal takes over the one attempt', async () => {
  const host = await start();
  const [first, second] = [await host.player('Alice'), await host.player('Alice')];
  await first.choose('Quest', 'Daily');
  await second.choose('Quest', 'Daily');
  expect(first.text).toContain('went on in another terminal');
  expect(host.matches).toHaveLength(1);
});
