// A Jest setup file. A game without a seed gets one that follows from the test's name, so it plays alike in every run.
import { createHash } from 'node:crypto';

const SALT = process.env.WONDERLAND_TEST_SEED ?? '';

let testName = '';
let draws = 0;

beforeEach(() => {
  testName = expect.getState().currentTestName ?? '';
  draws = 0;
});

function mockRandomHex(bytes: number) {
  return createHash('shake256', { outputLength: bytes })
    .update(JSON.stringify([SALT, testName, draws++]))
    .digest('hex');
}

jest.mock('../../src/storage/random', () => ({ randomHex: mockRandomHex }));
