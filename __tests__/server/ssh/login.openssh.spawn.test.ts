// The built program, as a host starts it, against the ssh client that people have.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { until } from '../../support/emulator';
import { menuDigit } from '../../support/menu-digit';
import { ROOT, scratchFolder } from '../../support/scratch';

const BIN = path.join(ROOT, 'dist', 'wonderland.js');
const missing = spawnSync('ssh', ['-V']).error !== undefined;
const skipped = missing && process.env.WONDERLAND_REQUIRE_SSH !== '1';
if (skipped) process.stderr.write('Skipping the OpenSSH tests: ssh is not installed.\n');

const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

function start(command: string, args: string[]) {
  const child = spawn(command, args, { env: { PATH: process.env.PATH, TERM: 'xterm-256color' } });
  children.push(child);
  const run = {
    child,
    output: '',
    status: once(child, 'close').then(([status]) => status),
    prints: (wanted: string) =>
      until(
        () => run.output.includes(wanted),
        () => `for ${wanted} in:\n${run.output}`,
      ),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (run.output += text));
  return run;
}

async function serve(...args: string[]) {
  const saves = scratchFolder();
  const server = start(process.execPath, [BIN, 'serve', '--port', '0', '--saves', saves, ...args]);
  await server.prints('Host key');
  const [, port] = /ssh -p (\d+) 127\.0\.0\.1/.exec(server.output)!;
  const options = [
    `UserKnownHostsFile=${saves}/known`,
    'StrictHostKeyChecking=no',
    'IdentitiesOnly=yes',
    'IdentityFile=none',
    'LogLevel=ERROR',
  ];
  const ssh = (flags: string[], ...command: string[]) =>
    start('ssh', [
      '-F',
      'none',
      '-p',
      port,
      ...options.flatMap((option) => ['-o', option]),
      ...flags,
      '127.0.0.1',
      ...command,
    ]);
  return { server, ssh, saves, port };
}

function newKey(type = 'ed25519') {
  const file = path.join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', file]);
  return file;
}

const fingerprintOf = (file: string) => String(execFileSync('ssh-keygen', ['-l', '-f', file])).split(' ')[1];

(skipped ? describe.skip : describe)('OpenSSH', () => {
  test('is installed', () => expect(missing).toBe(false));

  test.each(['ed25519', 'ecdsa', 'rsa'])('with an %s key is known by it', async (type) => {
    const { server, ssh } = await serve();
    const key = newKey(type);
    const client = ssh(['-tt', '-i', key, '-o', 'BatchMode=yes']);
    await client.prints('Welcome');
    client.child.stdin.write('\r');
    await client.prints('Reset');
    client.child.stdin.write('\x03');
    expect(await client.status).toBe(130);
    await server.prints(`opened: ${fingerprintOf(key)}`);
  });

  test.each([[[]], [['-C']], [['-o', 'BatchMode=yes', '-l', 'guest']]])(
    'with no key and %j plays as a guest, unprompted',
    async (flags) => {
      const { ssh } = await serve();
      const client = ssh(['-T', ...flags]);
      client.child.stdin.end('race\nstart\n\n');
      expect(await client.status).toBe(0);
      expect(client.output).toMatch(/^Wonderland Arcade\.\nYou are a guest[^]* throws \d/);
    },
  );

  test('prints the scores, and is told when the arcade is full', async () => {
    const { ssh } = await serve('--max-connections', '1');
    await ssh(['-T']).prints('Lobby');
    const late = ssh([], 'scores');
    expect([await late.status, late.output]).toEqual([1, expect.stringMatching(/^The arcade is full/)]);
    const scores = (await serve()).ssh([], 'scores');
    expect([await scores.status, scores.output]).toEqual([0, expect.stringContaining('Nobody yet')]);
  });

  test('computes the fingerprint that the server prints', async () => {
    const { server, saves } = await serve();
    expect(server.output).toContain(`Host key: ${fingerprintOf(path.join(saves, 'host_key'))}\n`);
  });

  test.each(['SIGTERM', 'SIGINT'] as const)(
    'with -C is told of a %s, with its terminal restored',
    async (signal) => {
      const { server, ssh } = await serve();
      const client = ssh(['-tt', '-C', '-i', newKey()]);
      for (const prompt of ['Welcome', 'Lobby', 'Opponent']) {
        await client.prints(prompt);
        client.child.stdin.write(prompt === 'Lobby' ? menuDigit('race') : '\r');
      }
      await client.prints('throw');
      server.child.kill(signal);
      expect([await server.status, await client.status]).toEqual([0, 0]);
      expect(client.output).toContain('\x1b[?1049lThe arcade is closing. Your game is saved');
    },
  );
});

test('a port in use, or a bad limit, is one clear line', async () => {
  const { saves, port } = await serve();
  const second = start(process.execPath, [BIN, 'serve', '--saves', scratchFolder(), '--port', port]);
  expect([await second.status, second.output]).toEqual([
    1,
    expect.stringMatching(/^Cannot listen.*in use.*\n$/),
  ]);
  const bad = start(process.execPath, [BIN, 'serve', '--saves', saves, '--port', '0', '--idle-timeout', '0']);
  expect([await bad.status, bad.output]).toEqual([2, expect.stringMatching(/^--idle-timeout must be.*\n$/)]);
});
