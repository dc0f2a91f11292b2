import fs from 'node:fs';
import type { Socket } from 'node:net';
import path from 'node:path';
import { Disk } from '../../../src/storage/disk';
import { Scores, SCORES_FILE } from '../../../src/storage/scores';
import { CAMPAIGN_CHECK_MS } from '../../../src/server/campaign-watch';
import { KEY } from '../../support/emulator';
import { FORMATS } from '../../support/games';
import { filesIn, replayFilesIn, scratchFolder } from '../../support/scratch';
import { Caller, Host, RESTORED, rigRace } from '../support';

async function winRace(caller: Caller) {
  rigRace(0);
  await caller.choose('Race', 'Start');
  const match = caller.host.matches.at(-1)!;
  await caller.press('s');
  await caller.host.waitUntil(() => match.ended);
  await caller.press(KEY.escape);
}

test('a guest has no Continue or Reset, and is told what a key would do', async () => {
  const host = await Host.start();
  const guest = await host.guest('Gus');
  await guest.choose('Race', 'Start');
  await guest.press(KEY.space, KEY.escape, 'y');
  expect(guest.text).toContain('SSH key');
  expect(guest.text).not.toMatch(/Continue|Reset/);
  expect(filesIn(host.saves)).toEqual(['host_key', 'server.lock']);
});

test('a player who drops resumes at the very step', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  await alice.choose('Race', 'Start');
  await alice.press(KEY.space, KEY.space, KEY.space);
  const { number, position } = host.matches[0].step;
  await alice.drop();
  expect(host.matches).toEqual([]);
  await (await host.player('Alice')).choose('Continue');
  expect(number).toBe(5);
  expect(host.matches[0].step).toMatchObject({ number, position });
});

test('one key at two terminals has one game, scored once', async () => {
  const host = await Host.start();
  const first = await host.player('Alice');
  rigRace(0);
  await first.choose('Race', 'Start');
  const [second, third] = [await host.player('Alice'), await host.player('Alice')];
  await second.choose('Continue');
  expect(first.text).toContain('went on in another terminal');
  await second.press('s');
  await host.waitUntil(() => host.matches[0].ended);
  await second.press(KEY.escape);
  await third.choose('Continue');
  expect(host.matches).toEqual([]);
  expect(await host.entries()).toHaveLength(1);
  expect(replayFilesIn(host.saves)).toHaveLength(1);
});

test('two terminals that continue at the same moment leave one playing', async () => {
  const host = await Host.start();
  const first = await host.player('Alice');
  await first.choose('Race', 'Start');
  await first.drop();
  const both = [await host.player('Alice'), await host.player('Alice')];
  for (const caller of both) caller.channel.write(KEY.enter);
  await host.settle();
  expect(both.filter((caller) => caller.shows('Space throw'))).toHaveLength(1);
  expect(host.matches).toHaveLength(1);
});

describe('the top 5', () => {
  test('is live, gives each one place, and Reset takes only their own', async () => {
    const host = await Host.start();
    const [alice, bob] = [await host.player('Alice'), await host.player('Bob')];
    await winRace(bob);
    await bob.choose('Top 5');
    await winRace(alice);
    await winRace(alice);
    await bob.sees('Alice');
    expect((await host.entries()).map(({ name }) => name)).toEqual(['Bob', 'Alice']);
    await alice.choose('Reset', 'Yes');
    expect(await host.entries()).toMatchObject([{ name: 'Bob' }]);
  });

  test("follows the host's reset from outside the server", async () => {
    const host = await Host.start();
    const alice = await host.player('Alice');
    await winRace(alice);
    await alice.choose('Top 5');
    await alice.sees('Alice');
    await new Scores(
      { disk: new Disk(host.saves), notify: () => undefined, shown: String },
      FORMATS.scores,
    ).reset();
    await alice.sees('Nobody yet');
  });

  test('is printed by the scores command, without the ids of keys', async () => {
    const host = await Host.start();
    await winRace(await host.player('Alice'));
    expect(await host.run('scores')).toMatchObject({ status: 0, stdout: expect.stringMatching(/1 +Alice/) });
    const { stdout } = await host.run('scores --json');
    expect(JSON.parse(stdout).lists).toMatchObject([{ game: 'race', entries: [{ name: 'Alice' }] }]);
    expect(stdout).not.toContain('key-');
  });
});

