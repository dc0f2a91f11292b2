// What Gauntlet tells the workshop about a table that is being edited.
import type { Line } from '../../engine/step';
import type { OddsRequest, Workers } from '../../engine/workers/service';
import type { Campaign } from '../../input/campaigns';
import { quoted } from '../../input/problems';
import { InputError, UserError } from '../../text/errors';
import { grouped, listed } from '../../text/format';
import { nearestName } from '../../text/nearest';
import { REWARDS } from '../common/fight/rules';
import { SIMPLE_SHARE } from '../common/puzzle/deal/fit';
import { TOP_SCORE } from '../common/puzzle/rules/puzzle';
import { TRAIT_NAMES } from '../common/puzzle/rules/traits';
import { planText } from '../common/puzzle/words';
import { holdsOurTraits, isBlank, limitCalled, prizeCalled, traitCalled } from '../common/puzzle/written';
import type { Verdict } from '../entry';
import type { Appraisal } from './appraisal';
import { LIMIT_RULE, puzzleFrom } from './files';
import type { GauntletJob } from './worker';

const MOST_GUARDS_NAMED = 3;
/** Below this the search has left out too much to tell plans apart. */
const HOPELESS = 1e-4;

function prizeProblem({ prizes }: Campaign): string | undefined {
  const cells = prizes.columns[0]?.slice(1) ?? [];
  if (cells.every(({ text }) => isBlank(text))) return undefined;
  const lacking = cells.flatMap(({ text }, index) => (prizeCalled(text) ? [] : grouped(index + 1)));
  if (lacking.length === 0) return undefined;
  const [noun, verb] = lacking.length === 1 ? ['Guard', 'needs'] : ['Guards', 'need'];
  if (lacking.length > MOST_GUARDS_NAMED)
    lacking.push(`${grouped(lacking.splice(MOST_GUARDS_NAMED - 1).length)} more`);
  return `${noun} ${listed(lacking)} ${verb} a prize: ${listed(REWARDS, 'or')}.`;
}

function traitProblem({ traits }: Campaign): string | undefined {
  const cells = traits.columns.find(holdsOurTraits) ?? [];
  const at = cells.findIndex(({ text }) => !isBlank(text) && !traitCalled(text));
  const text = cells[at]?.text;
  if (text === undefined) return undefined;
  const foe = at === 0 ? 'the boss' : `guard ${grouped(at)}`;
  return `${quoted(text)} is no trait for ${foe}; the nearest is ${nearestName(text, TRAIT_NAMES).name}.`;
}

function limitProblem({ limits }: Campaign): string | undefined {
  const cell = limits?.cells.find(({ text }) => !limitCalled(text));
  return cell && `The limit must be ${LIMIT_RULE}, not ${quoted(cell.text)}.`;
}

/** Names guards and not lines, since the table may not be saved yet. */
export function checkTable(campaign: Campaign): void {
  const problem = prizeProblem(campaign) ?? traitProblem(campaign) ?? limitProblem(campaign);
  if (problem) throw new InputError(problem);
}

function againstSimpleRules({ chance, rule, ruleScore }: Appraisal): Line {
  if (chance < HOPELESS) return { text: 'No plan has a real chance.', tone: 'bad' };
  const how = `"${rule}" scores ${ruleScore}.`;
  if (ruleScore === TOP_SCORE) return { text: `A simple rule solves it: ${how}`, tone: 'critical' };
  return ruleScore > SIMPLE_SHARE * TOP_SCORE
    ? { text: `A simple rule comes close: ${how}`, tone: 'critical' }
    : { text: `No simple rule solves it: ${how}`, tone: 'good' };
}

export async function verdictOn(
  campaign: Campaign,
  workers: Workers,
  request: OddsRequest,
): Promise<Verdict> {
  let input: GauntletJob;
  try {
    checkTable(campaign);
    input = { toAppraise: puzzleFrom(campaign) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { remark: { text: error.message, tone: 'bad' } };
  }
  const answer = (await workers.estimate({ game: 'gauntlet', input }, request)) as
    Appraisal | string | null | undefined;
  if (typeof answer === 'string')
    return {
      remark: { text: `Too large to play: ${answer.replace('--limit', 'a limit of')}.`, tone: 'quiet' },
    };
  if (!answer)
    return { remark: { text: 'Too slow to solve after each change; a lower limit helps.', tone: 'quiet' } };
  const how =
    answer.chance < HOPELESS
      ? 'any plan'
      : `best plan ${answer.plan.length > 0 ? planText(answer.plan) : '(no guards)'}`;
  return { best: { chance: answer.chance, how }, remark: againstSimpleRules(answer) };
}
