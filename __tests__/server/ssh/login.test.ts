import { once } from 'node:events';
import fs from 'node:fs';
import net, { type AddressInfo } from 'node:net';
import path from 'node:path';
import { BaseAgent, utils, type ParsedKey } from 'ssh2';
import { fingerprintOf, newPrivateKey, readKey } from '../../../src/server/ssh/keys';
import { KEY_CHECK_MS } from '../../../src/server/key-watch';
import { KEY } from '../../support/emulator';
import { filesIn, scratchFolder } from '../../support/scratch';
import { Caller, Host } from '../support';

/** Offers one key, and signs as it is told to. */
class Forger extends BaseAgent<ParsedKey> {
  constructor(
    private readonly offered: ParsedKey,
    private readonly signature: (data: Buffer) => Buffer,
  ) {
    super();
  }

  getIdentities(done: any) {
    done(undefined, [this.offered]);
  }

  sign(_key: ParsedKey, data: Buffer, options: any, done: any = options) {
    done(undefined, this.signature(data));
  }
}

const publicLine = (key: string) => `ssh-ed25519 ${readKey(key)!.getPublicSSH().toString('base64')}`;

describe('a public key', () => {
  const owner = readKey(newPrivateKey())!;
  const thief = readKey(newPrivateKey())!;

  test('gets in with its own signature', async () => {
    const host = await Host.start();
    await host.connect({ agent: new Forger(owner, (data) => owner.sign(data)), tryKeyboard: true });
    expect(host.log).toEqual([expect.stringContaining(`opened: ${fingerprintOf(owner)}`)]);
  });

  test.each([
    ["another key's signature", (data: Buffer) => thief.sign(data)],
    ['a signature of other data', () => owner.sign('something else')],
    ['a signature that cannot be read', () => Buffer.from('nonsense')],
  ])('is refused with %s', async (_what, signature) => {
    const host = await Host.start();
    await expect(host.connect({ agent: new Forger(owner, signature), tryKeyboard: true })).rejects.toThrow();
    await host.logged(/refused: a wrong signature/);
    expect(host.log).toHaveLength(1);
  });

  test('of the ECDSA kind is refused with a wrong signature too', async () => {
    const host = await Host.start();
    const key = readKey(utils.generateKeyPairSync('ecdsa', { bits: 256 }).private)!;
    await expect(host.connect({ agent: new Forger(key, () => key.sign('other data')) })).rejects.toThrow();
    await host.logged(/refused: a wrong signature/);
  });
});

test('a DSA key is passed over, and its owner is told', async () => {
  const host = await Host.start();
  const fields = ['ssh-dss', 'p', 'q', 'g', 'y'].map(
    (text) => `\0\0\0${String.fromCharCode(text.length)}${text}`,
  );
  const key = readKey(`ssh-dss ${btoa(fields.join(''))}`)!;
  const client = await host.connect({ agent: new Forger(key, () => Buffer.alloc(40)), tryKeyboard: true });
  await (await Caller.open(host, client)).sees('Your DSA key was passed over');
});

test.each([{ tryKeyboard: true }, { password: 'anything' }, { username: 'guest' }])(
  'a client with %j is a guest',
  async (config) => {
    const host = await Host.start();
    await host.connect(config);
    expect(host.log).toEqual([expect.stringContaining('opened: guest')]);
  },
);

describe('a private arcade', () => {
  const [friend, stranger, restricted] = [newPrivateKey(), newPrivateKey(), newPrivateKey()];
  const fileWith = (text: string) => {
    const file = path.join(scratchFolder(), 'keys');
    fs.writeFileSync(file, text);
    return file;
  };

  test('admits the listed keys alone, and follows changes to the list', async () => {
    const authorizedKeys = fileWith(
      `# ${publicLine(stranger)}\r\nno-pty,environment="A=a b" ${publicLine(friend)} alice@home\r\nfrom="10.0.0.1" ${publicLine(restricted)}\n`,
    );
    const host = await Host.start({ authorizedKeys });
    expect(host.log).toEqual([expect.stringContaining('keys:3: skipped: the option from')]);
    await host.connect({ privateKey: friend });
    const others = [
      { privateKey: stranger },
      { privateKey: restricted },
      { username: 'guest' },
      { password: 'x' },
    ];
    for (const config of others)
      await expect(host.connect({ ...config, tryKeyboard: true })).rejects.toThrow('authentication');
    await host.logged(/refused: no authorized key/);

    fs.writeFileSync(authorizedKeys, publicLine(stranger));
    await host.connect({ privateKey: stranger });
    await expect(host.connect({ privateKey: friend })).rejects.toThrow('authentication');
    fs.rmSync(authorizedKeys);
    await expect(host.connect({ privateKey: stranger })).rejects.toThrow('authentication');
  });

  test('a key that is taken out loses its sessions, but not while the list is being saved', async () => {
    const both = `${publicLine(friend)}\n${publicLine(stranger)}\n`;
    const authorizedKeys = fileWith(both);
    const host = await Host.start({ authorizedKeys });
    const [kept, removed] = [
      await host.call('Kim', { key: friend }),
      await host.call('Rex', { key: stranger }),
    ];
    await removed.sees('Your name');
    fs.rmSync(authorizedKeys);
    await host.wait(3 * KEY_CHECK_MS);
    for (const text of ['', both]) {
      fs.writeFileSync(authorizedKeys, text);
      await host.wait(KEY_CHECK_MS);
    }
    expect([kept.closed, removed.closed]).toEqual([false, false]);

    fs.writeFileSync(authorizedKeys, publicLine(friend));
    await host.wait(2 * KEY_CHECK_MS);
    await removed.reads('The host has taken your key off the list.');
    await host.logged(/closed: its key is no longer authorized/);
    expect(kept.closed).toBe(false);
  });

  test('does not start without a usable list', async () => {
    await expect(Host.start({ authorizedKeys: fileWith('hello') })).rejects.toThrow('no public key');
    await expect(Host.start({ authorizedKeys: path.join(scratchFolder(), 'x') })).rejects.toThrow(
      'no such file',
    );
  });
});

