import type { Prompts, Turn } from '../../engine/definition';
import { answerAbout, comparisonLines, howToPlan, refusalOf, rosterLines } from '../common/puzzle/plain';
import { parsePlan } from '../common/puzzle/typed-plan';
import { planText } from '../common/puzzle/words';
import { TIPS } from './help';
import { tryLine } from './narration';
import { bestTry, tryWith, type GauntletChoice, type GauntletPosition } from './rules';
import { gauntletSettings, type GauntletSetup, type GauntletTypes } from './schema';

function question({ setup, position }: Turn<GauntletTypes>): string[] {
  const { puzzle, mostTries } = setup;
  const { tries, plan } = position;
  const last = tries.length > 0 ? ` The last plan was ${planText(plan)}.` : '';
  return [`Try ${tries.length + 1} of ${mostTries}.${last} ${howToPlan(puzzle)} Type stop to end.`];
}

function choiceIn({ setup, position }: Turn<GauntletTypes>, answer: string): GauntletChoice | undefined {
  if (answer === 'stop') return answer;
  const plan = parsePlan(answer);
  return plan && !refusalOf(setup.puzzle, plan) && tryWith(position, plan) < 0 ? plan : undefined;
}

function reply({ setup, position }: Turn<GauntletTypes>, answer: string): string[] | undefined {
  if (answer.startsWith('?')) return answerAbout(setup.puzzle, answer.slice(1));
  const plan = parsePlan(answer);
  if (!plan) return undefined;
  const refusal = refusalOf(setup.puzzle, plan);
  if (refusal) return refusal;
  return ['That plan has been tried, so it costs no try.', tryLine(setup, position, tryWith(position, plan))];
}

function table({ puzzle }: GauntletSetup, position: GauntletPosition): Iterable<string> {
  return position.phase === 'over' ? comparisonLines(puzzle, 'Your best plan', bestTry(position)?.plan) : [];
}

function survey(setup: GauntletSetup, position: GauntletPosition): string[] {
  const tries = position.tries.map(
    ({ plan }, index) => `Plan ${planText(plan)}: ${tryLine(setup, position, index)}`,
  );
  return [...rosterLines(setup.puzzle), ...tries];
}

export const prompts: Prompts<GauntletTypes> = {
  briefing: (setup, position, settings, mayHint) => [
    ...(mayHint && setup.campaign?.about ? [setup.campaign.about] : []),
    ...survey(setup, position),
    ...(gauntletSettings(settings).knowsGauntlet
      ? []
      : [TIPS.goal, TIPS.tolls, TIPS.order, TIPS.score].map((tip) => `Tip: ${tip}`)),
  ],
  question,
  choiceIn,
  reply,
  survey,
  table,
  hurry: 'skip the fights',
};
