import type { Estimate } from '../../../../src/engine/workers/service';
import { battleJob } from '../../../../src/games/battle/job';
import { battleStart } from '../../../../src/games/battle/rules';
import { BattleSimulation } from '../../../../src/games/battle/solver/simulation';
import { createWorker } from '../../../../src/games/battle/worker';
import { observedMean, observedShare } from '../../../../src/games/common/solver/margins';
import { RaceSimulation } from '../../../../src/games/race/solver/simulation';
import type { Cast } from '../../../../src/input/stats';
import { boardOf, castOf, expectAgreement, reference, SAMPLE, WALL } from '../../setups';

const TWINS = castOf('1000000,1,1,0,Hero', ['1000000,1,1,Twin']);

test('a margin is the usual one for many games, and never zero', () => {
  expect(observedShare(5000, 10_000).margin).toBeCloseTo(0.0098, 4);
  expect(observedShare(0, 1000).margin).toBeGreaterThan(3 / 1000);
  expect(observedShare(1000, 1000).margin).toBeGreaterThan(3 / 1000);
});

test('a game cut short widens the margin', () => {
  expect(observedShare(9, 9, 1).margin - observedShare(9, 9).margin).toBeCloseTo(0.1);
});

test('a mean of few values has the margin of few values', () => {
  expect(observedMean(new Map([[7, 1]]))).toEqual({ value: 7, margin: Infinity });
  expect(
    observedMean(
      new Map([
        [1, 1],
        [3, 1],
      ]),
    ),
  ).toEqual({ value: 2, margin: expect.closeTo(12.706) });
});

test('the seed alone decides the games, however the run is sliced', () => {
  const [whole, sliced] = [new BattleSimulation(SAMPLE, 'same'), new BattleSimulation(SAMPLE, 'same')];
  whole.playUntil(() => false, 1000);
  for (const games of [1, 333, 1000]) sliced.playUntil(() => false, games);
  expect(sliced.observed()).toEqual(whole.observed());
});

test('a long game can be interrupted, and then claims nothing', () => {
  const simulation = new BattleSimulation(TWINS, 'long');
  simulation.playUntil(() => true);
  expect([simulation.games, simulation.win.margin]).toEqual([0, 1]);
});

test('a chain of carries that will not end stops the simulation', () => {
  const simulation = new RaceSimulation(boardOf(`******${'H'.repeat(10)}${WALL.repeat(25)}`), 'well');
  simulation.playUntil(() => false);
  expect(simulation.stuck).toBe(true);
  expect(simulation.observed().expectedTurns.margin).toBe(Infinity);
});

test('live odds are simulated when they cannot be solved, and withheld when that fails too', () => {
  const outOfTime = createWorker(() => () => true);
  const answer = (cast: Cast) => outOfTime.answer(battleJob(cast, battleStart(cast.hero)));
  const { chance, margin } = answer(SAMPLE) as Estimate;
  expectAgreement({ value: chance, margin }, reference.battle[0].odds.win);
  expect(margin).toBeGreaterThan(0);
  expect(answer(TWINS)).toBeUndefined();
});
