// Visits the arcade at the given address as a browser would: the page, each file that it names, and a session.
const assert = require('node:assert');
const { on, once } = require('node:events');
const { WebSocket } = require('ws');

const PATIENCE_MS = 120_000;

async function visit(origin) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const page = await fetch(origin, { signal });
  const files = (await page.text()).match(/\/page\/[\w.]+/g) ?? [];
  assert(files.includes('/page/page.js'), 'The page names no script.');
  for (const file of files) {
    const response = await fetch(origin + file, { signal });
    assert(response.ok && (await response.text()), `${file} is not served.`);
  }
  const [cookie] = page.headers.get('set-cookie').split(';');
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/socket`, { origin, headers: { cookie } });
  await once(socket, 'open', { signal });
  socket.send(JSON.stringify({ type: 'open', address: '/', size: { columns: 80, rows: 24 } }));
  for await (const [data] of on(socket, 'message', { signal })) if (data.includes('Welcome')) break;
  socket.close();
}

// A socket that closes early leaves nothing to wait for, and Node would exit with success.
process.exitCode = 1;
visit(process.argv[2]).then(() => (process.exitCode = 0), console.error);
