#!/usr/bin/env node
// The executable. It runs a bundle with V8's code cache from the build, which spares parsing that bundle at every start.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import type * as Arcade from './main';
import type * as Server from './server-worker';

/** A cache suits only the Node that made it. Without one, the bundle is simply compiled. */
export function cacheFile(folder: string, bundle: string): string {
  return path.join(folder, `${bundle}-${process.version}-${process.platform}-${process.arch}.cache`);
}

function readCache(folder: string, bundle: string): Buffer | undefined {
  try {
    return readFileSync(cacheFile(folder, bundle));
  } catch {
    return undefined;
  }
}

export function load<Exports = typeof Arcade>(
  folder: string,
  bundle = process.argv[2] === 'odds' ? 'odds' : 'arcade',
): { exports: Exports; script: Script } {
  // The bundle is pure ASCII, and latin1 is the quickest way to read that.
  const source = readFileSync(path.join(folder, `${bundle}.js`), 'latin1');
  const script = new Script(source, { filename: `${bundle}.js`, cachedData: readCache(folder, bundle) });
  const loaded = { exports: {} };
  (script.runInThisContext() as (...parts: unknown[]) => void)(loaded, require, folder);
  return { exports: loaded.exports as Exports, script };
}

/** What piscina calls on the server's thread. */
export function runServer(job: Server.ServerJob): Promise<number> {
  return load<typeof Server>(__dirname, 'server').exports.serve(job);
}

if (require.main === module) void load(__dirname).exports.runProcess(path.dirname(__dirname));
