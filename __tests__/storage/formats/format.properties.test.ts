import fc from 'fast-check';
import { scoreLines } from '../../../src/app/top5-tables';
import { streakOn } from '../../../src/engine/daily/attempts';
import { watchReplay } from '../../../src/engine/watch';
import { ATTEMPTS_FORMAT } from '../../../src/storage/daily';
import { SECRET_FORMAT } from '../../../src/storage/daily-seed';
import { decode, type Format } from '../../../src/storage/formats/format';
import type { Replay } from '../../../src/storage/formats/games';
import type { ScoreList } from '../../../src/storage/formats/scores';
import { VISITOR_FORMAT } from '../../../src/storage/visitors';
import { UserError } from '../../../src/text/errors';
import { definitionOf, FORMATS, GAME_LIST, problemIn } from '../../support/games';
import { Desk, fixture, GAME_NAMES } from '../support';
import { runsOf } from '../../support/exhaustive';

const SEED = 1865;

function withBytesChanged(text: string) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(4), fc.uint8Array({ maxLength: 4 }));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    let bytes = Buffer.from(text);
    for (const [at, cut, added] of edits)
      bytes = Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + cut)]);
    return bytes.toString();
  });
}

/** A board counts as one place, or nearly every change would fall on it. */
function placesIn(value: unknown, path: string[] = []): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner], index) => {
    if (Array.isArray(value) && index > 3) return [];
    return [[...path, key], ...placesIn(inner, [...path, key])];
  });
}

const AWKWARD = [
  undefined,
  null,
  -1,
  0.5,
  1e6,
  2 ** 53 - 1,
  1e308,
  '',
  'O',
  'M',
  'over',
  '../x',
  '\x1b[2J',
  [],
  {},
];

function withValueChanged(text: string) {
  const value = fc.oneof(fc.constantFrom(...AWKWARD), fc.nat(6), fc.string(), fc.jsonValue({ maxDepth: 2 }));
  return fc.tuple(fc.constantFrom(...placesIn(JSON.parse(text))), value).map(([path, changed]) => {
    const root = JSON.parse(text);
    path.slice(0, -1).reduce((inner, key) => inner[key], root)[path.at(-1)!] = changed;
    return JSON.stringify(root);
  });
}

const mutated = (name: string) => fc.oneof(withBytesChanged(fixture(name)), withValueChanged(fixture(name)));

const ranked = (list: ScoreList) =>
  GAME_LIST.names.includes(list.game) ? { ...list, definition: definitionOf(list) } : [];

type Use = (value: any) => unknown;
const CASES: [string, Format<any>, Use?][] = [
  ...GAME_NAMES.flatMap((game): [string, Format<any>, Use?][] => [
    [`game-1-${game}`, FORMATS.game],
    [`progress-1-${game}`, FORMATS.progress],
    [
      `replay-1-${game}`,
      FORMATS.replay,
      (replay: Replay) => [problemIn(replay), definitionOf(replay).standing(replay.setup, replay.result)],
    ],
  ]),
  [
    'scores-1',
    FORMATS.scores,
    ({ lists }) => expect(scoreLines(lists.flatMap(ranked), String).join()).not.toContain('\x1b'),
  ],
  ['settings-1', FORMATS.settings],
  ['daily-1', ATTEMPTS_FORMAT, (attempts) => streakOn(attempts, '2026-03-01')],
  ['daily-secret-1', SECRET_FORMAT],
  ['visitor-1', VISITOR_FORMAT],
];

test.each(CASES)('a mutated %s gives a usable value or a clear reason', (...[name, format, use]) => {
  const original = decode(format, fixture(name));
  const property = fc.property(mutated(name), (text) => {
    const found = decode(format, text);
    if (found.is === 'damaged') expect(found.why).toMatch(/^[ -~]{5,120}$/);
    if (found.is !== 'good') return;
    if (format.sealed) expect(found).toEqual(original);
    use?.(found.value);
  });
  fc.assert(property, { seed: SEED, numRuns: runsOf(600) });
});

test.each(GAME_NAMES)(
  'a mutated %s replay that still decodes plays to an end, or is refused',
  async (game) => {
    const desk = await Desk.open();
    const replays = withValueChanged(fixture(`replay-1-${game}`))
      .map((text) => decode(FORMATS.replay, text))
      .filter((found) => found.is === 'good');
    const property = fc.asyncProperty(replays, async ({ value }) => {
      const refusal = await watchReplay(desk, value).catch((error: unknown) => error);
      if (refusal) return expect(refusal).toBeInstanceOf(UserError);
      const game = desk.watched!;
      game.bus.emit('command', { type: 'seek', step: 20_000 });
      expect(game.log(20).length).toBeGreaterThan(0);
      game.close('');
    });
    await fc.assert(property, { seed: SEED, numRuns: runsOf(40) });
  },
);

test('endless nesting is damage like any other', () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  expect(decode(SECRET_FORMAT, fixture('daily-secret-1').replace('{', `{"x":${nested},`)).is).toBe('damaged');
});
