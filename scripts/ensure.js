// Installs and builds whatever is missing or out of date, and does nothing otherwise. It needs only Node.
const fs = require('node:fs');
const path = require('node:path');
const { createHash } = require('node:crypto');
const { spawnSync } = require('node:child_process');

const root = path.join(__dirname, '..');
const inRoot = (...parts) => path.join(root, ...parts);
const BUILD_STAMP = inRoot('dist', '.stamp');

function readOrNothing(file) {
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined;
}

function run(command, args, env = process.env) {
  // Standard output is left to the game, which may be printing JSON.
  const shell = command === 'npm' && process.platform === 'win32';
  const { status, error } = spawnSync(command, args, { cwd: root, env, shell, stdio: ['ignore', 2, 2] });
  if (error) console.error(`Cannot run ${command}: ${error.code}`);
  if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
  const { packages } = JSON.parse(readOrNothing(inRoot('package-lock.json')));
  return Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every((name) => {
    const manifest = readOrNothing(inRoot('node_modules', name, 'package.json'));
    return (
      manifest !== undefined && JSON.parse(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

function install() {
  console.error('Installing the dependencies...');
  // Inside `npm install -g`, these would send the build's own tools to the global folder.
  const outer = /^npm_config_(global|location|prefix|local_prefix|global_prefix|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'], env);
}

/** Changes whenever the build's result would. */
function fingerprint() {
  const sources = fs
    .readdirSync(inRoot('src'), { recursive: true })
    .filter((file) => /\.(ts|html|css|svg)$/.test(file));
  const files = [
    ...sources.sort().map((file) => path.join('src', file)),
    'package.json',
    'package-lock.json',
    'scripts/build.js',
    'scripts/code-cache.js',
  ];
  const hash = createHash('sha256').update(process.version);
  for (const file of files) hash.update(file).update(fs.readFileSync(inRoot(file)));
  return hash.digest('hex');
}

if (!isInstalled()) install();
const wanted = fingerprint();
const built = readOrNothing(BUILD_STAMP) === wanted && fs.existsSync(inRoot('dist', 'wonderland.js'));
if (!built || process.argv.includes('--rebuild')) {
  console.error('Building...');
  run(process.execPath, [inRoot('scripts', 'build.js')]);
  fs.writeFileSync(BUILD_STAMP, wanted);
}
