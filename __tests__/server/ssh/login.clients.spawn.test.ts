// Real SSH clients against the server. Each is used if it is on the PATH; `npm run test:clients` lists which were.
import { execFileSync, spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { KEY, until } from '../../support/emulator';
import { menuDigit } from '../../support/menu-digit';
import { Pty, testEnvironment } from '../../support/pty';
import { scratchFolder } from '../../support/scratch';
import { Host } from '../support';

const isInstalled = (program: string) =>
  process.env.PATH!.split(path.delimiter).some((folder) => fs.existsSync(path.join(folder, program)));
// ssh-keygen makes the keys for all of them.
const needing = (...programs: string[]) =>
  ['ssh-keygen', ...programs].every(isInstalled) ? describe : describe.skip;

/** A distribution's packages are for its own Python, which need not be the first on the PATH. */
function pythonWith(library: string) {
  const probe = `import importlib.util as u, sys; sys.exit(not u.find_spec('${library}'))`;
  return ['python3', '/usr/bin/python3'].find((python) => spawnSync(python, ['-c', probe]).status === 0);
}

const children: ChildProcess[] = [];
afterEach(() => children.splice(0).forEach((child) => child.kill('SIGKILL')));

/** Runs a client to its end, with a home of its own and no agent. */
async function run(program: string, args: string[], input = '') {
  const child = spawn(program, args, { env: testEnvironment(scratchFolder()) });
  children.push(child);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  child.stdin.on('error', () => undefined).end(input);
  const [status] = await once(child, 'close');
  return { status, output };
}

const keygen = (...args: string[]) => String(execFileSync('ssh-keygen', ['-q', ...args]));

function newKey(type = 'ed25519') {
  const file = path.join(scratchFolder(), 'key');
  keygen('-t', type, '-N', '', '-f', file, ...(type === 'rsa' ? ['-b', '2048'] : []));
  return file;
}

/** The public half of a security key, which is all that a client offers before it is accepted. */
function securityKey() {
  const type = 'sk-ssh-ed25519@openssh.com';
  const fields = [type, 'k'.repeat(32), 'ssh:'].map(
    (text) => `\0\0\0${String.fromCharCode(text.length)}${text}`,
  );
  const file = path.join(scratchFolder(), 'key.pub');
  fs.writeFileSync(file, `${type} ${btoa(fields.join(''))}\n`, { mode: 0o600 });
  return file;
}

function expectOpenedBy(host: Host, key: string) {
  const fingerprint = String(execFileSync('ssh-keygen', ['-l', '-f', key])).split(' ')[1];
  expect(host.log.join('\n')).toContain(`opened: ${fingerprint}`);
}

const SCORES = { status: 0, output: expect.stringContaining('Nobody yet') };

async function startsRace(terminal: Pty) {
  for (const prompt of ['Your name', 'Lobby', 'Opponent']) {
    await terminal.waitFor(prompt);
    terminal.type(prompt === 'Lobby' ? menuDigit('race') : KEY.enter);
  }
  await terminal.waitFor('throw');
}

needing('ssh', 'sftp')('OpenSSH', () => {
  const flags = (host: Host, ...options: string[]) => [
    ...['-F', 'none'],
    ...[`Port=${host.port}`, 'UserKnownHostsFile=/dev/null', 'StrictHostKeyChecking=no', 'IdentitiesOnly=yes']
      .concat(options)
      .flatMap((option) => ['-o', option]),
    '127.0.0.1',
  ];

  test.each(['rsa-sha2-512', 'rsa-sha2-256'])(
    'signing only with %s is the player of its key',
    async (only) => {
      const [host, key] = [await Host.start(), newKey('rsa')];
      const options = flags(host, `IdentityFile=${key}`, `PubkeyAcceptedAlgorithms=${only}`);
      expect(await run('ssh', [...options, 'scores'])).toEqual(SCORES);
      expectOpenedBy(host, key);
    },
  );

  test.each(['ed25519', 'rsa'])('goes on from a certificate to its plain %s key', async (type) => {
    const [host, key] = [await Host.start(), newKey(type)];
    keygen('-s', newKey(), '-I', 'alice', '-n', 'alice', `${key}.pub`);
    const options = flags(host, `CertificateFile=${key}-cert.pub`, `IdentityFile=${key}`, 'LogLevel=DEBUG');
    const { status, output } = await run('ssh', [...options, 'scores']);
    expect([status, output]).toEqual([0, expect.stringMatching(/Offering .*-CERT[^]*Server accepts key/)]);
    expectOpenedBy(host, key);
  });

  test('with only a security key is a guest, and is told why', async () => {
    const host = await Host.start();
    const options = flags(host, `IdentityFile=${securityKey()}`);
    const why = 'Your security key (sk-) was passed over';
    expect((await run('ssh', ['-T', ...options], 'q\n')).output).toContain(why);
    await new Pty('ssh', options).waitFor(why);
    expect(host.log[0]).toContain('opened: guest');
  });

  test('with only a security key is told why a private arcade refuses it', async () => {
    const host = await Host.start({ authorizedKeys: `${newKey()}.pub` });
    const { output } = await run('ssh', flags(host, `IdentityFile=${securityKey()}`));
    expect(output).toMatch(/Your security key \(sk-\) was passed over[^]*Permission denied/);
  });

  test('is refused sftp over a shared connection, which goes on', async () => {
    const [host, socket] = [await Host.start(), path.join(scratchFolder(), 'socket')];
    const options = flags(host, `IdentityFile=${newKey()}`, `ControlPath=${socket}`);
    void run('ssh', ['-M', '-N', ...options]);
    await until(() => fs.existsSync(socket));
    // More often than a connection has sessions.
    for (let times = 0; times < 5; times++) expect((await run('sftp', options)).status).toBe(255);
    expect(await run('ssh', [...options, 'scores'])).toEqual(SCORES);
    expect(host.log).toHaveLength(1);
  });
});

needing('dbclient', 'dropbearconvert')('Dropbear', () => {
  function flags(host: Host, key: string) {
    execFileSync('dropbearconvert', ['openssh', 'dropbear', key, `${key}.db`], { stdio: 'ignore' });
    return ['-y', '-y', '-i', `${key}.db`, '-p', `${host.port}`, '127.0.0.1'];
  }

  test.each(['ed25519', 'ecdsa', 'rsa'])('plays with an %s key', async (type) => {
    const [host, key] = [await Host.start(), newKey(type)];
    await startsRace(new Pty('dbclient', flags(host, key)));
    expectOpenedBy(host, key);
  });

  test('has its keepalives answered', async () => {
    const host = await Host.start();
    const terminal = new Pty('dbclient', ['-K', '5', ...flags(host, newKey())]);
    await terminal.waitFor('Your name');
    const [{ link }] = host.server.services.connections as Set<any>;
    const answers = jest.spyOn(link.client._protocol, 'channelFailure');
    await terminal.waitUntil(() => answers.mock.calls.length > 0);
    await startsRace(terminal);
  });
});

needing('plink', 'puttygen')('PuTTY', () => {
  test.each(['ed25519', 'rsa'])('plays with an %s key', async (type) => {
    const [host, key] = [await Host.start(), newKey(type)];
    execFileSync('puttygen', [key, '-o', `${key}.ppk`], { env: testEnvironment(scratchFolder()) });
    const flags = ['-batch', '-hostkey', host.server.fingerprint, '-i', `${key}.ppk`, '-P', `${host.port}`];
    await startsRace(new Pty('plink', [...flags, 'alice@127.0.0.1']));
    expectOpenedBy(host, key);
  });
});

for (const library of ['asyncssh', 'paramiko']) {
  const python = pythonWith(library);
  (python ? needing() : describe.skip)(library, () => {
    const scores = (host: Host, ...keys: string[]) =>
      run(python!, [path.join(__dirname, 'python-client.py'), library, `${host.port}`, ...keys]);

    test.each(['ed25519', 'rsa'])('logs in with an %s key', async (type) => {
      const [host, key] = [await Host.start(), newKey(type)];
      expect(await scores(host, key)).toEqual(SCORES);
      expectOpenedBy(host, key);
    });

    test('enters a private arcade with its second key', async () => {
      const key = newKey();
      const host = await Host.start({ authorizedKeys: `${key}.pub` });
      expect(await scores(host, newKey(), key)).toEqual(SCORES);
      expectOpenedBy(host, key);
    });
  });
}

needing('ssh-audit')('ssh-audit', () => {
  test('finds no failure, and no SHA-1', async () => {
    const host = await Host.start();
    const { output } = await run('ssh-audit', ['--no-colors', '--port', `${host.port}`, '127.0.0.1']);
    expect(output).toContain('(kex) curve25519-sha256');
    expect(output).not.toMatch(/\[fail\]|\(mac\) hmac-sha1/);
  });
});
