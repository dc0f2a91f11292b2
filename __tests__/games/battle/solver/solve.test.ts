import { SeededDice, SeededDiceBox } from '../../../../src/engine/dice';
import { Battle, battleStart } from '../../../../src/games/battle/rules';
import { BattleSimulation } from '../../../../src/games/battle/solver/simulation';
import { BattleSolver } from '../../../../src/games/battle/solver/solve';
import { Budget, OverBudget } from '../../../../src/games/common/solver/budget';
import type { Cast } from '../../../../src/input/stats';
import {
  castOf,
  expectAgreement,
  meanOverDice,
  playSteps,
  randomCast,
  reference,
  SAMPLE,
} from '../../setups';

const solve = (cast: Cast, budget?: Budget) => new BattleSolver(cast).solve(battleStart(cast.hero), budget);

function budgetOfChecks(checks: number): Budget {
  return new Budget(() => checks-- <= 0);
}

test.each<any>(reference.battle)('matches the reference for $hero', ({ hero, enemies, odds }) => {
  const { win, slain, tooWeak, beats } = solve(castOf(hero, enemies));
  const near = (value: number) => expect.closeTo(value, 11);
  expect([win, slain, tooWeak]).toEqual([odds.win, odds.slain, odds.tooWeak].map(near));
  expect(Array.from(beats)).toEqual(odds.beats.map(near));
});

test('agrees with the simulator on random campaigns, from any position', () => {
  const dice = new SeededDice('campaigns', 'setup');
  for (let round = 0; round < 40; round++) {
    const cast = randomCast(dice);
    const battle = new Battle(cast);
    playSteps(battle, new SeededDiceBox(`opening ${round}`), round % 2 === 0 ? 0 : dice.roll(15));
    const exact = new BattleSolver(cast).solve(battle.position);
    const simulation = new BattleSimulation(cast, `games ${round}`, battle.position);
    simulation.playUntil(() => false, 1000);
    const seen = simulation.observed();
    for (const result of ['win', 'slain', 'tooWeak'] as const) expectAgreement(seen[result], exact[result]);
    seen.beats.forEach((beats, fight) => expectAgreement(beats, exact.beats[fight]!));
  }
});

test('the chance before a step is the mean of the chances after it', () => {
  const dice = new SeededDice('steps', 'setup');
  for (let round = 0; round < 12; round++) {
    const cast = randomCast(dice);
    const solver = new BattleSolver(cast);
    const box = new SeededDiceBox(`steps ${round}`);
    for (const battle = new Battle(cast); !battle.over; battle.step(box)) {
      const after = meanOverDice((scripted) => {
        const twin = new Battle(cast, battle.position);
        twin.step(scripted);
        return solver.solve(twin.position).win;
      });
      expect(solver.solve(battle.position).win).toBeCloseTo(after, 11);
    }
  }
});

test('scaling every number leaves a single fight as it was', () => {
  const small = solve(castOf('20,6,3,1,Hero', ['30,11,5,Foe']));
  const large = solve(castOf('600000,180000,90000,1,Hero', ['900000,330000,150000,Foe']));
  expect(large.win).toBeCloseTo(small.win, 12);
});

test.each([
  ['a harmless giant', castOf('5,1,9,0,Hero', ['1000000,1,1,Giant']), 1],
  ['a million medicines', castOf('10,1,0,1000000,Hero', ['1000000,1,1,Giant']), 1],
  ['a hopeless slog', castOf('500000,1,1,0,Hero', ['1000000,1,1,Giant']), 0],
  ['medicines that come too late', castOf('10,1,0,1000000,Hero', ['1000000,10,1,Giant']), 0],
  ['100,000 weaklings', castOf('60,6,3,1,Hero', new Array(100_000).fill('6,4,1,Mouse')), 1],
])('solves %s with little work', (_, cast, win) => {
  expect(solve(cast, budgetOfChecks(300)).win).toBeCloseTo(win, 9);
});

test('gives up when over budget, and on a close fight of millions of rounds', () => {
  expect(() => solve(SAMPLE, budgetOfChecks(0))).toThrow(OverBudget);
  expect(() => solve(castOf('1000000,1,1,0,Hero', ['1000000,1,1,Twin']))).toThrow(OverBudget);
});
