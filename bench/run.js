// Runs every bench/*.bench.ts, or those named as arguments, each in a process of its own. Fails on a missed target.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { spawnSync } = require('node:child_process');
const esbuild = require('esbuild');

const root = path.join(__dirname, '..');
const all = fs.readdirSync(__dirname).flatMap((file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? []);
// The soak takes an hour, so it runs only by name.
const wanted = process.argv.length > 2 ? process.argv.slice(2) : all.filter((name) => name !== 'soak');
const unknown = wanted.find((name) => !all.includes(name));
if (unknown) {
  console.error(`No benchmark "${unknown}". There are: ${all.join(', ')}.`);
  process.exit(2);
}

// Where this is set, it adds more to every start of Node than the arcade does, and flatters every ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
console.log(`Node ${process.version}, ${os.availableParallelism()} cores of ${os.cpus()[0]?.model}`);
const missed = wanted.filter((name) => {
  const outfile = path.join(root, 'node_modules', '.bench', `${name}.js`);
  const entryPoints = [path.join(__dirname, `${name}.bench.ts`)];
  esbuild.buildSync({
    entryPoints,
    outfile,
    bundle: true,
    platform: 'node',
    packages: 'external',
    supported: { 'dynamic-import': false },
  });
  console.log(`\n${name}`);
  return (
    spawnSync(process.execPath, ['--expose-gc', outfile], { cwd: root, env, stdio: 'inherit' }).status !== 0
  );
});
console.log(missed.length > 0 ? `\nMissed: ${missed.join(', ')}` : '\nEvery target is met.');
process.exitCode = missed.length > 0 ? 1 : 0;
