import type { Puzzle } from '../../../../src/games/common/puzzle/rules/puzzle';
import { fightOf } from '../../../../src/games/common/puzzle/view/moment';
import { framesOf, staged, stepsShown, storyOf } from './staged';

const entranceOf = (puzzle: Puzzle, fight: number) =>
  framesOf(
    puzzle,
    stepsShown(puzzle).find(({ position }) => position.fight === fight)!,
  ).filter(({ entrance }) => entrance);

test('each deed of an entrance has its own turn, in which its sentence is told and its figure changes', () => {
  const base = staged('mirror', ['grin', 'pepper']);
  const puzzle = { ...base, boss: { ...base.boss, trait: 'herald' as const } };
  const held = entranceOf(puzzle, 2).filter(({ cue }) => cue === 'halt' || cue === 'linger');
  const seen = held.map((frame) => {
    const { deeds, figures } = fightOf(puzzle, frame).tricks!;
    return [
      deeds.map(({ charm, trait }) => charm ?? trait).join(),
      figures.atk,
      storyOf(puzzle, frame).length,
    ];
  });
  expect(seen).toEqual([
    ['', 7, 1],
    ['grin', 7, 2],
    ['pepper', 7, 3],
    ['mirror', 12, 4],
    ['herald', 14, 5],
  ]);
});

test('a theft is not on the plate before the thief has reached the hero', () => {
  const medicine = entranceOf(staged('thief'), 2).map(({ position }) => position.med);
  expect(medicine.join('')).toBe('11110000');
});

test('a hero who is too weak is not told so before the foe has come on', () => {
  const base = staged(undefined);
  const frames = entranceOf({ ...base, boss: { ...base.boss, def: 99 } }, 3);
  expect(frames.map(({ position }) => position.result)).toEqual([null, null, null, null]);
});

test('at a brisk delay a medicine is still seen, and the last blow is the slowest', () => {
  const base = staged(undefined);
  const puzzle = { ...base, hero: { ...base.hero, hp: 30 } };
  const frames = stepsShown(puzzle).flatMap((step) => framesOf(puzzle, step, 300));
  const drink = frames.find(({ cue }) => cue === 'drink')!;
  expect(drink.ms).toBeGreaterThan(150);
  expect(storyOf(puzzle, drink).at(-1)!.text).toContain('takes a medicine');
  const strikes = frames.filter(({ cue }) => cue === 'strike').map(({ ms }) => ms);
  expect(strikes.at(-1)).toBeGreaterThan(Math.max(...strikes.slice(0, -1)));
});
