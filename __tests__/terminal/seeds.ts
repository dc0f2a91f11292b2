import { createHash } from 'node:crypto';

afterEach(() => jest.restoreAllMocks());

/** Makes the games of this test the same at every run. Unlike `--seed`, it leaves them ranked and all different. */
export function fixSeeds(text: string) {
  let draws = 0;
  jest.spyOn(crypto, 'getRandomValues').mockImplementation((array: any) => {
    array.set(createHash('shake256', { outputLength: array.length }).update(`${text} ${draws++}`).digest());
    return array;
  });
}
