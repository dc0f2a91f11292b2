// A Jest setup file. Every test starts with the same dice, so it plays alike in every run, and a board that
// one test has solved serves the next. WONDERLAND_TEST_SEED gives each test dice of its own.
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

const seed = process.env.WONDERLAND_TEST_SEED;
beforeEach(() => fixDice(seed ? `${seed} ${expect.getState().currentTestName}` : 'every test'));
