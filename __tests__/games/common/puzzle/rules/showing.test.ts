import type { CharmName } from '../../../../../src/games/common/puzzle/rules/charms';
import { foeAt, withCharms } from '../../../../../src/games/common/puzzle/rules/encounter';
import type { Foe, Guard, Plan } from '../../../../../src/games/common/puzzle/rules/puzzle';
import {
  newShowing,
  stepShowing,
  type ShowingEvent,
} from '../../../../../src/games/common/puzzle/rules/showing';
import { stagesOf } from '../../../../../src/games/common/puzzle/solver/tolls';

const guard = (changes: Partial<Guard> = {}): Guard => ({
  name: 'Guard',
  hp: 1,
  atk: 0,
  def: 0,
  prize: 'sword',
  ...changes,
});

function puzzleOf(boss: Partial<Foe>, guards: Guard[] = [], charms: CharmName[] = [], med = 0) {
  const hero = { name: 'Ada', hp: 31, atk: 8, def: 3, med };
  return withCharms(
    { hero, guards, boss: { name: 'Boss', hp: 25, atk: 10, def: 1, ...boss }, limit: 3 },
    charms,
  );
}

/** The events of a showing in which every attack is an ordinary hit. */
function eventsOf(puzzle: ReturnType<typeof puzzleOf>, plan: Plan = []) {
  const [showing, events] = [newShowing(puzzle, plan), [] as ShowingEvent[]];
  while (!showing.result) stepShowing(puzzle, showing, { roll: () => 1 }, (event) => events.push(event));
  return events;
}

const storyOf = (events: ShowingEvent[]) =>
  events
    .flatMap((event) => {
      if (event.type === 'attack') return event.by === 'hero' ? `+${event.damage}` : `-${event.damage}`;
      return event.type === 'medicine' ? 'drinks' : [];
    })
    .join(' ');

test.each<[string, Partial<Foe>, string]>([
  ['no trait', {}, '+7 -7 +7 -7 +7 -7 +7'],
  ['a twin, between whose blows nobody drinks', { trait: 'twin', atk: 11 }, '+7 -8 -8 +7 -8 -8'],
  ['a ghost', { trait: 'ghostly' }, '+7 -10 +7 -10 +7 -10 drinks +7'],
  ['a shell, whose sixth rounds up', { trait: 'shelled', atk: 3 }, '+5 -0 +5 -0 +5 -0 +5 -0 +5'],
  ['a mirror', { trait: 'mirror', atk: 4 }, '+7 -5 +7 -5 +7 -5 +7'],
  ['a thief', { trait: 'thief', atk: 13 }, '+7 -10 +7 -10 +7 -10 +7'],
])('a hero with one medicine fights %s', (_, boss, story) => {
  expect(storyOf(eventsOf(puzzleOf(boss, [], [], 1)))).toBe(story);
});

test('a thirsty foe leaves 16 of 31 HP, and the events say so', () => {
  expect(eventsOf(puzzleOf({ trait: 'thirsty' })).slice(0, 2)).toEqual([
    { type: 'fight', enemy: 'Boss', hp: 25, atk: 10, def: 1 },
    { type: 'trait', trait: 'thirsty', hp: 16, med: 0 },
  ]);
});

test('a thief takes a medicine that a low hero has just won', () => {
  const puzzle = puzzleOf({ trait: 'thief', hp: 1 }, [guard({ hp: 9, atk: 28, prize: 'medicine' })]);
  expect(storyOf(eventsOf(puzzle, [1]))).toBe('+8 -25 +8 +7');
});

test('heralds add up after a growing foe has grown, until each is beaten', () => {
  const puzzle = puzzleOf({ trait: 'growing' }, [
    guard({ trait: 'herald' }),
    guard({ trait: 'herald' }),
    guard(),
  ]);
  const bossAfter = (plan: Plan) => foeAt(puzzle, plan, plan.length);
  expect([[], [3], [3, 1], [1, 2]].map(bossAfter).map(({ hp, atk }) => [hp, atk])).toEqual([
    [25, 14],
    [32, 17],
    [39, 18],
    [39, 16],
  ]);
  expect(foeAt(puzzle, [1], 0).atk).toBe(2);
});

test('the watch and the looking-glass act on a first guard, and never on the boss', () => {
  const puzzle = puzzleOf(
    { trait: 'twin', hp: 8 },
    [guard({ hp: 33, atk: 5, trait: 'twin', prize: 'medicine' })],
    ['watch', 'glass'],
  );
  expect(storyOf(eventsOf(puzzle, [1]))).toBe('+8 +8 +8 +8 -2 +8 +7 -7 -7 +7');
  expect(storyOf(eventsOf(puzzle))).toBe('+7 -7 -7 +7');
});

test('charms act in their own order, whatever the order in which they were taken', () => {
  expect(puzzleOf({}, [], ['hat', 'cake']).hero).toMatchObject({ hp: 29, atk: 12 });
});

test('health left does not revive a fallen hero with a later medicine or the teacup', () => {
  const puzzle = puzzleOf({ hp: 1 }, [guard({ hp: 30, atk: 14 }), guard({ prize: 'medicine' })], ['teacup']);
  const stages = stagesOf(puzzle, [1, 2]);
  expect(stages[0].health).toBeLessThan(0);
  expect(stages.map(({ health, med }) => [health <= stages[0].health, med])).toEqual(
    Array(3).fill([true, 0]),
  );
});
