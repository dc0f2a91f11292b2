import fs from 'node:fs';
import path from 'node:path';
import { RETRY_MS } from '../../../src/engine/saving/backlog';
import { ANNOUNCEMENT_MS } from '../../../src/engine/session';
import { FailingDisk } from '../../storage/failing-disk';
import { wonderland } from '../../support/command';
import { KEY } from '../../support/emulator';
import { filesIn, scratchFolder } from '../../support/scratch';
import { duel, Host, playDaily, winDuel } from '../support';

test('status, who and players tell who is there, with a server and without', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  await (await host.player('Bob')).drop();
  await host.guest('Gus');
  await alice.choose('Quest', 'Daily');
  await host.wait(3000);
  const keys = [host.fingerprintOf('Alice')];
  expect((await host.command('status', '--json')).json()).toMatchObject([
    { running: true, pid: process.pid, connections: 2, games: 1, uptime: 3, unsaved: 0 },
  ]);
  expect((await host.command('who', '--json')).json()[0].players).toMatchObject([
    { name: 'Alice', keys, doing: expect.stringContaining('Quest') },
    { name: 'Gus', keys: [], guest: true, doing: 'not in a game' },
  ]);
  expect((await host.command('who')).lines[2]).toMatch(/^Gus \(guest\) +not in a game +127\.0\.0\.1$/);

  await host.stop();
  const status = await host.command('status', '--json');
  expect([status.status, status.json()]).toEqual([1, [{ running: false }]]);
  expect((await host.command('who', '--json')).json()).toEqual([{ players: [] }]);
  expect((await host.command('players', '--json')).json()[0].players).toMatchObject([
    { name: 'Alice', keys },
    { name: 'Bob' },
  ]);
});

