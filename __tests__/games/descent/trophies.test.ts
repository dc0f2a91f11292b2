import { foeNames } from '../../../src/games/common/puzzle/deal/traits';
import { dealDescent } from '../../../src/games/descent/deal';
import { LAYOUTS } from '../../../src/games/descent/deal/floor';
import { featsOf, foesBeaten, trophyLines, winningCharms } from '../../../src/games/descent/trophies';
import type { HistoryEntry } from '../../../src/storage/history';

const entry = (result: object, unranked: string | null = null) =>
  ({
    game: 'descent',
    unranked,
    result: { hero: 'alice', level: 'beginner', won: false, ...result },
  }) as HistoryEntry;
const won = { won: true, floors: 6 };

/** Newest first. */
const ENTRIES = [
  entry({ ...won, hero: 'knight', charms: 'crown, hat', beaten: 'Snark' }, 'auto'),
  entry({ hero: 'rabbit', level: 'expert', floors: 3, charms: 'watch, key', beaten: 'Lion, Retired Foe' }),
  entry({ ...won, charms: 'cake, grin', beaten: 'Dormouse, Lion' }, 'code'),
  entry({ ...won, charms: 'cake, tarts', beaten: 'Lion' }),
  entry({ floors: 0, charms: '', beaten: '' }),
];
const held = (trophies: { name: string; times: number }[]) =>
  trophies.filter(({ times }) => times > 0).map(({ name, times }) => `${name} ${times}`);

test('the grid counts wins by hero and level, and automatic play earns nothing', () => {
  expect(featsOf(ENTRIES, { hero: 'alice', level: 'beginner' })).toMatchObject({
    played: 3,
    wins: 2,
    deepest: 6,
  });
  expect(featsOf(ENTRIES, { hero: 'rabbit', level: 'expert' })).toMatchObject({
    played: 1,
    wins: 0,
    deepest: 3,
  });
  expect(featsOf(ENTRIES, { hero: 'rabbit', level: 'beginner' }).played).toBe(0);
  expect(featsOf(ENTRIES, { hero: 'knight', level: 'beginner' }).played).toBe(0);
});

test('a foe counts in any descent, the newest catch first, and a charm only in a won one', () => {
  expect(held(foesBeaten(ENTRIES))).toEqual(['Retired Foe 1', 'Dormouse 1', 'Lion 3']);
  expect(held(winningCharms(ENTRIES))).toEqual(['cake 2', 'grin 1', 'tarts 1']);
});

test('the collection has a place for every foe that is dealt, and none for a size of guard that is not', () => {
  const sizes = [...new Set(LAYOUTS.flatMap(({ sizes }) => sizes))];
  expect(foesBeaten([]).map(({ name }) => name)).toEqual(foeNames(sizes));
  const dealt = dealDescent('alice', '0123456789').flatMap(({ guards, boss }) => [...guards, boss]);
  expect(foesBeaten([]).map(({ name }) => name)).toEqual(
    expect.arrayContaining(dealt.map(({ name }) => name)),
  );
});

test('plain mode tells the same', () => {
  expect(trophyLines([])).toEqual([]);
  expect(trophyLines(ENTRIES.slice(0, 2))).toEqual([
    'Descent, Alice: not played yet.',
    'Descent, White Rabbit: at best 3 floors on Expert (score 0).',
    'Descent, Mad Hatter: locked until you clear floor 4.',
    'Descent, White Knight: locked until you win a descent.',
    expect.stringMatching(/^Descent, foes beaten: 2 of \d+\. Retired Foe and Lion\.$/),
    'Descent, charms that have won: 0 of 15.',
  ]);
  expect(trophyLines(ENTRIES)).toContain('Descent, Alice: 2 wins on Beginner (score 0).');
});

test("the grid's score is the highest of the deepest descents", () => {
  const scored = (floors: number, score: number) => ({
    ...ENTRIES[0],
    unranked: null,
    result: { floors, score },
  });
  expect(featsOf([scored(2, 100), scored(4, 80), scored(4, 91.6)]).score).toBe(92);
});
