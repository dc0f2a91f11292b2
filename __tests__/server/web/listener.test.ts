import { once } from 'node:events';
import { gunzipSync } from 'node:zlib';
import { WebSocket } from 'ws';
import { until } from '../../support/emulator';
import { scratchFolder } from '../../support/scratch';
import { Host } from '../support';
import { Browser, get, PAGE, portOf, roomOf, SCRIPT, webHost } from './support';

const PROXIED = { 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' };

/** Resolves to the HTTP status of the answer to a socket's request. */
function upgradeStatus(host: Host, headers: Record<string, string>, address = '/socket') {
  const socket = new WebSocket(`ws://127.0.0.1:${portOf(host)}${address}`, { headers });
  return new Promise((resolve) =>
    socket
      .on('error', () => undefined)
      .on('open', () => resolve(101))
      .on('unexpected-response', (_, response) => resolve(response.statusCode)),
  ).finally(() => socket.terminate());
}

test('without --web nothing listens for browsers, and there are no links', async () => {
  const { server } = await Host.start();
  expect(server.web).toBeUndefined();
  expect(server.services.rooms.addresses.room('BCDF').link).toBeUndefined();
});

test("links name this machine's port, or the public address", async () => {
  const [local, named] = [await webHost(), await webHost({}, { publicUrl: 'https://arcade.example.org' })];
  expect(local.server.services.rooms.addresses.room('BCDF').link).toBe(
    `http://127.0.0.1:${portOf(local)}/BCDF`,
  );
  expect(named.server.services.rooms.addresses.play('R2X').link).toBe('https://arcade.example.org/play/R2X');
});

test('a port in use, or a missing page or certificate, stops the start with the cause', async () => {
  const port = portOf(await webHost());
  await expect(webHost({}, { port })).rejects.toThrow('the port is in use; choose another with --web');
  await expect(webHost({}, { folder: scratchFolder() })).rejects.toThrow("Cannot read the page's files");
  await expect(webHost({}, { tls: { cert: 'none.pem', key: 'none.pem' } })).rejects.toThrow(/^none.pem: /);
  await expect(webHost({}, { tls: { cert: __filename, key: __filename } })).rejects.toThrow(
    'not a PEM certificate',
  );
});

test('every address of a session gives the same page, which may load only its own files and cannot be framed', async () => {
  const host = await webHost();
  for (const address of ['/', '/?plain', '/play/R2X', '/BCDF', '/BCDF/screen', '/?<script>']) {
    const { status, text, headers } = await get(host, address);
    expect([status, text]).toEqual([200, PAGE]);
    expect(headers).toMatchObject({ 'x-frame-options': 'DENY', 'cache-control': 'no-store' });
    expect(headers['content-security-policy']).toBe(
      "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
        `script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://127.0.0.1:${portOf(host)}`,
    );
  }
});

test('a file is compressed for a client that can take that, and sent only once', async () => {
  const host = await webHost();
  expect((await get(host, '/page/page.js')).text).toBe(SCRIPT);
  const { body, headers } = await get(host, '/page/page.js', { 'accept-encoding': 'gzip, deflate' });
  expect(gunzipSync(body).toString()).toBe(SCRIPT);
  expect(headers['content-type']).toMatch(/^text\/javascript/);
  expect(headers['set-cookie']).toBeUndefined();
  expect((await get(host, '/page/page.js', { 'if-none-match': headers.etag })).status).toBe(304);
});

test('only the bundled files are served, and a path is never sent back', async () => {
  const host = await webHost();
  for (const address of ['/page/../package.json', '/page/%2e%2e/x', '/page/index.html', '/<b>bold</b>']) {
    const { status, headers, text } = await get(host, address);
    expect([status, headers['content-type']]).toEqual([404, 'text/plain; charset=utf-8']);
    expect(text).toMatch(/^The arcade has no such page\.[^<]*$/);
  }
  expect((await get(host, '/', {}, 'POST')).status).toBe(405);
});

test("a stranger's host name or forwarding is refused, for the page and for the socket", async () => {
  const host = await webHost();
  expect(await get(host, '/', { host: 'example.org' })).toMatchObject({ status: 421 });
  expect(await upgradeStatus(host, { host: 'example.org', origin: 'http://example.org' })).toBe(421);
  expect(await get(host, '/', PROXIED)).toMatchObject({
    status: 403,
    text: expect.stringContaining('--trust-proxy'),
  });
  expect(await upgradeStatus(host, PROXIED)).toBe(403);
});

test('a socket is only for pages of the same origin', async () => {
  const host = await webHost();
  const port = portOf(host);
  for (const origin of [
    'http://example.org',
    'null',
    `http://127.0.0.1:${port + 1}`,
    `https://127.0.0.1:${port}`,
  ])
    expect(await upgradeStatus(host, { origin })).toBe(403);
  expect(await upgradeStatus(host, { origin: `http://127.0.0.1:${port}` }, '/')).toBe(404);
  expect(await upgradeStatus(host, { origin: `http://127.0.0.1:${port}` })).toBe(101);
});

test("behind a proxy the cookie is Secure, and the limits go by the visitor's address", async () => {
  const host = await webHost(
    { maxPerAddress: 1 },
    { trustProxy: '127.0.0.1', publicUrl: 'https://arcade.example.org' },
  );
  const headers = { ...PROXIED, origin: 'https://arcade.example.org' };
  expect((await get(host, '/', PROXIED)).headers['set-cookie']![0]).toMatch(/^__Host-wonderland=.*; Secure/);
  await new Browser(host, headers).named('Alice');
  expect((await host.command('who')).stdout).toMatch(/Alice .*203\.0\.113\.9/);
  expect(await (await new Browser(host, headers).open()).ends()).toEqual({
    afterwards: 'refused',
    text: 'The arcade takes 1 connection from one address. Close one and try again.',
  });
  await new Browser(host, { ...headers, 'x-forwarded-for': '203.0.113.10' }).named('Bill');
});

test('a class of 40 behind one address is in one room, under the default limits', async () => {
  const host = await webHost({ limitLoopback: true });
  const { room, code } = await roomOf(host);
  await Promise.all(
    Array.from({ length: 39 }, async (_, pupil) => {
      const tab = await new Browser(host).open(`/${code}?plain`);
      tab.socket.send(Buffer.from(`Pupil ${pupil}\n`));
    }),
  );
  await until(() => room.roster.people.length === 40);
});

test('a socket that never opens a session has the time of a login', async () => {
  const host = await webHost({ loginTimeout: 5 });
  const socket = new WebSocket(`ws://127.0.0.1:${portOf(host)}/socket`);
  await once(socket, 'open');
  await Promise.all([once(socket, 'close'), host.wait(5000)]);
  await host.logged(/refused: no login within 5 seconds/);
});
