import fs from 'node:fs';
import path from 'node:path';
import { linkKey } from '../../src/server/key-changes';
import { releasedSaves } from '../released/support';
import { put } from '../storage/support';
import { wonderland } from '../support/command';
import { KEY } from '../support/emulator';
import { filesIn, filesWith, replayFilesIn } from '../support/scratch';
import { duel, Host, playDaily, winDuel } from './support';

const KINDS = ['player', 'guest'] as const;

afterEach(() => jest.restoreAllMocks());

function edit(saves: string, files: string[], change: (text: string) => string) {
  for (const file of files) put(saves, file, change(fs.readFileSync(path.join(saves, file), 'utf8')));
}

/** Rudolph has beaten Bob, and both are back at the main menu. */
async function afterDuel(kind: (typeof KINDS)[number]) {
  const host = await Host.start();
  const [rude, bob] = [await host[kind]('Rudolph'), await host.player('Bob')];
  const { session } = host.frontOf('Rudolph');
  await winDuel(rude, 'Rudolph', bob);
  for (const caller of [rude, bob]) await caller.press(KEY.escape);
  return { host, rude, bob, session, id: session.player.id };
}

test.each(['a server', 'none'])('with %s leaves no file that names the player', async (server) => {
  const host = await Host.start({ idleTimeout: 1_000_000 });
  const [rude, bob] = [await host.player('Rudolph'), await host.player('Bob')];
  const { id } = host.frontOf('Rudolph').session.player;
  await playDaily(rude, 'Rudolph');
  await playDaily(rude, 'Rudolph', 'gauntlet');
  await winDuel(rude, 'Rudolph', bob);
  for (const caller of [rude, bob]) await caller.press(KEY.escape);
  await duel(rude, bob, 'Bob');
  expect((await host.command('forget', 'Rudolph', '--yes')).stderr).toContain(
    'is in a race with someone else',
  );
  await bob.drop();
  await host.command('ban', 'Rudolph');
  if (server === 'none') await host.stop();
  expect((await host.command('forget', 'Rudolph')).status).toBe(2);
  expect((await host.command('forget', 'Rudolph', '--yes')).stdout).toBe('Rudolph is forgotten.\n');
  expect(filesWith(host.saves, 'Rudolph', id)).toEqual([]);
  expect((await host.command('players', '--json')).json()[0].bans).toEqual([
    { keys: [host.fingerprintOf('Rudolph')] },
  ]);

  const [kept, ...others] = filesIn(host.saves).filter((file) => file.includes('/replays/'));
  expect(others).toEqual([]);
  expect((await wonderland(['replay', path.join(host.saves, kept), '--verify'])).status).toBe(0);
  await host.stop();
  const later = await Host.start({ saves: host.saves });
  expect((await later.run('history --json', { privateKey: host.keyOf('Bob') })).stdout).toContain(
    '"opponent":"Former player"',
  );
  await later.player('Rudolph');
  expect(later.frontOf('Rudolph')).toBeDefined();
});

test.each(['the player’s', 'everyone’s'])('reaches an opponent after %s replay has gone', async (whose) => {
  const host = await Host.start();
  const [rude, bob] = [await host.player('Rudolph (1'), await host.player('Bob')];
  const { id } = host.frontOf('Rudolph (1').session.player;
  await winDuel(rude, 'Rudolph (1', bob);
  await host.stop();
  for (const file of filesIn(host.saves))
    if (file.includes(whose === 'everyone’s' ? '/replays/' : `${id}/replays/`))
      fs.rmSync(path.join(host.saves, file));
  fs.rmSync(path.join(host.saves, 'index'), { recursive: true });
  await host.command('rename', 'Rudolph (1', 'Ru$&dy');
  await host.command('forget', 'Ru$&dy', '--yes');
  expect(filesWith(host.saves, 'Rudolph', 'Ru$', id)).toEqual([]);
  const later = await Host.start({ saves: host.saves });
  const { stdout } = await later.run('history', { privateKey: host.keyOf('Bob') });
  expect(stdout).toContain('Former player won in');
});

