// Jest's module loader, except that a worker loads src/ and the packages once, for all of its test files. Jest alone would
// load, compile and optimise them again for every file, which costs more than running the tests.
// Everything in __tests__/ is still loaded afresh, in the file's own sandbox.
const asyncHooks = require('node:async_hooks');
const fs = require('node:fs');
const { createRequire, isBuiltin } = require('node:module');
const path = require('node:path');
const { default: JestRuntime } = require('jest-runtime');

const SOURCE = path.join(__dirname, '..', '..', 'src') + path.sep;

/** These calls reach only the modules inside the sandbox, so a test file that makes one gets its own copy of the source. */
const NEEDS_OWN_COPY =
  /\bjest\s*\.(mock|doMock|isolateModules|resetModules|useFakeTimers|spyOn\((global|console))/;

/** The sandbox borrows these globals, so that `instanceof`, `toEqual` and spies see the same ones as the source. */
const SHARED_GLOBALS = /^(process|Date|Intl|Map|Set|\w*Error|(Float|Int|Uint)\d+Array)$/;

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

// Jest makes an AsyncLocalStorage for each test file and never disables it, so every promise would pay for all earlier files.
const storages = [];

class AsyncLocalStorage extends asyncHooks.AsyncLocalStorage {
  constructor() {
    super();
    storages.push(this);
  }
}

function isShared(from, name) {
  if (name.startsWith('.')) return path.resolve(path.dirname(from), name).startsWith(SOURCE);
  return !isBuiltin(name) && !/^(@jest\/|expect$)/.test(name);
}

module.exports = class Runtime extends JestRuntime {
  constructor(config, environment, resolver, transformer, cacheFS, coverage, testFile, globalConfig) {
    super(config, environment, resolver, transformer, cacheFS, coverage, testFile, globalConfig);
    current = this;
    this.transformer = transformer;
    // Jest replaces `process.exit` for each file, and never puts it back.
    this.exit = process.exit;
    this.shares = !coverage.collectCoverage && !NEEDS_OWN_COPY.test(fs.readFileSync(testFile, 'utf8'));
    if (!this.shares) return;
    for (const [file, map] of sourceMaps) this.getSourceMaps().set(file, map);
    for (const name of Object.getOwnPropertyNames(globalThis))
      if (SHARED_GLOBALS.test(name)) environment.global[name] = globalThis[name];
  }

  requireModuleOrMock(from, name) {
    if (this.shares && isShared(from, name)) return createRequire(from)(name);
    return super.requireModuleOrMock(from, name);
  }

  requireInternalModule(from, name) {
    if (name === 'node:async_hooks') return { ...asyncHooks, AsyncLocalStorage };
    return super.requireInternalModule(from, name);
  }

  teardown() {
    super.teardown();
    for (const storage of storages.splice(0)) storage.disable();
    process.exit = this.exit;
  }
};