describe('the host key', () => {
  test('is made once, for its owner alone, even in a shared folder', async () => {
    const saves = scratchFolder();
    fs.chmodSync(saves, 0o777);
    const first = await Host.start({ saves });
    await first.stop();
    const second = await Host.start({ saves });
    expect(second.server.fingerprint).toBe(first.server.fingerprint);
    expect(fs.statSync(path.join(saves, 'host_key')).mode & 0o777).toBe(0o600);
  });

  test('is never replaced when it is damaged', async () => {
    const saves = scratchFolder();
    fs.writeFileSync(path.join(saves, 'host_key'), 'half a key');
    await expect(Host.start({ saves })).rejects.toThrow('host_key: not a private key');
    expect(fs.readFileSync(path.join(saves, 'host_key'), 'utf8')).toBe('half a key');
  });
});

describe('a visitor gets nothing but the game', () => {
  const refusal = (ask: (done: (error?: Error | null) => void) => void) =>
    new Promise<string | undefined>((resolve) => ask((error) => resolve(error?.message)));

  test('no forwarding of ports or sockets, in either direction', async () => {
    const host = await Host.start();
    const client = await host.connect({ privateKey: newPrivateKey(), strictVendor: false });
    const reached = jest.fn();
    const folder = scratchFolder();
    const listeners = [
      net.createServer(reached).listen(0, '127.0.0.1'),
      net.createServer(reached).listen(path.join(folder, 'own')),
    ];
    await Promise.all(listeners.map((listener) => once(listener, 'listening')));
    const { port } = listeners[0].address() as AddressInfo;
    const answers = [
      await refusal((done) => client.forwardOut('127.0.0.1', port, '127.0.0.1', port, done)),
      await refusal((done) => client.openssh_forwardOutStreamLocal(path.join(folder, 'own'), done)),
      await refusal((done) => client.forwardIn('127.0.0.1', 0, done)),
      await refusal((done) => client.openssh_forwardInStreamLocal(path.join(folder, 'new'), done)),
    ];
    for (const listener of listeners) listener.close();
    expect(answers).toEqual(Array(4).fill(expect.stringMatching(/open failure|Unable to bind/)));
    expect(reached).not.toHaveBeenCalled();
  });

  test('no SFTP, other subsystem, X11 or agent', async () => {
    const host = await Host.start();
    const key = readKey(newPrivateKey())!;
    const client = await host.connect({ agent: new Forger(key, (data) => key.sign(data)) });
    expect(await refusal((done) => client.sftp(done))).toMatch(/subsystem/);
    expect(await refusal((done) => client.subsys('netconf', done))).toMatch(/subsystem/);
    expect(await refusal((done) => client.shell({ x11: true }, done))).toMatch(/X11/);
    expect(await refusal((done) => client.shell(false, { agentForward: true } as object, done))).toMatch(
      /agent/,
    );
    // The refused sessions have given their places back.
    await host.settle();
    await (await Caller.open(host, client)).sees('Your name');
  });

  test.each(['ls', 'scores --reset --yes', 'scores; ls', 'replay host_key', 'constructor'])(
    'no %j',
    async (command) => {
      const host = await Host.start();
      expect(await host.run(command)).toEqual({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining('not a shell'),
      });
    },
  );

  test('no text of theirs becomes a path, markup or an escape sequence', async () => {
    const host = await Host.start();
    const alice = await host.player('Alice');
    const hostile = '../{red-fg}\x1b]0;title\x07\x1b[41m\u202e\r\n#9 forged\x9b2J';
    const env = { LANG: hostile, WONDERLAND_SAVES: hostile };
    const caller = await host.call(hostile, { key: host.keyOf('h'), pty: { term: hostile }, env });
    await caller.sees('Your name');
    await caller.press(KEY.enter);
    await caller.sees('Lobby');
    await caller.choose('Race', 'Start');
    await alice.choose('Lobby', '../{red-fg} #9 forged');
    expect(alice.text).toContain('Watching');
    for (const seen of [alice.raw, caller.raw, host.log.join()])
      expect(seen).not.toMatch(/title|\x1b\[41m|[\x07\x9b\u202e\n]/);
    expect(filesIn(host.saves).filter((file) => /red|forged/.test(file))).toEqual([]);
  });
});
