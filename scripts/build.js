// Bundles the arcade into dist/. Loading one file instead of hundreds is most of what makes it start at once.
const fs = require('node:fs');
const path = require('node:path');
const { execFileSync } = require('node:child_process');
const esbuild = require('esbuild');

const root = path.join(__dirname, '..');
const dist = path.join(root, 'dist');

// blessed-contrib's gauge is needed for the first frame. It asks for all of blessed and for a canvas with a matrix
// library, and is given the few widgets that are used, and a canvas that loads when a chart makes one.
const CONTRIB_IMPORTS = {
  blessed: ['Node', 'Box', 'list', 'screen']
    .map((name) => `exports.${name} = require('blessed/lib/widgets/${name.toLowerCase()}');`)
    .join(''),
  'drawille-canvas-blessed-contrib': `exports.Canvas = function (...args) {
    return new (require('drawille-canvas-blessed-contrib').Canvas)(...args);
  };`,
};
const leanContrib = {
  name: 'lean-contrib',
  setup(build) {
    build.onResolve({ filter: /^(blessed|drawille-canvas-blessed-contrib)$/ }, ({ path, importer }) =>
      /[\\/]blessed-contrib[\\/]lib[\\/]/.test(importer) ? { path, namespace: 'lean' } : undefined,
    );
    // blessed's unicode.js asks for all of blessed too, to find the screen's tab size.
    build.onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
      /[\\/]blessed[\\/]lib[\\/]unicode\.js$/.test(importer)
        ? { path: 'blessed', namespace: 'lean' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'lean' }, ({ path }) => ({
      contents: CONTRIB_IMPORTS[path],
      resolveDir: root,
    }));
  },
};

// any-ascii's table is twice the size of the rest of `odds`, and only ASCII output needs it.
const asciiOnDemand = {
  name: 'ascii-on-demand',
  setup(build) {
    build.onLoad({ filter: /any-ascii\.js$/ }, () => ({
      contents: "export default (text) => require('./ascii.js').default(text);",
    }));
  },
};

// commander and blessed ask for child_process at once and all but never use it. Loading it takes a millisecond.
const childProcessOnDemand = {
  name: 'child-process-on-demand',
  setup(build) {
    build.onResolve({ filter: /^(node:)?child_process$/ }, ({ path, importer }) =>
      /[\\/]node_modules[\\/](commander|blessed)[\\/]/.test(importer)
        ? { path, namespace: 'on-demand' }
        : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'on-demand' }, () => ({
      contents: "module.exports = new Proxy({}, { get: (_, name) => require('node:child_process')[name] });",
    }));
  },
};

// ssh2 has a native part, and piscina starts threads from its own files.
// Only the server needs unhomoglyph's table.
const EXTERNAL = ['ssh2', 'unhomoglyph', 'piscina', 'iconv-lite', 'pngjs'];
// A game's index loads these parts on demand, under the same names in every game.
const UNUSED_BY_SOLVERS = ['./definition', './menu', './view', './command'];
const UNUSED_BY_ODDS = [...UNUSED_BY_SOLVERS, './worker', './commands/*'];

function bundle(outdir, entryPoints, external = [], plugins = []) {
  return esbuild.build({
    absWorkingDir: root,
    entryPoints,
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    // The bundle runs as a vm.Script, where only require() can load a module.
    supported: { 'dynamic-import': false },
    external: [...EXTERNAL, ...external],
    plugins: [leanContrib, childProcessOnDemand, ...plugins],
    // Not the project's tsconfig: its strict mode would be forced on the bundled libraries too.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    metafile: true,
    logLevel: 'error',
  });
}

function bundlePage(outdir) {
  return esbuild.build({
    absWorkingDir: root,
    entryPoints: ['main.ts', 'page.css', 'index.html', 'icon.svg'].map((file) => ({
      in: `src/page/${file}`,
      out: file === 'main.ts' ? 'page' : path.parse(file).name,
    })),
    loader: { '.html': 'copy', '.svg': 'copy' },
    external: ['/page/*'],
    outdir,
    bundle: true,
    // A school's tablets can be years behind.
    target: ['chrome100', 'firefox100', 'safari15'],
    minify: true,
    legalComments: 'none',
    metafile: true,
    logLevel: 'error',
  });
}

function licenceNotices(...builds) {
  const folders = builds
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .map((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]);
  return [...new Set(folders.filter(Boolean))].sort().map((name) => {
    const folder = path.join(root, name);
    const manifest = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
    const file = fs.readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    const text = file ? fs.readFileSync(path.join(folder, file), 'utf8') : `Licence: ${manifest.license}\n`;
    return `== ${manifest.name} ${manifest.version} ==\n${text}`;
  });
}

// The launcher reads a bundle as Latin-1, and esbuild escapes other characters everywhere but in regular expressions.
function escapeBeyondAscii(file) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(/[\u0080-\uffff]/g, escaped));
}

// The launcher runs a bundle as a function. Wrapping it there would copy all of it at every start.
function wrapInFunction(file) {
  fs.writeFileSync(file, `(function (module, require, __dirname) {${fs.readFileSync(file, 'utf8')}\n})`);
}

function moveIn(from, to) {
  const files = fs.readdirSync(from);
  fs.mkdirSync(to, { recursive: true });
  for (const file of fs.readdirSync(to)) {
    // V8 checks a cache only against the length of the source, so an old one must not outlive it.
    if (file.endsWith('.cache') || !files.includes(file))
      fs.rmSync(path.join(to, file), { force: true, recursive: true });
  }
  for (const file of files) {
    const move = fs.statSync(path.join(from, file)).isDirectory() ? moveIn : fs.renameSync;
    move(path.join(from, file), path.join(to, file));
  }
}

async function build(staging) {
  const entries = {
    wonderland: 'src/cli/launcher.ts',
    arcade: 'src/cli/main.ts',
    server: 'src/cli/server-worker.ts',
  };
  const arcade = await bundle(staging, entries, ['./ascii.js'], [asciiOnDemand]);
  await bundle(staging, { worker: 'src/cli/worker.ts', 'campaign-worker': 'src/cli/campaign-worker.ts' }, [
    ...UNUSED_BY_SOLVERS,
    './odds',
  ]);
  await bundle(staging, { 'save-worker': 'src/cli/save-worker.ts' });
  // `odds` is over sooner than the whole arcade would load, so it gets the same program without the rest.
  await bundle(
    staging,
    { odds: 'src/cli/main.ts' },
    ['chance', './ascii.js', ...UNUSED_BY_ODDS],
    [asciiOnDemand],
  );
  await bundle(staging, { ascii: 'any-ascii' });
  for (const file of ['arcade.js', 'odds.js', 'server.js']) wrapInFunction(path.join(staging, file));
  for (const file of fs.readdirSync(staging)) escapeBeyondAscii(path.join(staging, file));
  const page = await bundlePage(path.join(staging, 'page'));
  fs.writeFileSync(path.join(staging, 'LICENSES.txt'), licenceNotices(arcade, page).join('\n'));
  fs.chmodSync(path.join(staging, 'wonderland.js'), 0o755);
  execFileSync(process.execPath, [path.join(__dirname, 'code-cache.js'), staging], { stdio: 'inherit' });
  moveIn(staging, dist);
}

// Built aside and moved in file by file, so a game that is starting never meets half a file.
const staging = fs.mkdtempSync(path.join(root, 'node_modules', '.build-'));
build(staging).finally(() => fs.rmSync(staging, { recursive: true, force: true }));