test.each(['player', 'guest'] as const)('disconnects a %s, who comes back as a newcomer', async (kind) => {
  const host = await Host.start();
  const [rude, bob] = [await host[kind]('Rudolph'), await host.player('Bob')];
  await winDuel(rude, 'Rudolph', bob);
  await host.command('forget', 'Rudolph', '--yes');
  await rude.reads('The host has removed your player');
  expect(filesWith(host.saves, 'Rudolph')).toEqual([]);
  await (await host.call('x', { key: host.keyOf('Rudolph') })).sees('Your name');
});

test.each(KINDS)(
  "takes a %s out of a ban and of an opponent's unfinished race, which goes on",
  async (kind) => {
    const { host, rude, bob, id } = await afterDuel(kind);
    const match = await duel(rude, bob, 'Bob');
    await bob.press(KEY.space);
    await host.command('ban', 'Rudolph', '--yes');
    expect((await host.command('forget', 'Rudolph', '--yes')).stderr).toContain(
      'is in a race with someone else',
    );
    await bob.drop();
    expect(filesWith(host.saves, 'Rudolph').join()).toMatch(/bans\.json.*progress\.json/);
    expect((await host.command('forget', 'Rudolph', '--yes')).status).toBe(0);
    expect(filesWith(host.saves, 'Rudolph', id)).toEqual([]);
    expect(host.server.services.bans.current).toHaveLength(1);

    const back = await host.player('Bob');
    await back.choose('Continue');
    await back.sees('Former player');
    expect(host.matches[0].record.id).toBe(match.record.id);
  },
);

test.each(KINDS)('takes away the earlier names of a %s', async (kind) => {
  const { host, rude, bob, session, id } = await afterDuel(kind);
  await session.hosting!.rename('Dodo 2');
  await host.settle();
  await winDuel(rude, 'Dodo 2', bob);
  await session.hosting!.rename('Mabel');
  await rude.drop();
  await host.command('forget', 'Mabel', '--yes');
  expect(filesWith(host.saves, 'Rudolph', 'Dodo', 'Mabel', id)).toEqual([]);
});

describe('a guest of an earlier release', () => {
  /** That release noted no guest in a record, and stored no guest's name. */
  function asReleased(saves: string) {
    const pages = filesIn(saves).filter((file) => file.includes('history'));
    edit(saves, pages, (text) => text.replace(/,"others":\{[^}]*\}/g, ''));
    for (const folder of fs.readdirSync(path.join(saves, 'players')).filter((id) => id.startsWith('guest-')))
      fs.rmSync(path.join(saves, 'players', folder), { recursive: true });
  }

  test('is forgotten under each name that they played by', async () => {
    const { host, rude, bob, session, id } = await afterDuel('guest');
    await session.hosting!.rename('Dodo 2');
    await host.settle();
    await winDuel(rude, 'Dodo 2', bob);
    await host.stop();
    asReleased(host.saves);
    await host.command('forget', 'Rudolph', '--yes');
    expect(filesWith(host.saves, 'Rudolph', 'Dodo', id)).toEqual([]);
  });

  test("is found in an opponent's record, when nothing else is left", async () => {
    const { host } = await afterDuel('guest');
    await host.command('unscore', 'Rudolph', '--yes');
    await host.stop();
    asReleased(host.saves);
    for (const file of replayFilesIn(host.saves)) fs.rmSync(path.join(host.saves, file));
    expect((await host.command('forget', 'rudolph', '--yes')).stdout).toBe('Rudolph is forgotten.\n');
    expect(filesWith(host.saves, 'Rudolph')).toEqual([]);
  });
});

test.each(KINDS)(
  'takes a %s out of logs, stale copies and damaged files, and leaves the rest',
  async (kind) => {
    const { host, id } = await afterDuel(kind);
    const read = (file: string) => fs.readFileSync(path.join(host.saves, file), 'utf8');
    await host.command('announce', 'Zoë and Rudolph, stop it');
    const scores = read('scores/top5.json');
    for (const ending of ['damaged-1', 'part-0123abcd'])
      put(host.saves, `scores/top5.json.${ending}`, scores);
    const page = filesIn(host.saves).find((file) => file.endsWith('history/1.json') && !file.includes(id))!;
    edit(host.saves, [page], (text) => text.slice(0, -5));
    put(host.saves, 'rooms/BCDF.json.bak', scores);
    put(host.saves, 'arcade.log', `${host.log.join('\n')}\n`);
    const logged = host.log.length;

    await host.command('forget', 'Rudolph', '--yes');
    fs.appendFileSync(path.join(host.saves, 'arcade.log'), host.log.slice(logged).join('\n'));
    expect(filesWith(host.saves, 'Rudolph', id)).toEqual([]);
    expect(read('host/actions.log')).toContain('announce "Zoë and *******, stop it"');
    expect(read('arcade.log')).toContain('user "Bob"');
    expect(read(page)).toContain('Former player won');
    expect(read(`${page}.damaged-1`)).toContain('"name":"Bob"');
  },
);

