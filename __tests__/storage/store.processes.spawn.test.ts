import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Client } from 'ssh2';
import { filesIn, replayFilesIn, ROOT, scratchFolder } from '../support/scratch';
import { battleTop5, finishAtOnce, killOnce, launch, survey, type Moment } from './crashes';
import { killMigration } from './old-directory';

const bin = path.join(ROOT, 'dist', 'wonderland.js');
const newSite = () => ({ bin, saves: scratchFolder() });

function expectRightTop5(saves: string, games: number) {
  const { expected, stored } = battleTop5(saves);
  expect(stored).toEqual(expected);
  expect(survey(saves)).toMatchObject({ unreadable: [], waiting: [], replays: { length: games } });
}

test.each<Moment>(['start', 'choices', 'finish'])('kill -9 during the %s loses nothing', async (moment) => {
  const site = newSite();
  for (const share of [0.2, 0.6]) expect((await killOnce(site, moment, share)).faults).toEqual([]);
});

test('kill -9 during a migration loses nothing', async () => {
  for (const share of [0.3, 1]) expect((await killMigration(newSite(), share)).faults).toEqual([]);
});

test('processes that finish at once, and meet the lock of a dead one, leave the right top 5', async () => {
  const site = newSite();
  const stale = path.join(site.saves, 'scores', 'top5.json.lock-1-elsewhere-1-a');
  fs.mkdirSync(path.dirname(stale));
  fs.writeFileSync(stale, '');
  fs.utimesSync(stale, 0, 0);
  await finishAtOnce(site, Array(7).fill({}));
  expectRightTop5(site.saves, 7);
});

test('two processes on one save score it once', async () => {
  const site = newSite();
  const first = launch(site, ['battle', '--delay', '3600']);
  await first.says(/Type a letter/);
  const second = launch(site, ['--delay', '3600']);
  second.child.stdin.write('Continue\n');
  await second.says(/Type a letter/);
  for (const { child } of [first, second]) child.stdin.end('s\n');
  expect((await first.ended).output).toContain('went on in another terminal');
  expect((await second.ended).output).toContain('is number 1');
  expectRightTop5(site.saves, 1);
});

test('where no file can grow, a game is played to its end and says that it is not stored', () => {
  const { saves } = newSite();
  const command = [process.execPath, bin, 'battle', '--delay', '0', '--saves', saves];
  const { status, stdout, stderr } = spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...command], {
    encoding: 'utf8',
    timeout: 50_000,
  });
  expect(stdout).toMatch(/Cannot save: the file size limit[^]*The replay is waiting to be saved/);
  expect(stderr).toBe('1 game could not be saved: the file size limit is reached.\n');
  expect([status, filesIn(saves)]).toEqual([1, []]);
});

test('--daily takes --json once the attempt has ended, and stores nothing', async () => {
  const site = newSite();
  const preload = JSON.stringify(require.resolve('../support/noon.js'));
  const atNoon = { env: { ...process.env, NODE_OPTIONS: `--require ${preload}` } };
  const attempt = launch(site, ['quest', '--daily', '--delay', '0'], atNoon);
  attempt.child.stdin.end('\n'.repeat(5000));
  expect((await attempt.ended).output).toContain('streak 1');
  const files = filesIn(site.saves);
  const [name] = replayFilesIn(site.saves);
  const { seed, setup } = JSON.parse(fs.readFileSync(path.join(site.saves, name!), 'utf8'));
  const { status, output } = await launch(site, ['quest', '--daily', '--json'], atNoon).ended;
  expect(setup.day).toBe('2026-03-01');
  expect([status, JSON.parse(output.split('\n')[0]!).seed]).toEqual([0, seed]);
  expect(filesIn(site.saves)).toEqual(files);
});

// Only root can be someone else, and only with a Node that others may run.
const canBeOthers =
  process.getuid?.() === 0 && spawnSync(process.execPath, ['-v'], { uid: 61_001 }).status === 0;

(canBeOthers ? describe : describe.skip)('users of the operating system', () => {
  const GROUP = 61_000;
  function publicSite(mode: number) {
    const folder = scratchFolder();
    fs.chmodSync(folder, 0o755);
    for (const part of ['dist', 'assets', 'package.json', 'node_modules/piscina'])
      fs.cpSync(path.join(ROOT, part), path.join(folder, part), { recursive: true });
    const saves = path.join(folder, 'saves');
    fs.mkdirSync(saves);
    fs.chownSync(saves, 0, GROUP);
    fs.chmodSync(saves, mode);
    return { bin: path.join(folder, 'dist', 'wonderland.js'), saves };
  }

  test.each(['770', '2770', '1777'])('share a directory of mode %s', async (mode) => {
    const site = publicSite(parseInt(mode, 8));
    const users = [61_001, 61_002, 61_003].map((uid) => ({
      uid,
      gid: mode === '1777' ? uid : GROUP,
      cwd: '/',
    }));
    for (const { output } of await finishAtOnce(site, users)) expect(output).toContain('is number');
    expectRightTop5(site.saves, 3);
    expect(fs.readdirSync(path.join(site.saves, 'players'))).toHaveLength(3);
  });

  test("files take the directory's group, not their writer's", async () => {
    const site = publicSite(0o770);
    await finishAtOnce(site, [{}]);
    const [member] = await finishAtOnce(site, [{ uid: 61_001, gid: GROUP, cwd: '/' }]);
    expect(member?.output).toContain('is number');
    expectRightTop5(site.saves, 2);
  });

  test('need no home and no passwd entry, once a save directory is named', () => {
    const { bin, saves } = publicSite(0o770);
    const options = { uid: 61_001, gid: GROUP, cwd: '/', env: {}, encoding: 'utf8' } as const;
    const run = (...args: string[]) => spawnSync(process.execPath, [bin, ...args], options);
    expect(run('battle', '--delay', '0', '--saves', saves)).toMatchObject({ status: 0, stderr: '' });
    expectRightTop5(saves, 1);
    expect(run('--version').status).toBe(0);
    expect(run('scores')).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^There is no home.*\n$/),
    });
  });

  test('play on in a directory that they cannot write', async () => {
    const [game] = await finishAtOnce(publicSite(0o755), [{ uid: 61_001, gid: 61_001, cwd: '/' }]);
    expect(game).toEqual({
      status: 1,
      output: expect.stringMatching(/Cannot save: permission denied[^]*1 game could not be saved/),
    });
  });
});

test('a server that stops with an unsaved game says so, and exits with 1', async () => {
  const site = newSite();
  const server = launch(site, ['serve', '--port', '0']);
  let printed = '';
  server.child.stdout.on('data', (text) => (printed += text));
  await server.says(/Host key/);
  fs.rmSync(path.join(site.saves, 'scores'), { recursive: true });
  fs.writeFileSync(path.join(site.saves, 'scores'), '');
  const client = new Client().on('error', () => undefined);
  client.connect({ host: '127.0.0.1', port: Number(/port (\d+)/.exec(printed)![1]), username: 'guest' });
  await once(client, 'ready');
  client.shell(false, (_error, channel) => {
    channel.on('data', (text: Buffer) => /Type a letter/.test(String(text)) && channel.write('s\n'));
    channel.write('Battle\n1\n');
  });
  await server.says(/saving fails/);
  server.child.kill('SIGTERM');
  expect(await server.ended).toEqual({
    status: 1,
    output: expect.stringContaining(
      'stopped: 1 game could not be saved: part of the path is not a directory',
    ),
  });
});
