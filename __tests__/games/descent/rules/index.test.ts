import { puzzleAt } from '../../../../src/games/descent/rules';
import { clearing, played, RISKY, SURE } from '../support';

test('a win opens the next floor, where the hero starts afresh with the charm', () => {
  const { events, position, setup } = played(SURE, [[1, 2], 'cake']);
  expect(events.slice(-3)).toEqual([
    { type: 'tried', result: 'win', lives: 3 },
    { type: 'floor', floor: 2 },
    { type: 'charm', charm: 'cake' },
  ]);
  expect(puzzleAt(setup, position).hero).toEqual({ name: 'Alice', hp: 50, atk: 7, def: 4, med: 0 });
});

test('a loss costs a life and not the charm, and the same plan may be tried again', () => {
  const { position } = played(SURE, [[1], 'grin', [1, 3], [1, 3]]);
  expect(position).toMatchObject({ floor: 2, lives: 1, phase: 'plan', taken: ['grin'] });
  expect(position.tries.at(-1)).toEqual({ floor: 2, plan: [1, 3], result: 'slain', beaten: 1 });
});

test('a floor that is tried again has new dice', () => {
  const blows = played(RISKY, [[], []]).events.filter(({ type }) => type === 'attack' || type === 'plan');
  const second = blows.findLastIndex(({ type }) => type === 'plan');
  expect(blows.slice(second)).not.toEqual(blows.slice(0, second));
});

test.each([
  ['the sixth floor', clearing(6), { won: true, floors: 6, lives: 3 }],
  ['the last life', [[3], [1], 'key', [3], [3]], { won: false, floors: 1, lives: 0 }],
  ['giving up at an offer', [[1], 'stop'], { won: false, floors: 1, lives: 3 }],
] as const)('%s ends the descent', (_, choices, end) => {
  const { events, runner } = played(SURE, choices);
  expect([runner.over, runner.due, events.at(-1)]).toEqual([true, [], { type: 'end', ...end }]);
});

test('a charm must be on offer and come before the plan, and only the key lengthens a plan', () => {
  const allows = (before: any[], choice: unknown) => played(SURE, before).runner.allows({ seat: 0, choice });
  expect([
    allows([], 'cake'),
    allows([[1]], 'hat'),
    allows([[1]], [1]),
    allows([[1], 'cake'], 'key'),
  ]).toEqual([false, false, false, false]);
  expect([allows([[1], 'cake'], [1, 2, 3]), allows([[1], 'key'], [1, 2, 3]), allows([], [1, 1])]).toEqual([
    false,
    true,
    false,
  ]);
});
