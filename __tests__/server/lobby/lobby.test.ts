import { CHALLENGE_SECONDS, COOLDOWN_SECONDS } from '../../../src/server/lobby/challenges';
import { PEOPLE_A_PAGE } from '../../../src/server/lobby/menu';
import { KEY } from '../../support/emulator';
import { duel, Host } from '../support';

async function pair() {
  const host = await Host.start();
  return { host, alice: await host.player('Alice'), bob: await host.player('Bob') };
}

async function challenged() {
  const people = await pair();
  await people.bob.choose('Lobby', 'Alice', 'Send the challenge');
  return people;
}

test('an empty lobby offers the computer and the latest replays', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  await alice.choose('Lobby', 'Race the computer');
  await alice.press('s');
  await host.waitUntil(() => host.matches[0].ended);
  await alice.drop();
  const guest = await host.guest('Gus');
  await guest.choose('Lobby');
  expect(guest.text).toContain('Nobody else is here');
  await guest.choose('Replay: Race');
  expect(guest.text).toMatch(/Replay · Race[^]*Alice/);
});

test('the lobby follows who is here and what they play', async () => {
  const { alice, bob } = await pair();
  await alice.choose('Lobby');
  expect(alice.text).toMatch(/Bob +free to race/);
  await bob.choose('Quest', 'New quest');
  expect(alice.text).toMatch(/Bob +Quest/);
  await bob.drop();
  await alice.sees('Nobody else is here');
  expect(alice.text).not.toContain('Bob');
});

describe('a challenge', () => {
  test('takes no key from someone who is typing', async () => {
    const { alice, bob } = await pair();
    await alice.choose('Settings', 'Name');
    await alice.press('A', 'l');
    await bob.choose('Lobby', 'Alice', 'Send the challenge');
    expect(alice.text).toContain('Bob challenges you');
    await alice.press('l', 'y', KEY.enter);
    expect(alice.text).toMatch(/Name +Ally/);
    expect(bob.text).toContain('Waiting for');
  });

  test('does not reach someone who has begun a game', async () => {
    const { alice, bob } = await pair();
    await bob.choose('Lobby', 'Alice');
    await alice.choose('Race', 'Start');
    await bob.choose('Send the challenge');
    expect(bob.text).toContain('Alice is in the middle of a game');
    expect(alice.text).not.toContain('Bob');
  });

  test('is neither accepted nor declined by Enter alone', async () => {
    const { host, alice, bob } = await challenged();
    await alice.choose('Lobby', 'Answer');
    await alice.press(KEY.enter, KEY.enter, KEY.enter);
    expect(host.matches).toEqual([]);
    expect(bob.text).toContain('Waiting for Alice');
  });

  test('lapses', async () => {
    const { host, alice, bob } = await challenged();
    await alice.choose('Lobby', 'Answer');
    await host.wait(CHALLENGE_SECONDS * 1000);
    expect(bob.text).toContain('Alice did not answer');
    expect(alice.text).toContain('has lapsed');
    expect(alice.text + bob.text).not.toMatch(/Answer Bob|Yes, race|Waiting for/);
  });

  test('can be withdrawn', async () => {
    const { alice, bob } = await challenged();
    await alice.choose('Lobby');
    await bob.press(KEY.escape);
    expect(alice.text).toContain('Bob has withdrawn');
    expect(alice.text).not.toContain('Answer Bob');
  });

  test('cannot be repeated at once, even from a new connection', async () => {
    const { host, alice, bob } = await challenged();
    await alice.choose('Lobby', 'Answer', 'No');
    expect(bob.text).toContain('Alice has declined');
    const again = await host.player('Bob');
    await again.choose('Lobby', 'Alice', 'Send the challenge');
    expect(again.text).toContain(`again in ${COOLDOWN_SECONDS} s`);
    await host.wait(COOLDOWN_SECONDS * 1000);
    await again.choose('Alice', 'Send the challenge');
    expect(alice.text).toContain('Answer Bob');
  });

  test('ends when the challenger drops', async () => {
    const { alice, bob } = await challenged();
    await alice.choose('Lobby', 'Answer');
    await bob.drop();
    expect(alice.text).toContain('Bob has withdrawn');
    expect(alice.text).not.toContain('Yes, race');
  });

  test('ends when the other begins a game instead', async () => {
    const { alice, bob } = await challenged();
    await alice.choose('Race', 'Start');
    expect(bob.text).toContain('Alice has begun another game');
  });

  test('waits its turn behind another', async () => {
    const { host } = await challenged();
    const carol = await host.player('Carol');
    await carol.choose('Lobby', 'Alice', 'Send the challenge');
    expect(carol.text).toContain('Alice is busy with another challenge');
  });
});

describe('watching', () => {
  test('ends when the player leaves', async () => {
    const { alice, bob } = await pair();
    await alice.choose('Race', 'Start');
    await bob.choose('Lobby', 'Alice');
    await alice.drop();
    expect(bob.text).toMatch(/Lobby[^]*has left the game/);
  });

  test('is refused to a player who turned it off', async () => {
    const { alice, bob } = await pair();
    await alice.choose('Settings', 'Let others watch');
    await alice.press(KEY.escape);
    await alice.choose('Race', 'Start');
    await bob.choose('Lobby', 'Alice');
    expect(bob.text).toContain('Race (private)');
    expect(bob.text).not.toContain('Watching');
  });

  test('a duel stops once either player turns it off, even while away', async () => {
    const { host, alice, bob } = await pair();
    await duel(bob, alice, 'Alice');
    const carol = await host.guest('Carol');
    await carol.choose('Lobby', 'Bob');
    expect(carol.text).toContain('Watching');
    await alice.press(KEY.escape);
    await alice.choose('Settings', 'Let others watch');
    expect(carol.text).toMatch(/Lobby[^]*That game is private/);
    await alice.drop();
    await carol.choose('Bob');
    expect(carol.text).not.toContain('Watching');
    expect(bob.text).toContain('Bob (you)');
  });
});

test('a list in plain mode keeps its numbers until it is used', async () => {
  const { host, alice } = await pair();
  const reader = await host.call('Rita', { pty: false });
  await reader.press('lobby\n');
  await reader.reads('2. Bob');
  await alice.drop();
  await reader.press('2\n');
  await reader.reads('Race Bob?');
  expect(reader.raw.match(/^Lobby\./gm)).toHaveLength(1);
});

test('a crowd is listed a page at a time, and can be searched', async () => {
  const host = await Host.start();
  for (let number = 1; number <= PEOPLE_A_PAGE + 2; number++) await host.guest(`p${number}`);
  const alice = await host.player('Alice');
  await alice.choose('Lobby', 'Page');
  expect(alice.text).toMatch(/2 of 2[^]*p31 [^]*p32 /);
  await alice.choose('Find');
  await alice.press('P', '1', '7', KEY.enter);
  expect(alice.text.match(/p\d+ \(guest\)/g)).toEqual(['p17 (guest)']);
});