describe('a command that meets damage tells the visitor and the log', () => {
  async function afterAWin() {
    const host = await Host.start();
    const alice = await host.player('Alice');
    await winRace(alice);
    const { id } = host.frontOf('Alice').session.player;
    await alice.drop();
    const run = (command: string) => host.run(command, { privateKey: host.keyOf('Alice') });
    return { host, id, run, history: path.join(host.saves, 'players', id, 'history') };
  }

  test.each(['history', 'history --json', 'history --csv', 'scores', 'scores --json'])(
    '%s',
    async (command) => {
      const { host, id, run, history } = await afterAWin();
      const file = command.startsWith('history')
        ? path.join(history, '1.json')
        : path.join(host.saves, SCORES_FILE);
      for (const copy of [file, `${file}.bak`]) fs.writeFileSync(copy, '{"cut sho');
      const { stdout, stderr } = await run(command);
      expect(stderr).toMatch(/damaged .* set aside as \S+ on the server/);
      expect([stdout.includes('damaged'), stderr.includes(host.saves)]).toEqual([false, false]);
      await host.logged(new RegExp(`${id}: A file was damaged`));
    },
  );

  test('and fails if the disk does', async () => {
    const { host, id, run } = await afterAWin();
    jest.spyOn(host.arcade.disk, 'list').mockRejectedValue(Object.assign(new Error('EIO'), { code: 'EIO' }));
    const message = 'Cannot read the save directory: the disk reports an error.';
    expect(await run('history')).toEqual({ stdout: '', stderr: `${message}\n`, status: 1 });
    await host.logged(new RegExp(`${id}: ${message}`));
  });
});

