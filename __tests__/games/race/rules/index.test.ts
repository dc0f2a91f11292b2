import fc from 'fast-check';
import { SeededDice, SeededDiceBox } from '../../../../src/engine/dice';
import { tileAt } from '../../../../src/games/common/board/board';
import { Race, raceStart, type RaceEvent, type Runner } from '../../../../src/games/race/rules';
import { randomRaceBoard } from '../../../../src/games/race/rules/boards';
import { DIFFICULTIES } from '../../../../src/games/race/rules/difficulty';
import { boardWith, play, scriptedBox } from '../../script';

/** Player 1's turn, from the given place. */
function turn(from: Partial<Runner>, items: Record<number, string>, die: number, carries: number[] = []) {
  const position = raceStart();
  Object.assign(position.runners[0], from);
  const race = new Race(boardWith(items), position);
  const events = play(race, scriptedBox({ moves: [die], carries }), 1);
  return { race, events, runner: race.position.runners[0] };
}

test('both start on the entrance with 5 lives, take turns and may share a cell', () => {
  const race = new Race(boardWith());
  expect(race.position.runners).toEqual(new Array(2).fill({ cell: 0, lives: 5, steps: 0, turns: 0 }));
  expect(play(race, scriptedBox({ moves: [4, 4, 6] }), 3)).toEqual([
    { type: 'roll', player: 0, die: 4, cell: 4 },
    { type: 'roll', player: 1, die: 4, cell: 4 },
    { type: 'roll', player: 0, die: 6, cell: 10 },
  ]);
  expect(race.position.runners).toEqual([
    { cell: 10, lives: 5, steps: 10, turns: 2 },
    { cell: 4, lives: 5, steps: 4, turns: 1 },
  ]);
});

test('a life adds one, with no cap', () => {
  expect(turn({ lives: 999 }, { 3: '#' }, 3).events[1]).toEqual({ type: 'life', player: 0, lives: 1000 });
});

test('poison takes one, stays, and acts on both players', () => {
  const events = play(new Race(boardWith({ 3: '!' })), scriptedBox({ moves: [3, 3] }), 2);
  expect(events.filter(({ type }) => type === 'poison')).toEqual([
    { type: 'poison', player: 0, lives: 4 },
    { type: 'poison', player: 1, lives: 4 },
  ]);
});

test('passing over items does nothing', () => {
  expect(turn({}, { 1: '#!OH!' }, 6).runner).toMatchObject({ cell: 6, lives: 5 });
});

test.each([
  ['O', 1, 49],
  ['O', 10, 40],
  ['H', 1, 51],
  ['H', 10, 60],
])('%s on 50 carries by %i to %i, which adds no steps', (symbol, by, cell) => {
  const { events, runner } = turn({ cell: 48 }, { 50: symbol }, 2, [by]);
  expect(events[1]).toEqual({ type: symbol === 'O' ? 'trap' : 'ladder', player: 0, by, cell });
  expect(runner).toMatchObject({ cell, steps: 2, turns: 1 });
});

test('a trap never carries behind the entrance', () => {
  expect(turn({}, { 4: 'O' }, 4, [7]).runner.cell).toBe(0);
});

test('the cell that a carry ends on takes effect too', () => {
  expect(turn({}, { 2: 'H', 9: 'O', 5: '!' }, 2, [7, 4]).events.slice(1)).toEqual([
    { type: 'ladder', player: 0, by: 7, cell: 9 },
    { type: 'trap', player: 0, by: 4, cell: 5 },
    { type: 'poison', player: 0, lives: 4 },
  ]);
});

test.each([
  [297, 5, 296],
  [298, 2, 298],
  [298, 6, 294],
])('from %i a %i reverses to %i, and every pip is a step', (cell, die, end) => {
  const { race, runner } = turn({ cell }, {}, die);
  expect(runner).toMatchObject({ cell: end, steps: die });
  expect(race.over).toBe(false);
});

test('a ladder reverses too, and the cell it ends on takes effect', () => {
  expect(turn({ cell: 294 }, { 293: '#', 295: 'H' }, 1, [10]).runner).toMatchObject({ cell: 293, lives: 6 });
});

test.each([
  ['die', {}, 6, []],
  ['ladder', { 295: 'H' }, 2, [4]],
])('resting on the exit by %s wins at once', (_, items, die, carries) => {
  const { race, events } = turn({ cell: 293 }, items, die, carries);
  expect(events.at(-1)).toEqual({ type: 'end', winner: 0, reason: 'exit' });
  expect(race.over).toBe(true);
});

test('losing the last life loses at once, but the last but one does not', () => {
  expect(turn({ lives: 1 }, { 1: '!' }, 1).events.at(-1)).toEqual({
    type: 'end',
    winner: 1,
    reason: 'no-lives',
  });
  expect(turn({ lives: 2 }, { 1: '!' }, 1).race.over).toBe(false);
});

test('player 2 can lose by poison too', () => {
  const race = new Race(boardWith({ 1: '!!!!!' }));
  play(race, scriptedBox({ moves: [6, 1, 1, 1, 1, 1, 1, 1, 1, 1] }));
  expect(race.position.result).toEqual({ winner: 0, reason: 'no-lives' });
});

test('any race ends properly, and the same whether or not it is rebuilt from a snapshot at every turn', () => {
  const property = fc.property(fc.string(), fc.constantFrom(...DIFFICULTIES), (seed, difficulty) => {
    const board = randomRaceBoard(difficulty, new SeededDice(seed, 'board'));
    const dice = new SeededDiceBox(seed);
    const events: RaceEvent[] = [];
    const restingTiles = new Set<string>();
    let race = new Race(board);
    while (!race.over) {
      events.push(...play(race, dice, 1));
      race = new Race(board, JSON.parse(JSON.stringify(race.snapshot())));
      for (const { cell } of race.position.runners) restingTiles.add(tileAt(board, cell));
    }
    expect(events).toEqual(play(new Race(board), new SeededDiceBox(seed)));
    expect([...restingTiles].join('')).not.toMatch(/[OH]/);
    expect(events.every((event) => !('cell' in event) || (event.cell >= 0 && event.cell <= 299))).toBe(true);
    const { runners, result } = race.position;
    const pips = events.reduce((sum, event) => sum + (event.type === 'roll' ? event.die : 0), 0);
    expect(runners[0].steps + runners[1].steps).toBe(pips);
    expect([0, 1]).toContain(runners[0].turns - runners[1].turns);
    expect(result?.reason).toBe(runners.some(({ lives }) => lives === 0) ? 'no-lives' : 'exit');
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a snapshot is left alone by later turns', () => {
  const race = new Race(boardWith());
  const before = race.snapshot();
  play(race, scriptedBox({ moves: [3] }), 1);
  expect(before).toEqual(raceStart());
});
