// The built `serve`, whose server runs on a thread of its own.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { until } from '../../support/emulator';
import { BIN, Pty, testEnvironment } from '../../support/pty';
import { scratchFolder } from '../../support/scratch';

const read = (file: string) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : '');
const portIn = (text: string) => Number(/ssh -p (\d+)/.exec(text)![1]);
const knock = (port: number) => net.connect(port, '127.0.0.1').on('error', () => undefined);

function status(saves: string) {
  const args = [BIN, 'host', 'status', '--json'];
  return JSON.parse(execFileSync(process.execPath, args, { env: testEnvironment(saves), encoding: 'utf8' }));
}

/** Runs `code` on the thread that accepts a client, when the first client connects. */
async function serveWith(code: string) {
  const preload = path.join(scratchFolder(), 'preload.js');
  fs.writeFileSync(
    preload,
    `require('node:diagnostics_channel').subscribe('net.server.socket', () => { ${code} });`,
  );
  const server = new Pty(process.execPath, ['--require', preload, BIN, 'serve', '--port', '0'], {
    columns: 200,
  });
  await server.waitFor('Ctrl-C');
  return { server, client: knock(portIn(server.text)) };
}

test('the sessions have a large young generation, with no flag', async () => {
  const limits = "require('node:worker_threads').resourceLimits";
  const { server } = await serveWith(`console.log('young', ${limits}.maxYoungGenerationSizeMb);`);
  await server.waitFor('young 96');
});

(process.platform === 'linux' ? test : test.skip)(
  "V8's helpers give way, and no later thread does",
  async () => {
    const { server } = await serveWith(`
    const { getPriority } = require('node:os');
    const threads = require('node:fs').readdirSync('/proc/self/task').map(Number).sort((a, b) => a - b);
    console.log('lowered', threads.map((thread) => Number(getPriority(thread) > getPriority())).join(''), 'end');`);
    await server.waitFor(' end');
    // The main thread, the helpers, and then the sessions' thread and at least 16 for the disk.
    expect(server.text).toMatch(/lowered 01{4,8}0{17,} end/);
  },
);

test('a stray error is logged and stops nothing, and a stop is the last line of the log', async () => {
  const { server, client } = await serveWith("setImmediate(() => { throw new Error('stray'); });");
  await server.waitFor('A fault in the arcade: Error: stray');
  client.resume();
  server.type('\x03');
  expect(await server.ended()).toBe(0);
  expect(server.raw).toMatch(/Z #1 \S+ refused: the server stopped\r\n\S+Z stopped\r\n$/);
});

test("the death of the server's thread is logged, and the process fails", async () => {
  const { server } = await serveWith('process.exit(7);');
  expect(await server.ended()).toBe(1);
  expect(server.text).toMatch(/Z the server's thread died: worker exited with code: 7\nWonderland crashed/);
});

test('closing its terminal stops the server in good order', async () => {
  const server = Pty.arcade(['serve', '--port', '0']);
  await server.waitFor('Ctrl-C');
  server.hangUp();
  await server.ended();
  expect(fs.existsSync(path.join(server.saves, 'control', 'socket'))).toBe(false);
});

test('under nohup the server outlives its terminal', async () => {
  const saves = scratchFolder();
  const log = path.join(scratchFolder(), 'log');
  const shell = new Pty('sh', ['-c', `nohup "$NODE" "$BIN" serve --port 0 > '${log}' & wait`], { saves });
  await until(() => read(log).includes('Ctrl-C'));
  const { pid } = status(saves);
  try {
    shell.hangUp();
    await shell.ended();
    process.kill(pid, 'SIGHUP');
    expect(status(saves)).toMatchObject({ running: true, pid });
  } finally {
    process.kill(pid, 'SIGTERM');
  }
  await until(() => read(log).endsWith(' stopped\n'));
});
