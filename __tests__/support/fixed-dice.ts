// A Jest setup file. A game without a seed gets one that follows from the test's name, so it plays alike in every run.
import { createHash } from 'node:crypto';

let source = '';
let draws = 0;

/** For a test that needs certain things to happen. Unlike `--seed`, it leaves games ranked and all different. */
export function fixDice(text: string) {
  source = text;
  draws = 0;
}

function randomHex(bytes: number) {
  return createHash('shake256', { outputLength: bytes }).update(`${source} ${draws++}`).digest('hex');
}

// Not a spy, which `jest.restoreAllMocks` would undo.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- An import gives a read-only copy.
Object.assign(require('../../src/storage/random'), { randomHex });

beforeEach(() => fixDice(`${process.env.WONDERLAND_TEST_SEED ?? ''} ${expect.getState().currentTestName}`));
