import { MOST_HOSTED_SAVES } from '../../src/engine/launch';
import { once } from 'node:events';
import net from 'node:net';
import { ConnectionLimiter, plainAddress } from '../../src/server/connection-limiter';
import type { ScreenManager } from '../../src/screen/manager';
import { KEY, until } from '../support/emulator';
import { Caller, duel, Host, RESTORED, rigGame, socketOf } from './support';

describe('connections', () => {
  test('one too many is told why, and a place that is left is free again', async () => {
    const host = await Host.start({ maxConnections: 1 });
    const first = await host.guest('first');
    const late = await host.call('late');
    await late.ends();
    expect([late.raw, late.status]).toEqual([expect.stringContaining('The arcade is full'), 1]);
    await first.drop();
    await host.guest('third');
    expect(host.log.map((line) => /#\d+ \S+ \w+/.exec(line)?.[0])).toEqual([
      '#1 127.0.0.1 opened',
      '#2 127.0.0.1 refused',
      '#1 127.0.0.1 closed',
      '#3 127.0.0.1 opened',
    ]);
  });

  test.each([
    ['192.0.2.1', plainAddress('::ffff:192.0.2.1'), '192.0.2.2'],
    ['2001:db8::1', '2001:db8:0:0:5::2', '2001:db8:0:1::1'],
  ])('%s and %s are one address', (address, same, other) => {
    const limiter = new ConnectionLimiter({ maxConnections: 10, maxPerAddress: 1 });
    expect([address, same, other].map((each) => limiter.enter(each))).toEqual([
      undefined,
      expect.stringContaining('1 connection from one address'),
      undefined,
    ]);
    limiter.leave(address);
    expect(limiter.enter(same)).toBeUndefined();
  });

  test('loopback is exempt from the limit on one address', async () => {
    const host = await Host.start({ maxPerAddress: 1 });
    await host.guest('one');
    expect((await host.guest('two')).text).toContain('Lobby');
  });

  test('a class of 40 behind one address gets in at once, each with a name', async () => {
    const host = await Host.start({ limitLoopback: true });
    const pupils = await Promise.all(
      Array.from({ length: 40 }, (_, seat) =>
        host.call('student', { key: host.keyOf(`pupil ${seat}`), pty: false }),
      ),
    );
    for (const pupil of pupils) pupil.channel.write('\n');
    for (const pupil of pupils) await pupil.reads('Lobby');
    expect(new Set(host.server.services.lobby.everyone.map(({ session }) => session.name)).size).toBe(40);
  });

  test('--limit-loopback ends the exemption', async () => {
    const host = await Host.start({ maxPerAddress: 1, limitLoopback: true });
    await host.guest('one');
    await (await host.call('two')).reads('1 connection from one address');
  });

  test('one that never logs in, or opens no session, is closed in time', async () => {
    const host = await Host.start({ loginTimeout: 5 });
    const silent = net.connect(host.port, '127.0.0.1');
    let heard = '';
    await once(
      silent.on('data', (data) => (heard += data)),
      'data',
    );
    await host.connect({ tryKeyboard: true });
    const player = await host.guest('Gus');
    host.clock.advance(5000);
    await once(silent, 'close');
    expect(heard).toContain('no login within 5 seconds');
    await host.logged(/#2 .* closed: no session within 5 seconds/);
    await player.choose('Lobby');
    expect(player.closed).toBe(false);
  });

  test('one that does not speak SSH is refused, and harms nobody', async () => {
    const host = await Host.start();
    net
      .connect(host.port, '127.0.0.1')
      .resume()
      .on('error', () => undefined)
      .end('GET / HTTP/1.1\r\n\r\n');
    await host.logged(/#1 .* refused/);
    expect((await host.guest('Gus')).text).toContain('Lobby');
  });
});

describe('idling', () => {
  test('ends a session with the game saved', async () => {
    const host = await Host.start({ idleTimeout: 120 });
    const alice = await host.player('Alice');
    await host.wait(100_000);
    await alice.choose('Race', 'Start');
    await host.wait(119_000);
    expect(alice.closed).toBe(false);
    await host.wait(1000);
    await alice.ends();
    expect(alice.raw.split(RESTORED)[1]).toMatch(/Nothing has happened for 2 minutes.*Your game is saved/);
    await host.logged(/closed: idle/);
  });

  test('is not running an automatic game, nor watching one', async () => {
    const host = await Host.start({ idleTimeout: 3 });
    const [alice, watcher, idler] = [
      await host.player('Alice'),
      await host.guest('W'),
      await host.guest('I'),
    ];
    await alice.choose('Race', 'Start');
    await alice.press('a');
    await watcher.choose('Lobby', 'Alice');
    await host.wait(6000);
    await idler.ends();
    expect([alice.closed, watcher.closed]).toEqual([false, false]);
    await watcher.press('q');
    await host.wait(3000);
    await watcher.ends();
  });

  test('is not a turn whose walk outlasts the limit, and begins when the tokens stand still', async () => {
    const host = await Host.start({ idleTimeout: 1 });
    const [alice, watcher] = [await host.player('Alice'), await host.guest('W')];
    // Each trap or ladder is shown for 0.4 seconds.
    rigGame(
      (runner) => runner.step().events.filter(({ type }) => ['trap', 'ladder'].includes(type)).length >= 3,
    );
    await alice.choose('Race', 'Start');
    await watcher.choose('Lobby', 'Alice');
    await alice.press(KEY.space);
    await host.wait(1200);
    expect([alice.closed, watcher.closed, host.matches[0]?.step.number]).toEqual([false, false, 1]);
    await host.wait(60_000);
    await Promise.all([alice.ends(), watcher.ends()]);
  });
});

test('a player keeps only so many unfinished games', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  const { saves } = host.frontOf('Alice').session.store;
  await alice.choose('Race');
  jest.spyOn(saves, 'ids').mockResolvedValueOnce(Array(MOST_HOSTED_SAVES).fill('id'));
  await alice.choose('Start');
  await alice.sees('You have 100 unfinished games here.');
  expect(host.matches).toEqual([]);
});

test('a flood of input ends that session, and typing for a long time does not', async () => {
  const host = await Host.start({ maxInput: 100 });
  const guest = await host.guest('Gus');
  for (let second = 0; second < 30; second++) {
    await guest.press('x'.repeat(100));
    await host.wait(1000);
  }
  expect(guest.closed).toBe(false);
  await guest.press('x'.repeat(2000));
  await guest.ends();
  expect(guest.raw.split(RESTORED)[1]).toContain('Too much input: the arcade takes 100 bytes a second');
});

describe('a client that stops reading', () => {
  /** Someone in a running race whose SSH window is nearly used up, and is not renewed. */
  async function stalled() {
    const host = await Host.start();
    const [alice, bob] = [await host.player('Alice'), await host.player('Bob')];
    await alice.choose('Race', 'Start');
    await alice.press('a');
    await bob.choose('Lobby', 'Alice');
    const [connection] = host.server.services.connections as Set<any>;
    const [{ display }] = connection.sessions;
    const { channel } = display.terminal;
    channel.outgoing.window = 1;
    await host.waitUntil(() => channel.writableLength > 0);
    return { host, alice, bob, channel };
  }

  test('has no more frames queued, holds nobody up, and gets a full redraw when it reads again', async () => {
    const { host, alice, bob, channel } = await stalled();
    const [queued, watched] = [channel.writableLength, bob.text];
    await host.wait(10_000);
    expect(channel.writableLength).toBe(queued);
    expect(bob.text).not.toBe(watched);

    alice.raw = '';
    (alice.client as any)._protocol.channelWindowAdjust((alice.channel.outgoing as any).id, 2 ** 20);
    await host.settle();
    expect(alice.raw).toContain('\x1b[2J');
    expect(alice.lines.slice(1, 16)).toEqual(bob.lines.slice(1, 16));
    await host.wait(25_000);
    expect(alice.closed).toBe(false);
  });

  test('is sent only seconds of a battle, though its window and its socket have room for minutes', async () => {
    const host = await Host.start();
    const alice = await host.player('Alice');
    await alice.choose('Battle', 'The Hunting');
    const socket = socketOf(host.clients[0]).pause();
    alice.raw = '';
    await host.wait(15_000);
    socket.resume();
    await alice.sees(/fight [2-9]/);
    const [backlog, redraw] = alice.raw.split('\x1b[2J');
    expect(Buffer.byteLength(backlog)).toBeLessThan(24_000);
    expect(redraw).toContain('Enemies');
  });

  test('is dropped after 30 seconds, with its game saved', async () => {
    const { host } = await stalled();
    await host.wait(29_999);
    expect(host.server.services.lobby.headcount).toBe(2);
    host.clock.advance(1);
    await host.logged(/#1 .* closed: it stopped reading/);
    expect((await host.player('Alice')).text).toContain('Continue');
  });

  test('is dropped when it answers no ping, though little was sent', async () => {
    const host = await Host.start({ stallTimeout: 1 });
    socketOf(await host.connect({ tryKeyboard: true })).pause();
    await host.logged(/closed: it stopped reading/);
  });

  test('is behind when its socket is full, whatever its window', async () => {
    const host = await Host.start();
    await host.guest('Gus');
    const [{ link, sessions }] = host.server.services.connections as Set<any>;
    const [{ output }] = sessions;
    const drained = jest.spyOn(host.frontOf('Gus') as ScreenManager, 'drained');
    link.socket.cork();
    await until(() => !output.write(' '.repeat(4000)));
    link.socket.uncork();
    await until(() => drained.mock.calls.length > 0);
    await host.wait(30_000);
    expect(host.server.services.lobby.headcount).toBe(1);
  });
});

test.each(['input', 'update'])(
  'a fault in %s ends that session alone, with its terminal restored',
  async (method) => {
    const host = await Host.start();
    const [alice, bob] = [await host.player('Alice'), await host.player('Bob')];
    const match = await duel(bob, alice, 'Alice');
    const fault = new Error('a secret path');
    jest.spyOn(host.frontOf('Alice') as ScreenManager, method as 'input').mockImplementation(() => {
      throw fault;
    });
    await alice.press(KEY.space);
    await alice.ends();
    expect(alice.raw.split(RESTORED)[1]).toMatch(/^Something went wrong/);
    expect([alice.status, alice.raw.includes('secret'), host.faults.splice(0)]).toEqual([1, false, [fault]]);
    await host.waitUntil(() => match.awaited[0] === 1);
    await bob.press(KEY.space);
    expect(match.step.number).toBe(2);
  },
);

describe('stopping', () => {
  test('saves every game, tells everyone, restores their terminals and leaves no timer', async () => {
    const host = await Host.start();
    const callers: Caller[] = [];
    for (const name of ['Alice', 'Bob', 'Carol']) callers.push(await host.player(name));
    const [alice, bob, carol] = callers;
    await duel(bob, alice, 'Alice');
    await alice.press(KEY.space);
    await carol.choose('Race', 'Start');
    await carol.press(KEY.space, KEY.space);
    const guest = await host.guest('Gus');
    await guest.choose('Lobby', 'Carol');
    await host.stop();
    for (const caller of callers)
      expect(caller.raw.split(RESTORED)[1]).toMatch(/closing\. Your game is saved/);
    expect(guest.raw.split(RESTORED)[1]).toBe('The arcade is closing.\r\n');
    expect(host.clock.timersRunning).toBe(0);

    const next = await Host.start({ saves: host.saves });
    for (const name of ['Bob', 'Carol']) {
      const back = await next.call(name, { key: host.keyOf(name) });
      await back.sees('Continue');
      await back.choose('Continue');
    }
    expect(next.matches.map(({ step }) => step.number)).toEqual([1, 3]);
  });

  test('does not wait for a client that is frozen', async () => {
    const host = await Host.start();
    socketOf((await host.guest('Gus')).client).pause();
    const stopped = host.stop();
    await until(() => host.server.services.lobby.headcount === 0);
    host.clock.advance(2000);
    await stopped;
    expect(host.log.at(-1)).toContain('closed: the server stopped');
  });
});
