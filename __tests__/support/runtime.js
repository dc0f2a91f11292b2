// Jest's module loader, except that a worker loads src/ and the packages once, for all of its test files. Jest alone would
// load, compile and optimise them again for every file, which costs more than running the tests.
// The tests and nearly all of their helpers are still loaded afresh, in each file's own sandbox.
const fs = require('node:fs');
const { createRequire, isBuiltin } = require('node:module');
const path = require('node:path');
const v8 = require('node:v8');
const { default: JestRuntime } = require('jest-runtime');

// Tests run much code, each part briefly, and leave no core free for the optimiser: with inlining it took a fifth of the time.
v8.setFlagsFromString('--no-turbo-inlining');
// Code that one test file has compiled stays for the next.
v8.setFlagsFromString('--no-flush-bytecode');

const SOURCE = path.join(__dirname, '..', '..', 'src') + path.sep;
/** Helpers that use none of Jest's globals, and gain from being kept. */
const SHARED_HELPERS = ['emulator', 'inline-workers'].map((name) => path.join(__dirname, name));

/** These calls reach only the modules inside the sandbox, so a test file that makes one gets its own copy of the source. */
const NEEDS_OWN_COPY =
  /\bjest\s*\.(mock|doMock|isolateModules|resetModules|useFakeTimers|spyOn\((global|console))/;

/** The sandbox borrows these globals, so that `instanceof`, `toEqual` and spies see the same ones as the source. */
const SHARED_GLOBALS =
  /^(process|Array|Boolean|Function|Number|Object|String|Date|Intl|Map|Set|\w*Error|(Float|Int|Uint)\d+Array)$/;

/** Jest's runner holds a file's tests, so it is loaded for each file. The packages that it uses are shared. */
const JEST_RUNNER = /jest-circus/;

const sourceMaps = new Map();
/** The runtime of the test file that is running. */
let current;

function compile(module, file) {
  const { code, sourceMapPath } = current.transformer.transform(file, {}, fs.readFileSync(file, 'utf8'));
  for (const maps of [sourceMaps, current.getSourceMaps()]) maps.set(file, sourceMapPath);
  module._compile(code, file);
}

const loadScript = require.extensions['.js'];
require.extensions['.js'] = (module, file) =>
  (current?.transformer.shouldTransform(file) && /node_modules/.test(file) ? compile : loadScript)(
    module,
    file,
  );
require.extensions['.ts'] = compile;

/**
 * Stands in for the AsyncLocalStorage in which Jest notes the running test. A real one hooks every promise, and Jest leaves
 * each file's enabled, so that all later files pay for it too. Tests that run one at a time need only the latest note.
 */
class LatestStore {
  getStore() {
    return this.store;
  }

  run(store, work) {
    const before = this.store;
    this.store = store;
    return Promise.resolve(work()).finally(() => (this.store = before));
  }
}

function isShared(from, name) {
  if (!name.startsWith('.')) return !isBuiltin(name) && name !== '@jest/globals';
  const file = path.resolve(path.dirname(from), name);
  return file.startsWith(SOURCE) || SHARED_HELPERS.includes(file);
}

module.exports = class Runtime extends JestRuntime {
  constructor(config, environment, resolver, transformer, cacheFS, coverage, testFile, globalConfig) {
    super(config, environment, resolver, transformer, cacheFS, coverage, testFile, globalConfig);
    current = this;
    this.transformer = transformer;
    // Jest replaces `process.exit` for each file, and never puts it back.
    this.exit = process.exit;
    const text = fs.readFileSync(testFile, 'utf8');
    this.concurrent = /\.concurrent\b/.test(text);
    this.shares = !coverage.collectCoverage && !NEEDS_OWN_COPY.test(text);
    if (!this.shares) return;
    for (const [file, map] of sourceMaps) this.getSourceMaps().set(file, map);
    for (const name of Object.getOwnPropertyNames(globalThis))
      if (SHARED_GLOBALS.test(name)) environment.global[name] = globalThis[name];
  }

  requireModuleOrMock(from, name) {
    if (this.shares && isShared(from, name)) return createRequire(from)(name);
    return super.requireModuleOrMock(from, name);
  }

  requireActual(from, name) {
    return this.shares && isShared(from, name) ? createRequire(from)(name) : super.requireActual(from, name);
  }

  requireInternalModule(from, name) {
    if (name === 'node:async_hooks' && !this.concurrent) return { AsyncLocalStorage: LatestStore };
    if (this.shares && JEST_RUNNER.test(from) && name && !path.isAbsolute(name) && isShared(from, name))
      return createRequire(from)(name);
    return super.requireInternalModule(from, name);
  }

  teardown() {
    super.teardown();
    process.exit = this.exit;
  }
};
