// A plan's margin is what a player sees who goes by health left alone. The dealer keeps puzzles in which that misleads.
import { BOSS, guardsLeft, type Foe, type Plan, type Puzzle } from '../rules/puzzle';
import { changesTo } from '../solver/changes';
import { lowestTollPlan } from '../solver/simple-rules';
import { freshCondition, reserveOf, stageAfter, type Condition } from '../solver/tolls';

const TOO_WEAK_TOLL = 10_000;
const TIE = 1e-9;

function marginAfter(puzzle: Puzzle, condition: Condition): number {
  return reserveOf(puzzle, stageAfter(puzzle, condition, BOSS, TOO_WEAK_TOLL));
}

/** Works out the margin of one plan after another, sharing the fights with which they start. */
function marginJudge(puzzle: Puzzle): (plan: Plan) => number {
  interface Node {
    readonly condition: Condition;
    readonly longer: Node[];
    margin?: number;
  }
  const root: Node = { condition: freshCondition(puzzle), longer: [] };
  return (plan) => {
    let node = root;
    for (const number of plan)
      node = node.longer[number] ??= {
        condition: stageAfter(puzzle, node.condition, number, TOO_WEAK_TOLL),
        longer: [],
      };
    return (node.margin ??= marginAfter(puzzle, node.condition));
  };
}

function highest(plans: readonly Plan[], margins: readonly number[]): Plan[] {
  const most = Math.max(...margins);
  return plans.filter((_, at) => margins[at]! >= most - TIE);
}

/** Where someone ends up who improves the lowest-toll plan one change at a time. Equal changes are all followed. */
export function climbedPlans(puzzle: Puzzle): Plan[] {
  const marginOf = marginJudge(puzzle);
  const start = lowestTollPlan(puzzle);
  const reached = new Map([[String(start), start]]);
  const tops: Plan[] = [];
  // The loop also visits the plans that it adds.
  for (const plan of reached.values()) {
    const higher = [...changesTo(puzzle, plan)]
      .map((change) => change.plan)
      .filter((changed) => marginOf(changed) > marginOf(plan) + TIE);
    if (higher.length === 0) tops.push(plan);
    for (const next of highest(higher, higher.map(marginOf))) reached.set(String(next), next);
  }
  return tops;
}

/** The plans that would have the highest margin if no foe had a trait. */
export function traitBlindPlans(puzzle: Puzzle): Plan[] {
  const bare = <T extends Foe>(foe: T): T => ({ ...foe, trait: undefined });
  const blind = { ...puzzle, guards: puzzle.guards.map(bare), boss: bare(puzzle.boss) };
  const [plans, margins]: [Plan[], number[]] = [[], []];
  function walk(condition: Condition): void {
    plans.push(condition.fought);
    margins.push(marginAfter(blind, condition));
    if (condition.fought.length < blind.limit)
      for (const number of guardsLeft(blind, condition.fought))
        walk(stageAfter(blind, condition, number, TOO_WEAK_TOLL));
  }
  walk(freshCondition(blind));
  return highest(plans, margins);
}