test('leaves alone a guest with a similar name, and a player who once had the same', async () => {
  const { host, rude, bob, session } = await afterDuel('player');
  await session.hosting!.rename('Mabel');
  await rude.drop();
  await winDuel(await host.guest('Rudolph 2'), 'Rudolph 2', bob);
  await host.guest('Rudolph');
  const before = filesWith(host.saves, 'Rudolph');
  await host.command('forget', 'Rudolph', '--yes');
  expect(filesWith(host.saves, 'Rudolph')).toEqual(before);
  const { stdout } = await host.run('history', { privateKey: host.keyOf('Bob') });
  expect(stdout).toMatch(/Rudolph 2 won[^]*Mabel won|Mabel won[^]*Rudolph 2 won/);
});

test.each(['damaged', 'deleted'])('takes a %s replay out of the lobby’s index', async (fate) => {
  const host = await Host.start();
  await playDaily(await host.player('Rudolph'), 'Rudolph');
  const { id } = host.frontOf('Rudolph').session.player;
  await host.stop();
  expect(filesWith(host.saves, id)).toContain('index/latest-replays.json');
  const [file] = replayFilesIn(host.saves);
  if (fate === 'damaged') edit(host.saves, [file], (text) => text.slice(0, -5));
  else fs.rmSync(path.join(host.saves, file));
  expect((await host.command('forget', 'Rudolph', '--yes')).status).toBe(0);
  expect(filesWith(host.saves, 'Rudolph', id)).toEqual([]);
});

test('reaches a race that the player has discarded', async () => {
  const host = await Host.start();
  const [rude, bob] = [await host.player('Rudolph'), await host.player('Bob')];
  const { player } = host.frontOf('Rudolph').session;
  const { record } = await duel(rude, bob, 'Bob');
  await bob.press(KEY.space);
  await host.stop();
  await host.server.services.store.of(player).saves.remove(record.id, 0);
  expect(filesWith(host.saves, player.id).join()).toContain('/games/');
  await host.command('forget', 'Rudolph', '--yes');
  expect(filesWith(host.saves, 'Rudolph', player.id)).toEqual([]);
});

test('changes no other program’s log', async () => {
  const { host } = await afterDuel('player');
  const foreign = '10.0.0.1 - - [01/Mar/2026:12:00:00 +0000] "GET /Rudolph HTTP/1.1" 200\n';
  put(host.saves, 'access.log', foreign);
  put(host.saves, 'nohup.out', `${foreign}${host.log.join('\n')}\n`);
  put(host.saves, 'crash.log', "Error: no seat for Rudolph\n  name: 'Rudolph'\n");
  await host.command('forget', 'Rudolph', '--yes');
  const read = (file: string) => fs.readFileSync(path.join(host.saves, file), 'utf8');
  expect(read('access.log')).toBe(foreign);
  expect(read('nohup.out').split(foreign)).toEqual(['', expect.not.stringContaining('Rudolph')]);
  expect(read('crash.log')).not.toContain('Rudolph');
});

test('a refused rename leaves two past guests of one name apart', async () => {
  const host = await Host.start();
  const ada = await host.player('Ada');
  for (let visit = 0; visit < 2; visit++) {
    const gus = await host.guest('Gus');
    await winDuel(gus, 'Gus', ada);
    await ada.press(KEY.escape);
    await gus.drop();
  }
  expect((await host.command('rename', 'Gus', 'Ada')).status).toBe(2);
  expect(filesWith(host.saves, 'sameAs')).toEqual([]);
  expect((await host.command('rename', 'Gus', 'Polite')).status).toBe(0);
  expect((await host.run('history', { privateKey: host.keyOf('Ada') })).stdout).not.toContain('Gus');
});

