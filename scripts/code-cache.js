// Makes V8's code cache for the bundles in the given folder. The cache holds only functions that have run, so
// this first does what should be quick: opening the menu, the odds commands, and loading the server.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { PassThrough, Writable } = require('node:stream');

const root = path.join(__dirname, '..');
const folder = process.argv[2];
const { load, cacheFile } = require(path.join(folder, 'wonderland.js'));
const bundles = {
  arcade: load(folder, 'arcade'),
  odds: load(folder, 'odds'),
  server: load(folder, 'server'),
};

async function run(args, saves) {
  const stdin = Object.assign(new PassThrough(), { isTTY: true });
  let printed = '';
  const write = (chunk, _encoding, done) => {
    if (printed === '') stdin.write('\x03');
    printed += chunk;
    done();
  };
  const stdout = Object.assign(new Writable({ write }), { isTTY: true, columns: 80, rows: 24 });
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', WONDERLAND_SAVES: saves };
  const { exports: arcade } = bundles[args[0] === 'odds' ? 'odds' : 'arcade'];
  const status = await arcade.main(args, { stdin, stdout, stderr: process.stderr, env }, root);
  if (status !== 0 && status !== 130)
    throw new Error(`wonderland ${args.join(' ')} ended with status ${status}`);
  return printed;
}

function writeCache(name) {
  fs.writeFileSync(cacheFile(folder, name), bundles[name].script.createCachedData());
}

async function warmUp(scratch) {
  await run([], scratch);
  // Before the games below: all that a cache holds is read at every start.
  writeCache('arcade');
  for (const game of ['battle', 'gauntlet'])
    await run(['odds', game, path.join(root, 'hero.txt'), path.join(root, 'enemies.txt')], scratch);
  for (const game of ['race', 'quest']) {
    const [start] = (await run([game, '--json', '--seed', 'cache'], scratch)).split('\n');
    const board = path.join(scratch, `${game}.txt`);
    fs.writeFileSync(board, JSON.parse(start).board.join('\n'));
    await run(['odds', game, board], scratch);
  }
  writeCache('odds');
  writeCache('server');
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'wonderland-build-'));
warmUp(scratch).finally(() => fs.rmSync(scratch, { recursive: true, force: true }));
