// What is said of a showing and of a whole descent, by the figures.
import type { Line } from '../../engine/step';
import { grouped, listed, percent } from '../../text/format';
import { isSamePlan, TOP_SCORE } from '../common/puzzle/rules/puzzle';
import { planText } from '../common/puzzle/words';
import { CAUSES, lastTry, livesLostTo, type FloorReport, type JudgedTry } from './solver/review';
import { livesText } from './words';

/** A win at up to this chance, or a loss from that one, is an upset. */
const UPSET = { win: 0.3, loss: 0.85 };
/** A smaller share of a life is not worth a word. */
const TRIFLE = 0.05;

export function isUpset({ result, chance }: JudgedTry): boolean {
  return result === 'win' ? chance <= UPSET.win : chance >= UPSET.loss;
}

export function upsetLine(tried: JudgedTry): Line | undefined {
  if (!isUpset(tried)) return undefined;
  const { chance, result } = tried;
  const oneIn = grouped(Math.round(1 / Math.max(1e-9, result === 'win' ? chance : 1 - chance)));
  return result === 'win'
    ? {
        text: `An upset! A win at ${percent(chance)}: the dice grant that once in ${oneIn}.`,
        tone: 'critical',
      }
    : { text: `Cruel dice! A loss at ${percent(chance)}: that happens once in ${oneIn}.`, tone: 'critical' };
}

/** Of a floor's latest showing. */
export function scoreLine(report: FloorReport): Line {
  const [{ tries }, { chance, best, score }] = [report, lastTry(report)];
  // Two figures that read alike would not explain a score below 100.
  const decimals = Number(score < TOP_SCORE && percent(chance) === percent(best));
  const [own, most] = [percent(chance, decimals), percent(best, decimals)];
  const counted =
    tries.length > 1
      ? `. Only the first plan counts: it scored ${tries[0].score}`
      : `, so it scores ${score}`;
  return { text: `This plan wins ${own} and the floor's best ${most}${counted}.`, tone: 'plain' };
}

/** "4 5 1 lost at 81%, lost again and then 4 1 5 won at 85%". */
export function triesText({ tries }: FloorReport): string {
  const told = tries.map(({ plan, chance, result }, index) => {
    const before = tries[index - 1];
    if (before && isSamePlan(before.plan, plan)) return result === 'win' ? 'won' : 'lost again';
    return `${planText(plan)} ${result === 'win' ? 'won' : 'lost'} at ${percent(chance)}`;
  });
  return listed(told, 'and then');
}

/** The sentence that says what a descent was lost to, or what a won one owed. It has no full stop. */
export function blameText(reports: readonly FloorReport[], outcome: 'won' | 'lost' | 'given up'): string {
  const lost = livesLostTo(reports);
  const lives = Math.round(lost.plans + lost.charms + lost.dice);
  const [plans, charms] = [lost.plans, lost.charms].map((share) => Math.round(10 * share) / 10) as [
    number,
    number,
  ];
  // The three figures that are told must add up to the lives lost.
  const dice = lives - plans - charms;
  const worst = CAUSES.reduce((most, cause) => (lost[cause] > lost[most] ? cause : most));
  const flawless = lost.plans + lost.charms < TRIFLE;
  const opening = {
    lost: `Lost to ${worst === 'dice' ? 'the dice' : worst}`,
    won: flawless ? 'A perfect win' : dice < -TRIFLE ? 'A lucky win' : 'Won on merit',
    'given up': 'Given up',
  }[outcome];
  if (flawless)
    return `${opening}: no plan or charm was better, and the dice took ${lives > 0 ? livesText(lives) : 'no life'}`;
  const [byPlans, byCharms] = [`plans cost ${plans.toFixed(1)} lives`, `charms ${charms.toFixed(1)}`];
  return dice < -TRIFLE
    ? `${opening}: ${byPlans} and ${byCharms}, but luck saved ${(-dice).toFixed(1)}`
    : `${opening}: ${byPlans}, ${byCharms} and the dice ${Math.abs(dice).toFixed(1)}`;
}