describe('terminals', () => {
  test('each has its own colours and characters', async () => {
    const host = await Host.start();
    const rich = await host.guest('rich');
    const poor = await host.call('poor', { pty: { term: 'xterm' }, env: { LANG: 'C', NO_COLOR: '1' } });
    await poor.sees('Your name');
    await poor.press(KEY.enter);
    await poor.sees('Lobby');
    expect(rich.raw).toMatch(/38;5;\d+[^]*┌/);
    expect(poor.raw).not.toMatch(/[^\x00-\x7f]|\x1b\[[\d;]*3\d[;m]/);
  });

  test('a window of no size is 80×24, and a huge one 500×200', async () => {
    const host = await Host.start();
    const caller = await host.guest('Gus');
    const lastRow = () => Math.max(...[...caller.raw.matchAll(/\x1b\[(\d+);\d+H/g)].map(([, row]) => +row));
    for (const [size, rows] of [
      [65535, 200],
      [0, 24],
    ]) {
      caller.raw = '';
      caller.channel.setWindow(size, size, 0, 0);
      await host.settle();
      expect(lastRow()).toBe(rows);
      await host.wait(1000);
    }
  });

  test('a burst of resizes ends at the last size', async () => {
    const host = await Host.start();
    const caller = await host.guest('Gus');
    caller.raw = '';
    for (let columns = 79; columns >= 60; columns--) caller.channel.setWindow(24, columns, 0, 0);
    await host.settle();
    await host.wait(1000);
    expect(caller.text).toContain('60x24');
    expect(caller.raw.split('\x1b[2J').length - 1).toBeLessThanOrEqual(2);
  });

  test('a dumb terminal gets plain mode with echo, erasing and CRLF', async () => {
    const host = await Host.start();
    const caller = await host.call('Gus', { pty: { term: 'dumb' } });
    await caller.reads('q to exit');
    await caller.press('lobx', KEY.backspace, KEY.up, 'by', KEY.enter);
    await caller.reads('lobx\b \bby\r\nLobby.\r\n');
    expect(caller.raw).not.toMatch(/\x1b|[^\r]\n/);
    await caller.press(KEY.ctrlC);
    await caller.ends();
    expect(caller.status).toBe(130);
  });

  test('without a terminal, the end of input saves the game', async () => {
    const host = await Host.start();
    const caller = await host.call('Alice', { key: host.keyOf('Alice'), pty: false });
    caller.channel.end('\nrace\nstart\n\n');
    await caller.reads(' throws ');
    await host.wait(10_000);
    await caller.ends();
    expect([caller.status, /[\x1b\r]/.test(caller.raw)]).toEqual([0, false]);
    expect((await host.player('Alice')).text).toContain('Continue');
  });

  test('Exit restores the terminal and says goodbye', async () => {
    const host = await Host.start();
    const caller = await host.guest('Gus');
    await caller.choose('Exit');
    await caller.ends();
    expect(caller.raw.split(RESTORED)[1]).toBe('Thank you and see you next time\r\n');
    expect(caller.status).toBe(0);
  });

  test('one connection holds four separate sessions, and no more', async () => {
    const host = await Host.start();
    const first = await host.player('Alice');
    const others = await Promise.all([1, 2, 3].map(() => Caller.open(host, first.client)));
    await expect(Caller.open(host, first.client)).rejects.toThrow('open failure');
    await first.press(KEY.ctrlC);
    await first.ends();
    await others[0].sees('Lobby');
    await others[0].choose('Lobby');
    expect(others[0].text).toContain('2 others are here');
    await (await Caller.open(host, first.client)).sees('Lobby');
  });
});

test("Battle offers the host's campaigns, and only the log tells of a broken one", async () => {
  const saves = scratchFolder();
  for (const [name, enemy] of [
    ['croquet', '5, 2, 1, Flamingo'],
    ['spoilt', 'five, 2, 1, Hedgehog'],
  ]) {
    fs.mkdirSync(path.join(saves, 'campaigns', name), { recursive: true });
    fs.writeFileSync(path.join(saves, 'campaigns', name, 'hero.txt'), '20, 6, 3, 1, Alice');
    fs.writeFileSync(path.join(saves, 'campaigns', name, 'enemies.txt'), enemy);
  }
  const host = await Host.start({ saves });
  const guest = await host.guest('Gus');
  expect(guest.text).not.toContain('Workshop');
  await guest.choose('Battle');
  expect(guest.text).toMatch(/Rabbit[^]*croquet/i);
  expect(guest.text).not.toMatch(/spoilt/i);
  expect(host.log[0]).toMatch(/"spoilt" is not offered: enemies.txt:1/);
});

test('a campaign that is added broken while the server runs is logged, once for each fault', async () => {
  const host = await Host.start();
  const folder = path.join(host.saves, 'campaigns', 'spoilt');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'hero.txt'), '20, 6, 3, 1, Alice');
  for (const enemies of ['five, 2, 1, Hedgehog', '5, 2, 1, Hedgehog\n5, two, 1, Flamingo']) {
    fs.writeFileSync(path.join(folder, 'enemies.txt'), enemies);
    await host.wait(3 * CAMPAIGN_CHECK_MS);
  }
  expect(host.log).toEqual(
    [1, 2].map((line) => expect.stringContaining(`"spoilt" is not offered: enemies.txt:${line}`)),
  );
});

test.each(['room', 'room new', 'standings', 'play', 'history', 'scores'])(
  '"%s --help" gives its usage and examples',
  async (command) => {
    const host = await Host.start();
    const [verb] = command.split(' ');
    const { status, stdout } = await host.run(`${command} --help`);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      new RegExp(`^Usage:\\n  ${verb} [^]*Examples:\\n  ssh .*${host.port} \\S+ ${verb}`),
    );
    expect(stdout.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect((await host.run(`help ${verb}`)).stdout).toBe(stdout);
    expect((await host.run('--help')).stdout).toContain(`\n  ${verb} `);
    expect(host.server.services.rooms.all).toEqual([]);
  },
);

test.each([
  ['EPIPE', 'it left'],
  ['ECONNRESET', 'it left'],
  ['ETIMEDOUT', 'the network failed'],
])('a connection that breaks with %s is logged in words', async (code, words) => {
  const host = await Host.start();
  await host.guest('Gus');
  const [connection] = host.server.services.connections;
  (Reflect.get(connection, 'link').socket as Socket).destroy(Object.assign(new Error(code), { code }));
  await host.logged(new RegExp(`closed: ${words}$`));
});