test.each([
  [[], 'missing argument COMMAND'],
  [['dance'], 'COMMAND must be status, '],
  [['kick'], 'missing argument PLAYER'],
  [['kick', 'Nobody'], 'Nobody is called "Nobody"'],
  [['unban', 'Nobody'], '"Nobody" is not banned'],
  [['rename', 'Alice', ' '], 'NAME must be 1 to 50'],
  [['announce', 'two', 'words'], 'unexpected argument "words"'],
  [['announce', 'x'.repeat(301)], 'TEXT must be 1 to 300'],
  [['results', '--day', '2026-02-30'], '--day must be a date'],
  [['results', '--csv', '--json'], '--csv cannot be used with --json'],
  [['who', '--csv'], '--csv goes with host results'],
  [['time-zone', 'Europe/Wonderland'], 'ZONE must be a time zone'],
  [['backup', '/no/such/folder/a.tgz'], 'no such folder'],
])('bad arguments %# are refused with their cause', async (args, cause) => {
  const host = await Host.start();
  const { status, stderr } = await host.command(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('an action on a mistyped directory makes none', async () => {
  const saves = path.join(scratchFolder(), 'typo');
  const { status, stderr } = await wonderland(['host', 'ban', 'Alice'], { saves });
  expect([status, stderr, fs.existsSync(saves)]).toEqual([
    1,
    expect.stringContaining('no save directory'),
    false,
  ]);
});

test('kick ends every terminal of a player, saves the game, and is logged', async () => {
  const host = await Host.start();
  const terminals = [await host.player('Alice'), await host.player('Alice')];
  await terminals[0].choose('Quest', 'Daily');
  expect((await host.command('kick', 'alice')).stdout).toBe('Alice is disconnected.\n');
  for (const terminal of terminals) await terminal.reads('The host has disconnected you.');
  expect((await host.command('kick', 'Alice')).stderr).toBe('Alice is not connected.\n');
  expect((await host.player('Alice')).text).toContain('Continue');
  await host.logged(/host: kick SHA256:\S+, "Alice"/);
  expect(await host.arcade.disk.read('host/actions.log')).toBe(
    `2026-03-01T12:00:00.000Z kick ${host.fingerprintOf('Alice')}\n`,
  );
});

test('rename shows in the lobby and the top 5, and keeps names apart', async () => {
  const host = await Host.start();
  const [rude, bob] = [await host.player('Rude'), await host.player('Bob')];
  await winDuel(rude, 'Rude', bob);
  expect((await host.command('rename', 'Rude', 'Bill')).stdout).toBe('Rude is now called Bill.\n');
  await rude.sees('The host has changed your name to Bill.');
  const refused = await host.command('rename', 'Bill', 'BOB');
  expect([refused.status, refused.stderr]).toEqual([
    2,
    expect.stringContaining('Someone else has that name'),
  ]);
  expect(host.frontOf('Bill')).toBeDefined();
  await host.stop();
  await host.command('rename', 'Bill', 'Polite');
  expect((await wonderland(['scores'], { saves: host.saves })).stdout).toMatch(/^(?![^]*Rude)[^]*Polite/);
});

test.each(['player', 'guest'] as const)(
  'rename takes a %s’s name out of the top 5, the lobby’s replays and an opponent’s record',
  async (kind) => {
    const host = await Host.start();
    const [rude, bob] = [await host[kind]('Rude'), await host.player('Bob')];
    await winDuel(rude, 'Rude', bob);
    await host.command('rename', 'Rude', 'Bill');
    await rude.drop();
    const asBob = async (command: string) =>
      (await host.run(command, { privateKey: host.keyOf('Bob') })).stdout;
    await bob.press(KEY.escape, KEY.escape);
    await bob.drop();
    const carol = await host.player('Carol');
    await carol.choose('Lobby');
    for (const text of [await asBob('scores'), await asBob('history'), carol.text])
      expect(text).toMatch(/^(?![^]*Rude)[^]*Bill/);
    expect(await asBob('scores --json')).toContain(`"guest":${kind === 'guest'}`);
    for (const file of filesIn(host.saves).filter((each) => each.includes('/replays/')))
      expect((await wonderland(['replay', path.join(host.saves, file), '--verify'])).status).toBe(0);
  },
);

test.each(['player', 'guest'] as const)(
  'rename of a %s is all or nothing, wherever the disk fails',
  async (kind) => {
    const host = await Host.start();
    const [rude, bob] = [await host[kind]('Rude'), await host.player('Bob')];
    const { session } = host.frontOf('Rude');
    await winDuel(rude, 'Rude', bob);
    const bobs = host.frontOf('Bob').session.store;
    const shown = async () => [
      session.name,
      (await wonderland(['scores', '--json'], { saves: host.saves })).json()[0].lists[0].entries[0].name,
      (await host.arcade.historyKeeper.read(bobs))[0].result.opponent,
    ];
    const disk = new FailingDisk(host.saves, 'EROFS');
    const outcomes = new Set<number>();
    for (let working = 0; !outcomes.has(0); working++) {
      disk.calls = 0;
      // A lock can still be released, or the next try would wait for it.
      disk.fails = (call, file) => call >= working && !/lock/.test(file);
      const { status, stderr } = await host.command('rename', 'Rude', 'Bill');
      disk.mend();
      await host.wait(RETRY_MS);
      expect(await shown()).toEqual(Array(3).fill(status === 0 ? 'Bill' : 'Rude'));
      if (status !== 0) expect(stderr).toContain('the disk is read-only. Nothing is changed.');
      outcomes.add(status);
    }
    expect([...outcomes]).toEqual([1, 0]);
  },
);

test('rename shows in a race that is being played, and in one that waits under Continue', async () => {
  const host = await Host.start();
  const [rude, bob] = [await host.player('Rude'), await host.player('Bob')];
  await duel(rude, bob, 'Bob');
  await host.command('rename', 'Rude', 'Bill');
  await host.wait(100);
  expect(bob.text).toMatch(/^(?![^]*Rude)[^]*Bill/);
  for (const caller of [rude, bob]) await caller.drop();
  await host.command('rename', 'Bill', 'Pat');
  const back = await host.player('Bob');
  expect(back.text).toMatch(/^(?![^]*(Rude|Bill))[^]*Pat on/);
  await back.choose('Continue');
  expect(host.matches[0].seats.map(({ name }) => name)).toEqual(['Bob', 'Pat']);
});

test("rename reaches a guest's earlier visits, and a guest who has left", async () => {
  const host = await Host.start();
  const [rude, bob] = [await host.guest('Rude'), await host.player('Bob')];
  await winDuel(rude, 'Rude', bob);
  await rude.drop();
  const again = await host.guest('Rude');
  await host.command('rename', 'Rude', 'Bill');
  expect((await host.run('scores')).stdout).toMatch(/^(?![^]*Rude)[^]*Bill/);
  await again.drop();
  await host.stop();
  expect((await host.command('rename', 'Bill', 'Pat')).stdout).toBe('Bill is now called Pat.\n');
  expect((await wonderland(['scores'], { saves: host.saves })).stdout).toMatch(/^(?![^]*(Rude|Bill))[^]*Pat/);
});

(process.getuid?.() === 0 ? test : test.skip)(
  'under sudo, with no server, what is written belongs to the directory’s owner',
  async () => {
    const host = await Host.start();
    await host.player('Rude');
    await host.stop();
    const everything = () => ['.', ...fs.readdirSync(host.saves, { recursive: true, encoding: 'utf8' })];
    for (const file of everything()) fs.chownSync(path.join(host.saves, file), 4242, 4243);
    const backup = path.join(scratchFolder(), 'a.tgz');
    for (const args of [
      ['backup', backup],
      ['ban', 'Rude'],
      ['rename', 'Rude', 'Bill'],
      ['time-zone', 'Asia/Tokyo'],
    ])
      expect((await host.command(...args)).status).toBe(0);
    const owners = everything().map((file) => {
      const { uid, gid } = fs.statSync(path.join(host.saves, file));
      return `${uid}:${gid}`;
    });
    expect(new Set(owners)).toEqual(new Set(['4242:4243']));
  },
);

test.each(['player', 'guest'] as const)(
  'unscore asks, and then takes a %s who has left off the lists',
  async (kind) => {
    const host = await Host.start();
    const [rude, bob] = [await host[kind]('Rude'), await host.player('Bob')];
    await winDuel(rude, 'Rude', bob);
    await rude.drop();
    const answering = (input: string) =>
      wonderland(['host', 'unscore', 'Rude'], { saves: host.saves, input });
    expect((await answering('')).stderr).toContain('add --yes');
    expect((await answering('\n')).stdout).toBe('Nothing is changed.\n');
    expect(await host.entries()).toHaveLength(1);
    expect((await answering('yes\n')).stdout).toContain('Removed 1 score of Rude');
    expect(await host.entries()).toEqual([]);
  },
);

test('an announcement reaches every screen, takes no key, and outlasts the next few', async () => {
  const host = await Host.start();
  const [alice, newcomer] = [await host.player('Alice'), await host.call('New')];
  const plain = await host.call('Pat', { pty: false });
  await Promise.all([newcomer.sees('Your name'), plain.reads('Lobby')]);
  const text = '{red-fg}Tea\x1b[2J at six';
  expect((await host.command('announce', text)).stdout).toBe('Shown on 3 screens.\n');
  await host.wait(100);
  for (const caller of [alice, newcomer]) await caller.sees(/The host says: \{red-fg\}Tea.* at six/);
  await plain.reads(' at six\n');
  const before = alice.selected;
  await alice.press(KEY.down);
  expect(alice.selected).not.toBe(before);
  expect(alice.text).toContain('at six');
  await host.wait(ANNOUNCEMENT_MS);
  await alice.press(KEY.down);
  expect(alice.text).not.toContain('at six');
});

test('a screen that is left alone shows as many of the latest announcements as fit', async () => {
  const host = await Host.start();
  const alice = await host.player('Alice');
  for (let hour = 1; hour <= 24; hour++) {
    await host.command('announce', `Tea at ${hour}.`);
    await host.wait(100);
    await alice.sees(`Tea at ${hour}.`);
  }
  const hours = () => alice.text.match(/(?<=Tea at )\d+/g)!.map(Number);
  expect(hours()).toEqual(Array.from({ length: 19 }, (_, line) => 6 + line));
  for (const text of ['Tea at 6.', `${'tea '.repeat(70)}and cake`]) await host.command('announce', text);
  await host.wait(100);
  await alice.sees('and cake');
  expect([hours()[0], hours().at(-1)]).toEqual([11, 6]);
});

test('results has every attempt of a day, in order, long after the top 5 and the replays have let go', async () => {
  const host = await Host.start({ idleTimeout: 1_000_000 });
  const names = ['=1+1', 'Zoë, "Z"', 'Cy', 'Bo', 'Al', 'Ed', 'Di'];
  for (const name of names) {
    const player = await host.call(name, { key: host.keyOf(name), pty: false });
    player.channel.write('\n');
    await player.reads('Lobby');
    await playDaily(player, name, 'gauntlet', name === 'Cy');
    // A practice run, which must not count.
    if (name === 'Di') await playDaily(player, name, 'gauntlet');
    if (name === 'Di') await playDaily(player, name, 'quest');
    await player.drop();
    host.clock.time++;
  }
  const results = async (...args: string[]) =>
    (await host.command('results', '--json', ...args)).json()[0].results;
  const today = await results();
  expect(today).toMatchObject([
    { game: 'quest', name: 'Di', place: 1, score: 0 },
    ...names
      .filter((name) => name !== 'Cy')
      .map((name, index) => ({ game: 'gauntlet', name, place: index + 1, score: 100, tries: 1 })),
    { game: 'gauntlet', name: 'Cy', place: null, ranked: false, unranked: 'hint' },
  ]);
  const { lines } = await host.command('results', '--csv');
  expect(lines[0]).toBe('\ufeffday,game,place,name,ranked,unranked,date,score,seconds,tries,turns');
  expect(lines.slice(2, 4)).toEqual([
    expect.stringContaining(",1,'=1+1,"),
    expect.stringContaining(',2,"Zoë, ""Z""",'),
  ]);
  expect((await host.command('results')).stdout).toMatch(
    /Gauntlet · Daily 2026-03-01\n# +Name +Score +Tries +Time\n1 +=1\+1 +100 +1 /,
  );

  const remove = (part: string) =>
    filesIn(host.saves)
      .filter((file) => file.includes(part))
      .forEach((file) => fs.rmSync(path.join(host.saves, file)));
  const { saves } = host;
  await host.stop();
  const old = scratchFolder();
  fs.cpSync(saves, old, { recursive: true, filter: (file) => !file.endsWith('history') });
  expect((await wonderland(['host', 'results', '--json'], { saves: old })).json()[0].results).toEqual(today);
  remove('/replays/');
  host.clock.time = Date.parse('2026-03-02T12:00Z');
  expect(await results()).toEqual([]);
  expect(await results('--day', 'yesterday')).toEqual(today);
  await host.command('unscore', '=1+1', '--yes');
  await host.command('rename', names[1], 'Zed');
  expect((await results('--day', '2026-03-01'))[1]).toMatchObject({ name: 'Zed', place: 1 });
});
