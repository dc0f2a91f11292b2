// The built program, with its own page.
import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import type { IncomingMessage } from 'node:http';
import https from 'node:https';
import path from 'node:path';
import { WebSocket } from 'ws';
import { until } from '../../support/emulator';
import { Pty } from '../../support/pty';
import { ROOT, scratchFolder } from '../../support/scratch';

const hasOpenssl = spawnSync('openssl', ['version']).status === 0;

test("only the server's bundle has the code for browsers, and none has the page's", () => {
  const dist = path.join(ROOT, 'dist');
  const bundlesWith = (text: string) =>
    fs
      .readdirSync(dist, { recursive: true, encoding: 'utf8' })
      .filter(
        (name) => name.endsWith('.js') && fs.readFileSync(path.join(dist, name), 'latin1').includes(text),
      );
  for (const text of ['Sec-WebSocket-Accept', 'Content-Security-Policy', 'SameSite', 'lean-qr'])
    expect([text, ...bundlesWith(text)]).toEqual([text, 'server.js']);
  expect(bundlesWith('xterm-helper-textarea')).toEqual(['page/page.js']);
});

(hasOpenssl ? test : test.skip)(
  'with a certificate, the page, the cookie and the socket have TLS',
  async () => {
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => path.join(scratchFolder(), name));
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=arcade -addext';
    execFileSync(
      'openssl',
      [...request.split(' '), 'subjectAltName=IP:127.0.0.1', '-out', cert, '-keyout', key],
      {
        stdio: 'ignore',
      },
    );
    const server = Pty.arcade(['serve', '--port', '0', '--web', '0', '--tls-cert', cert, '--tls-key', key]);
    await server.waitFor('Ctrl-C');
    const [origin] = /https:\/\/127\.0\.0\.1:\d+/.exec(server.text)!;
    const ca = fs.readFileSync(cert);

    const [page] = (await once(https.get(origin, { ca, agent: false }), 'response')) as [IncomingMessage];
    expect(String(Buffer.concat(await page.toArray()))).toContain('/page/page.js');
    const [header] = page.headers['set-cookie']!;
    expect(header).toMatch(/^__Host-wonderland=.*; HttpOnly; Secure; SameSite=Lax$/);

    const headers = { cookie: header.split(';')[0] };
    const socket = new WebSocket(`${origin.replace('http', 'ws')}/socket`, { ca, origin, headers });
    let heard = '';
    socket.on('message', (data) => (heard += data));
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'open', address: '/?plain' }));
    await until(() => heard.includes('This browser will remember you'));
    server.type('\x03');
    expect(await server.ended()).toBe(0);
    await until(() => heard.includes('"afterwards":"reconnect"'));
  },
);
