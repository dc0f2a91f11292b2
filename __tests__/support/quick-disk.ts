// A Jest setup file. In scratch folders the files are real and each call still ends in a later turn, but it is made
// on this thread and nothing is flushed: trips to Node's thread pool took more time than all the rest of the tests.
// Spawned programs and `test:slow-disk` use Node's own calls.
import fs from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { QUICK_MARK } from './scratch-place';

const files: any = fs.promises;
// All test files of one worker share the module.
const real = (files[Symbol.for('original')] ??= { ...files });

function later(call: (...args: any[]) => unknown) {
  return (...args: unknown[]) => nextTurn().then(() => call(...args));
}

const FOLDER = fs.constants.O_RDONLY | fs.constants.O_DIRECTORY;

function create(file: string, flags: string | number, mode?: number) {
  const descriptor = fs.openSync(file, flags, mode);
  return {
    writeFile: later((text) => fs.writeFileSync(descriptor, text)),
    sync: later(() => undefined),
    close: later(() => fs.closeSync(descriptor)),
  };
}

/** ext4 flushes a file that is renamed over another, but not one that takes a free name. */
function rename(from: string, to: string) {
  if ([from, to].every((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile())) fs.unlinkSync(to);
  fs.renameSync(from, to);
}

const { readFileSync: readFile, unlinkSync: unlink, statSync: stat } = fs;
const { readdirSync: readdir, mkdirSync: mkdir } = fs;

for (const [name, call] of Object.entries({ open: create, rename, readFile, unlink, stat, readdir, mkdir })) {
  const quick = later(call);
  files[name] = (file, ...rest) => {
    const suits =
      String(file).includes(QUICK_MARK) && (name !== 'open' || rest[0] === 'wx' || rest[0] === FOLDER);
    return (suits ? quick : real[name])(file, ...rest);
  };
}
