import { DAY_MS } from '../../../src/engine/clock';
import { wonderland } from '../../support/command';
import { Host } from '../support';

describe('a ban', () => {
  test('holds at once and after a restart, and is lifted with no server running', async () => {
    const first = await Host.start();
    const key = first.keyOf('Rude');
    const rude = await first.player('Rude');
    await first.command('ban', first.fingerprintOf('Rude'));
    await rude.reads('The host has banned you');
    await first.stop();

    const second = await Host.start({ saves: first.saves });
    await (await second.call('Rude', { key })).reads('The host has banned you');
    expect((await second.run('scores', { privateKey: key })).status).toBe(1);
    await second.logged(/refused: banned: SHA256/);
    await second.guest('Gus');
    await second.stop();

    expect((await second.command('players')).stdout).toMatch(/Banned:\nRude +SHA256/);
    expect((await second.command('unban', 'Rude')).status).toBe(0);
    await (await (await Host.start({ saves: first.saves })).call('Rude', { key })).sees('Lobby');
  });

  test('of a guest keeps out new guests from that address for a day, and nobody else', async () => {
    const host = await Host.start({ idleTimeout: 1_000_000 });
    const [rude, other] = [await host.guest('Rude'), await host.guest('Gus')];
    expect((await host.command('ban', 'Rude', '--yes')).stdout).toContain(
      'from 127.0.0.1 until 2026-03-02 12:00 UTC',
    );
    await rude.ends();
    await (await host.call('Again')).reads('banned guests from your address until 2026-03-02 12:00 UTC');
    await host.player('Alice');
    expect(other.closed).toBe(false);
    host.clock.time += DAY_MS;
    await host.guest('Again');

    await host.command('ban', 'Again', '--yes');
    await host.command('unban', '127.0.0.1');
    await host.guest('Again');
  });

  test('of a guest asks first, and counts the others at that address', async () => {
    const host = await Host.start();
    const rude = await host.guest('Rude');
    await host.guest('Gus');
    for (let terminal = 0; terminal < 2; terminal++) await host.player('Alice');
    const answering = (input: string) =>
      wonderland(['host', 'ban', 'Rude'], { saves: host.saves, input, clock: host.clock });
    const unanswered = await answering('');
    expect(unanswered.status).toBe(2);
    expect(unanswered.stderr).toMatch(
      /from 127\.0\.0\.1 for 24 hours.*2 other people are at that address[^]*--yes/,
    );
    expect((await answering('no\n')).stdout).toBe('Nothing is changed.\n');
    expect([rude.closed, host.server.services.bans.current]).toEqual([false, []]);
    expect((await answering('yes\n')).stdout).toContain('Rude is banned');
    await rude.ends();
  });

  test.each(['player', 'guest'] as const)(
    "lists a %s under today's name, and is lifted by that name",
    async (kind) => {
      const host = await Host.start();
      await host[kind]('Rude');
      await host.command('ban', 'Rude', '--yes');
      await host.command('rename', 'Rude', 'Bill');
      expect((await host.command('players', '--json')).json()[0].bans).toMatchObject([{ name: 'Bill' }]);
      await host.command('unban', 'Bill');
      expect(host.server.services.bans.current).toEqual([]);
    },
  );
});
