import fc from 'fast-check';
import * as v from 'valibot';
import { GameRunner } from '../../../../src/engine/match/runner';
import { person } from '../../../../src/engine/new-game';
import { EXIT_CELL, tileAt } from '../../../../src/games/common/board/board';
import { caucus } from '../../../../src/games/race/caucus/definition';
import { newCaucus } from '../../../../src/games/race/caucus/new-game';
import {
  Caucus,
  placed,
  type CaucusChoice,
  type CaucusEvent,
  type CaucusRunner,
} from '../../../../src/games/race/caucus/rules';
import { DIFFICULTIES } from '../../../../src/games/race/rules/difficulty';
import { boardWith, scriptedBox } from '../../script';
import { runsOf } from '../../../support/exhaustive';

const people = (length: number) => Array.from({ length }, (_, seat) => person(`Runner ${seat}`));

/** One turn from these runners on, with these dice. */
function turn(some: Partial<CaucusRunner>[], moves: number[], items = {}) {
  const runners = some.map((each) => ({ cell: 0, lives: 5, steps: 0, turns: 9, die: 1, from: 0, ...each }));
  const course = { board: boardWith(items), players: runners, oneKeyboard: true };
  const game = new Caucus(course, { runners, turns: 9, waiting: [] });
  const events: CaucusEvent[] = [];
  game.step(scriptedBox({ moves }), (event) => events.push(event));
  const places = placed(game.position.runners).sort((a, b) => a.seat - b.seat);
  return { over: game.over, last: events.at(-1), places: places.map(({ place }) => place) };
}

test('everyone has their throw in the last turn, and those on the exit go by fewest steps', () => {
  const runners = [
    { cell: 298, steps: 300 },
    { cell: 295, steps: 280 },
    { cell: 297 },
    { cell: 293, steps: 278 },
  ];
  expect(turn(runners, [1, 4, 5, 6])).toEqual({
    over: true,
    last: { type: 'end', winners: [1, 3], reason: 'exit' },
    places: [3, 1, 4, 1],
  });
});

test('a runner with no life left drops out, behind all who run and ahead of those who went before', () => {
  const runners = [{ cell: 200, lives: 1 }, { cell: 250, lives: 0, turns: 4 }, { cell: 3 }, { cell: 8 }];
  expect(turn(runners, [1, 1, 1], { 201: '!' })).toMatchObject({ over: false, places: [3, 4, 2, 1] });
});

test('the last runner left wins, and so do the last two if they drop out together', () => {
  expect(turn([{ lives: 1 }, { lives: 2 }], [1, 1], { 1: '!' }).last).toEqual({
    type: 'end',
    winners: [1],
    reason: 'no-lives',
  });
  expect(turn([{ lives: 1 }, { lives: 0, turns: 3 }, { lives: 1 }], [1, 2], { 1: '!!' })).toMatchObject({
    over: true,
    places: [1, 3, 1],
  });
});

const races = fc.record({
  seed: fc.string(),
  size: fc.integer({ min: 2, max: 40 }),
  level: fc.constantFrom(...DIFFICULTIES),
  picks: fc.array(fc.nat(), { minLength: 1 }),
});