describe('with a stranger’s games in the directory', () => {
  async function watched(kind: (typeof KINDS)[number]) {
    const { host, id } = await afterDuel(kind);
    await playDaily(await host.player('Stranger'), 'Stranger');
    await host.arcade.disk.idle();
    const stranger = `players/${host.frontOf('Stranger').session.player.id}`;
    const spies = [jest.spyOn(fs.promises, 'readFile'), jest.spyOn(fs.promises, 'readdir')];
    const touched = () =>
      spies.flatMap(({ mock }) => mock.calls.map(([file]) => path.relative(host.saves, String(file))));
    const replaysRead = () => touched().filter((file) => file.startsWith(`${stranger}/replays/`));
    return { host, id, stranger, touched, replaysRead };
  }

  test.each([
    ['player', 'Rudolph', 0, 0],
    ['guest', 'Rudolph', 0, 1],
    ['guest', 'Mistyped', 2, 1],
  ] as const)(
    'forgetting the %s %s exits with %i, and reads the replay %i times',
    async (kind, name, status, times) => {
      const { host, replaysRead } = await watched(kind);
      await host.command('forget', name);
      expect(replaysRead()).toEqual([]);
      expect((await host.command('forget', name, '--yes')).status).toBe(status);
      expect(replaysRead()).toHaveLength(times);
    },
  );

  test('other commands do not wait for the search', async () => {
    const { host, stranger } = await watched('guest');
    const { disk } = host.arcade;
    const read = disk.read.bind(disk);
    let announced: number | undefined;
    jest.spyOn(disk, 'read').mockImplementation(async (file) => {
      if (file.startsWith(`${stranger}/replays/`)) announced = (await host.command('announce', 'Hi')).status;
      return read(file);
    });
    expect([(await host.command('forget', 'Rudolph', '--yes')).status, announced]).toEqual([0, 0]);
  });

  test.each(['a newcomer', 'a player'])('the key link of %s touches nothing that grows', async (who) => {
    const { host, id, stranger, touched } = await watched('player');
    const { services } = host.server;
    const user = who === 'a player' ? 'Rudolph' : 'laptop';
    if (user === 'laptop') await (await host.call(user, { key: host.keyOf(user) })).sees('Your name');
    const { identity } = [...services.connections].find(
      (each) => each.identity?.fingerprint === host.fingerprintOf(user),
    )!;
    await linkKey(services, identity!, services.linkCodes.issue(host.frontOf('Bob').session.player));
    const grows = /^(players|keys|names|rooms\/closed|\.?)$/;
    expect(touched().filter((file) => grows.test(file) || file.startsWith(`${stranger}/replays`))).toEqual(
      [],
    );
    expect(filesWith(host.saves, 'Rudolph', id).length === 0).toBe(user === 'Rudolph');
  });
});

test('says so if a file of a later release has the name, and can be run again', async () => {
  const { host, id } = await afterDuel('guest');
  const file = replayFilesIn(host.saves).find((each) => each.includes('key-'))!;
  edit(host.saves, [file], (text) => text.replace('"version":1', '"version":99'));
  const refused = await host.command('forget', 'Rudolph', '--yes');
  expect([refused.status, refused.stderr]).toEqual([1, expect.stringContaining(file)]);
  edit(host.saves, [file], (text) => text.replace('"version":99', '"version":1'));
  expect((await host.command('forget', 'Rudolph', '--yes')).status).toBe(0);
  expect(filesWith(host.saves, 'Rudolph', id)).toEqual([]);
});

test.each(['Dinah', 'Bill', 'Mabel', 'Gus', 'Knave', 'Dodo 2'])(
  'takes %s out of a directory that the last release wrote',
  async (name) => {
    const saves = releasedSaves(2);
    // The local user's games are their own, and the Knave of Hearts and Bill the Lizard are foes.
    const named = () =>
      filesWith(saves, name).filter(
        (file) =>
          !file.includes('user-alice') &&
          new RegExp(`${name}(?! of Hearts| the Lizard)\\b`).test(
            fs.readFileSync(path.join(saves, file), 'utf8'),
          ),
      );
    expect(named()).not.toEqual([]);
    expect(await wonderland(['host', 'forget', name, '--yes'], { saves })).toMatchObject({ status: 0 });
    expect(named()).toEqual([]);
  },
);
