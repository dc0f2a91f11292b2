import { SeededDice, SeededDiceBox } from '../../../../src/engine/dice';
import { packBoard } from '../../../../src/games/common/board/board';
import { Budget, OverBudget } from '../../../../src/games/common/solver/budget';
import { Race, raceStart } from '../../../../src/games/race/rules';
import { randomRaceBoard } from '../../../../src/games/race/rules/boards';
import { DIFFICULTIES } from '../../../../src/games/race/rules/difficulty';
import { RaceSimulation, SoloSimulation } from '../../../../src/games/race/solver/simulation';
import { RaceSolver } from '../../../../src/games/race/solver/solve';
import { InlineWorkers } from '../../../support/inline-workers';
import {
  boardOf,
  expectAgreement,
  fixtureBoard,
  meanOverDice,
  playSteps,
  reference,
  WALL,
} from '../../setups';
import { runsOf } from '../../../support/exhaustive';

const dice = new SeededDice('boards', 'setup');
const BOARDS = [
  ...DIFFICULTIES.map((difficulty) => randomRaceBoard(difficulty, dice)),
  boardOf('#!'.repeat(149)),
  boardOf(`O!O${'*'.repeat(280)}!#HOH*!OH#HO!HH`),
  boardOf(`#*!*${WALL}`),
];

test('matches the reference', () => {
  const { board, odds } = reference.race[0];
  const solver = new RaceSolver(fixtureBoard(board));
  const exact = solver.solve(raceStart());
  expect(exact.firstPlayerWins).toBeCloseTo(odds.firstPlayerWins, 9);
  expect(exact.endsAtExit).toBeCloseTo(odds.endsAtExit, 9);
  expect(exact.expectedTurns / odds.expectedTurns).toBeCloseTo(1, 9);
  expect(solver.soloExit()).toBeCloseTo(odds.soloExit, 9);
});

describe.each(BOARDS.map((board, index) => ({ board, index })))('board $index', ({ board, index }) => {
  const solver = new RaceSolver(board);
  const after = (turns: number) => {
    const race = new Race(board);
    playSteps(race, new SeededDiceBox(`opening ${index}`), turns);
    return race.position;
  };

  test.each([0, 95])('agrees with the simulator after %i turns', (turns) => {
    const exact = solver.solve(after(turns));
    const simulation = new RaceSimulation(board, `games ${index}`, after(turns));
    simulation.playUntil(() => false, 250);
    const seen = simulation.observed();
    for (const field of ['firstPlayerWins', 'endsAtExit', 'expectedTurns'] as const) {
      expectAgreement(seen[field], exact[field]);
    }
  });

  test('agrees with the simulator on a lone player', () => {
    const simulation = new SoloSimulation(board, `solo ${index}`);
    simulation.playUntil(() => false, 250);
    expectAgreement(simulation.win, solver.soloExit());
  });

  test('live figures are right to 0.1 of a percentage point', async () => {
    const odds = new InlineWorkers();
    for (const turns of [0, 41, 90, 141]) {
      const live = await odds.estimate(
        { game: 'race', input: { board: packBoard(board), position: after(turns) } },
        { urgent: true, wanted: () => true },
      );
      expect(live?.margin).toBe(0);
      expect(Math.abs(live!.chance - solver.solve(after(turns)).firstPlayerWins)).toBeLessThan(0.001);
    }
  });
});

test.each([0, 33, 101])('the chance after %i turns is the mean of the chances a turn later', (turns) => {
  const board = fixtureBoard('classic.board.txt');
  const solver = new RaceSolver(board);
  const game = new Race(board);
  playSteps(game, new SeededDiceBox('mean'), turns);
  const known = new Map<string, number>();
  const mean = meanOverDice((scripted) => {
    const race = new Race(board, game.position);
    race.step(scripted);
    const key = race.position.runners.map(({ cell, lives }) => `${cell} ${lives}`).join();
    if (!known.has(key)) known.set(key, solver.solve(race.position).firstPlayerWins);
    return known.get(key)!;
  }, 1e-9);
  expect(game.over).toBe(false);
  expect(solver.solve(game.position).firstPlayerWins).toBeCloseTo(mean, 7);
});

test('on a board of poison the first player always dies first', () => {
  const odds = new RaceSolver(boardOf('!'.repeat(298))).solve(raceStart());
  expect(odds).toMatchObject({ firstPlayerWins: 0, endsAtExit: 0, expectedTurns: expect.closeTo(9, 9) });
});

test('lives change nothing where there is no poison', () => {
  const solve = (cells: string) => new RaceSolver(boardOf(cells)).solve(raceStart());
  expect(solve('#'.repeat(298))).toEqual(solve(''));
});

test('gives up on a board that takes ages to cross', () => {
  let checks = runsOf(20);
  const solver = new RaceSolver(boardOf(WALL.repeat(25)));
  expect(() => solver.solve(raceStart(), new Budget(() => checks-- === 0))).toThrow(OverBudget);
});