test('any race keeps the rules, whoever throws first and wherever it is saved', () => {
  fc.assert(
    fc.property(races, ({ seed, size, level, picks }) => {
      const record = { seed, setup: newCaucus(people(size), level, false).setup(seed) };
      const { board } = record.setup;
      const model = people(size).map(() => ({ cell: 0, lives: 5, steps: 0, turns: 0 }));
      const running = () => [...model.keys()].filter((seat) => model[seat].lives > 0);
      const ahead = (cell: number, by: number) =>
        cell + by > EXIT_CELL ? 2 * EXIT_CELL - cell - by : cell + by;
      let runner = new GameRunner(caucus, record);

      while (running().length > 1 && model.every(({ cell }) => cell !== EXIT_CELL)) {
        const seats = running();
        expect([runner.over, runner.due]).toEqual([false, seats]);
        const steps = seats.map(() => {
          const seat = runner.due[picks[runner.steps % picks.length] % runner.due.length];
          if (runner.steps % 499 === 0)
            runner = new GameRunner(caucus, record, JSON.parse(JSON.stringify(runner.checkpoint())));
          return runner.step({ seat, choice: 'throw' });
        });
        const { events, position } = steps.pop()!;
        expect(steps.flatMap((step) => step.events)).toEqual([]);
        expect(events.flatMap((event) => (event.type === 'roll' ? event.player : []))).toEqual(seats);
        for (const event of events) {
          if (!('cell' in event)) continue;
          const own = model[event.player];
          const [by, most] = event.type === 'roll' ? [event.die, 6] : [event.by, 10];
          const cause = { roll: tileAt(board, own.cell), trap: 'O', ladder: 'H' }[event.type];
          if (by < 1 || by > most || cause !== tileAt(board, own.cell))
            throw new Error(JSON.stringify(event));
          own.cell = event.type === 'trap' ? Math.max(0, own.cell - by) : ahead(own.cell, by);
          if (event.type === 'roll') [own.steps, own.turns] = [own.steps + by, own.turns + 1];
        }
        const rests = seats.map((seat) => tileAt(board, model[seat].cell));
        seats.forEach(
          (seat, index) => (model[seat].lives += Number(rests[index] === '#') - Number(rests[index] === '!')),
        );
        expect(rests.join('')).not.toMatch(/[OH]/);
        expect(
          position.runners.map(({ cell, lives, steps, turns }) => [cell, lives, steps, turns]).join(),
        ).toBe(model.map(Object.values).join());
      }

      const result = runner.position();
      expect([runner.over, runner.due, v.is(caucus.schema.position, result)]).toEqual([true, [], true]);
      const merit = model.map(({ cell, lives, steps, turns }) =>
        cell === EXIT_CELL ? 3e6 - steps : lives > 0 ? 1e6 + cell : turns,
      );
      expect(
        placed(result.runners)
          .sort((a, b) => a.seat - b.seat)
          .map(({ place }) => place),
      ).toEqual(merit.map((own) => 1 + merit.filter((other) => other > own).length));
      const together = new GameRunner(caucus, { seed, setup: { ...record.setup, oneKeyboard: true } });
      while (!together.over) together.stepQuietly();
      expect(together.position()).toEqual(result);
    }),
    { seed: 15, numRuns: runsOf(30) },
  );
});

test('nobody throws twice in a turn, or after dropping out', () => {
  const runner = new GameRunner(caucus, {
    seed: 'tea',
    setup: newCaucus(people(3), 'advanced', false).setup('tea'),
  });
  const allowed = () => [0, 1, 2, 3].filter((seat) => runner.allows({ seat, choice: 'throw' }));
  runner.step({ seat: 1, choice: 'throw' });
  expect(allowed()).toEqual([0, 2]);
  const runners = runner.position().runners.map((each, seat) => ({ ...each, lives: seat === 0 ? 0 : 5 }));
  const game = new Caucus(
    { board: boardWith(), players: runners, oneKeyboard: false },
    { runners, turns: 0, waiting: [2] },
  );
  game.step(scriptedBox({ moves: [1, 1] }), undefined, 'throw', 2);
  expect(game.due).toEqual([1, 2]);
});

describe('a runner who sits out', () => {
  /** A race at several terminals, with seat 0 one step from the exit. */
  function race(length: number, others: Partial<CaucusRunner> = {}) {
    const start = { cell: 0, lives: 5, steps: 0, turns: 9, die: 1, from: 0 };
    const runners = people(length).map((_, seat) => ({
      ...start,
      ...(seat ? others : { cell: EXIT_CELL - 1 }),
    }));
    const course = { board: boardWith({ 2: '!' }), players: runners, oneKeyboard: false };
    const game = new Caucus(course, { runners, turns: 9, waiting: [...runners.keys()] });
    const play = (seat: number, choice: CaucusChoice, ...moves: number[]) =>
      game.step(scriptedBox({ moves }), undefined, choice, seat);
    return { game, play, cells: () => game.position.runners.map(({ cell }) => cell) };
  }

  test('does not move, even by a throw already made, leads nobody, and runs on when let back in', () => {
    const { game, play, cells } = race(2);
    play(0, 'throw');
    play(1, { sitOut: [0] });
    expect(game.due).toEqual([1]);
    play(1, 'throw', 1);
    expect([game.over, game.due, cells()]).toEqual([false, [1], [EXIT_CELL - 1, 1]]);
    expect(placed(game.position.runners).map(({ seat }) => seat)).toEqual([1, 0]);
    play(1, { sitOut: [] });
    play(1, 'throw');
    play(0, 'throw', 1, 3);
    expect([game.over, cells()]).toEqual([true, [EXIT_CELL, 4]]);
  });

  test('is not waited for, and does not outlast the others', () => {
    const { game, play } = race(3, { lives: 1 });
    play(1, 'throw');
    play(2, 'throw');
    play(0, { sitOut: [0] }, 2, 1);
    expect([game.over, placed(game.position.runners).map(({ seat }) => seat)]).toEqual([true, [2, 1, 0]]);
  });
});
