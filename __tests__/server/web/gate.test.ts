import os from 'node:os';
import { Gate } from '../../../src/server/web/gate';

// No request is sent here: the addresses are only arguments.
const host = 'localhost:8080';
const TLS = { tls: { cert: 'cert.pem', key: 'key.pem' } };
const forwarded = { host, 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' };

describe('plain HTTP', () => {
  test.each([
    '127.0.0.1',
    '10.1.2.3',
    '172.31.0.1',
    '192.168.1.9',
    '169.254.3.4',
    '::1',
    'fd12::1',
    'fe80::1%eth0',
  ])('is served to %s', (address) =>
    expect(new Gate({}).admit(address, { host })).toMatchObject({ address, secure: false }),
  );

  test.each(['203.0.113.9', '172.32.0.1', '100.64.0.1', '2001:db8::1', 'unknown'])(
    'is refused to %s',
    (address) => {
      expect(() => new Gate({}).admit(address, { host })).toThrow(/needs TLS.*--tls-cert.*--trust-proxy/);
      expect(new Gate(TLS).admit(address, { host })).toEqual({
        address,
        secure: true,
        origins: [`https://${host}`],
      });
    },
  );
});

describe('a proxy', () => {
  const gate = new Gate({ trustProxy: '10.0.0.2' });

  test.each(['forwarded', 'x-forwarded-for', 'x-forwarded-proto', 'x-forwarded-host', 'x-real-ip'])(
    'that is not trusted is known by %s, and told the flag',
    (header) => {
      for (const each of [gate, new Gate({}), new Gate(TLS)])
        expect(() => each.admit('127.0.0.1', { host, [header]: 'x' })).toThrow('--trust-proxy');
    },
  );

  test('is believed only for the address that it has added itself', () => {
    const headers = { ...forwarded, 'x-forwarded-for': '127.0.0.1, ::ffff:203.0.113.9' };
    expect(gate.admit('10.0.0.2', headers)).toMatchObject({ address: '203.0.113.9', secure: true });
  });

  test.each([undefined, 'http', 'https, http'])('must say https, not %s', (proto) => {
    expect(() => gate.admit('10.0.0.2', { ...forwarded, 'x-forwarded-proto': proto })).toThrow(
      'X-Forwarded-Proto',
    );
  });

  test.each([undefined, 'unknown'])('must give an address, not %s', (address) => {
    expect(() => gate.admit('10.0.0.2', { ...forwarded, 'x-forwarded-for': address })).toThrow(
      'X-Forwarded-For',
    );
  });

  test('is known however its IPv6 address is spelled', () => {
    expect(new Gate({ trustProxy: '0:0:0:0:0:0:0:1' }).admit('::1', forwarded).secure).toBe(true);
  });
});

describe('host names', () => {
  const gate = new Gate({ publicUrl: 'https://arcade.example.org' }, 'Ssh.Example.org');

  test.each([
    'localhost',
    '192.168.1.5:8080',
    '[::1]:8080',
    os.hostname(),
    'ARCADE.example.org',
    'ssh.example.org:80',
  ])('%s is served', (name) =>
    expect(gate.admit('127.0.0.1', { host: name }).origins).toContain('https://arcade.example.org'),
  );

  test.each([undefined, '', 'example.org', 'localhost.example.org', '127.0.0.1.example.org', 'a b', '<b>'])(
    '%s is refused',
    (name) => expect(() => gate.admit('127.0.0.1', { host: name })).toThrow('--public-url'),
  );
});
