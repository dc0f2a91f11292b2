import { afterFailure, worse, type Saving } from '../../../src/engine/saving/state';

const cause = 'the disk is full';
const ranked = { step: 3, unranked: null, claimed: true };
const STATES = {
  unwritten: { is: 'unwritten' },
  ranked: { is: 'saved', save: ranked },
  unranked: { is: 'saved', save: { ...ranked, unranked: 'hint' } },
  behind: { is: 'behind', cause, save: ranked },
  blocked: { is: 'blocked', cause, save: ranked },
} satisfies Record<string, Saving>;

test.each<[keyof typeof STATES, object, Saving['is']]>([
  ['ranked', {}, 'behind'],
  ['ranked', { decision: true }, 'blocked'],
  ['behind', { decision: true }, 'blocked'],
  ['blocked', {}, 'blocked'],
  ['unranked', { decision: true }, 'behind'],
  ['unwritten', { decision: true }, 'behind'],
  ['unwritten', { decision: true, leftBehind: ranked }, 'blocked'],
  ['ranked', { retryable: false }, 'refused'],
  ['ranked', { decision: true, retryable: false }, 'blocked'],
  ['blocked', { decision: true, replayStored: true }, 'finishing'],
])('from %s, a failed write with %j leads to %s', (from, write, to) => {
  const failure = { cause, decision: false, retryable: true, replayStored: false, ...write };
  expect(afterFailure(STATES[from], failure)).toMatchObject({ is: to, cause });
});

test("a duel waits if either player's save is blocked, and is saved though a guest has no save", () => {
  expect([STATES.ranked, STATES.blocked, STATES.behind].reduce(worse).is).toBe('blocked');
  expect(worse(STATES.unwritten, STATES.ranked).is).toBe('saved');
});
