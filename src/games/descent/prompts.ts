import type { Prompts, Turn } from '../../engine/definition';
import type { Settings } from '../../storage/settings';
import { listed, percent } from '../../text/format';
import { nearestName } from '../../text/nearest';
import { statLine } from '../common/fight/narration';
import { howToPlan, refusalOf, rosterLines, tollLines, type Asked } from '../common/puzzle/plain';
import { CHARM_NAMES, CHARMS, type CharmName } from '../common/puzzle/rules/charms';
import { liveChance } from '../common/puzzle/solver/live-chance';
import { parsePlan } from '../common/puzzle/typed-plan';
import { nameWithTrait, planText } from '../common/puzzle/words';
import { TIPS } from './help';
import { isShowing, puzzleAt, triesOn, type DescentChoice, type DescentPosition } from './rules';
import { LEVEL_TERMS } from './rules/levels';
import { floorOf, heldOn, ownInOffer, puzzleOn, takingOn } from './rules/terms';
import { descentSettings, type DescentSetup, type DescentTypes } from './schema';
import { reportsOf, type FloorReport } from './solver/review';
import type { Solution } from './solver/solution';
import { triesText } from './verdict';
import { charmText, placeOf } from './words';

function wayDown(setup: DescentSetup, { floor, taken }: DescentPosition): string[] {
  return [
    ...setup.floors.map(({ boss }, index) => {
      const state = index + 1 < floor ? ' Cleared.' : '';
      return `Floor ${index + 1}, ${placeOf(index + 1)}: ${nameWithTrait(boss)}, ${statLine(boss)}.${state}`;
    }),
    ...heldOn(setup, floor, taken).map((charm) => `Held: ${charmText(charm)}`),
  ];
}

function offerAt(setup: DescentSetup, { phase, floor }: DescentPosition): readonly CharmName[] {
  return phase === 'charm' ? floorOf(setup, floor).offer : [];
}

/** Where the screen's figure moves with every blow, a listener is told it after each prize and each round with the boss. */
function chanceLines(setup: DescentSetup, position: DescentPosition): string[] {
  const { phase, fight, plan, heroTurn, hp } = position;
  const endsRound = phase === 'fight' && fight === plan.length && heroTurn && hp > 0;
  if (phase !== 'reward' && !endsRound) return [];
  return [`The chance is now ${percent(liveChance(puzzleAt(setup, position), position))}.`];
}

/** The floor is told when the player comes to it, and again with the tolls that its charm makes. */
function table(
  setup: DescentSetup,
  position: DescentPosition,
  solution: Solution,
  settings: Settings,
): string[] {
  const { phase, floor } = position;
  if (isShowing(position)) return settings.showOdds ? chanceLines(setup, position) : [];
  if (phase === 'over') return reportsOf(setup, position, solution).flatMap(reportLines);
  const arrives = (phase === 'charm' || phase === 'plan') && triesOn(position, floor).length === 0;
  return arrives ? rosterLines(puzzleAt(setup, position)) : [];
}

function reportLines(report: FloorReport): string[] {
  const { floor, puzzle, offer, charm: taken } = report;
  const charms = offer.map(
    ({ charm, best }) =>
      `${percent(best)} with ${charm && CHARMS[charm].title}${charm === taken ? ' (taken)' : ''}`,
  );
  return [
    `Floor ${floor}: ${triesText(report)}. A best plan is ${planText(puzzle.bestPlan)}, at ${percent(puzzle.best)}.`,
    ...(charms.length > 0 ? [`Its best was ${listed(charms)}.`] : []),
  ];
}

const question: NonNullable<Prompts<DescentTypes>['question']> = ({ setup, position }, settings) => {
  const offer = offerAt(setup, position);
  const last = triesOn(position, position.floor).at(-1);
  if (offer.length === 0) {
    const before = last ? ` The last plan was ${planText(last.plan)}.` : '';
    return [
      `Plan floor ${position.floor}.${before} ${howToPlan(puzzleAt(setup, position))} Type stop to give up.`,
    ];
  }
  const teaches = position.taken.length === 0 && !descentSettings(settings).knowsDescent;
  return [
    ...offer.map((charm, index) => `Charm ${index + 1}, ${charm}. ${charmText(charm)}`),
    ...ownInOffer(setup, position.floor).map(
      (charm) => `The third, ${CHARMS[charm].title}, is yours already.`,
    ),
    ...(teaches ? [`Tip: ${TIPS.charms}`] : []),
    `Take a charm for good, by its number or name. Type ? ${offer[0]} 1 2 to hear a plan's tolls with that charm, or stop to give up.`,
  ];
};

/** By its word, such as `cake`, or its title, with or without "the". */
function charmNamed(typed: string): CharmName | undefined {
  const fold = (name: string): string => name.toLowerCase().replace(/^the |[^a-z]/g, '');
  return CHARM_NAMES.find((charm) => [charm, CHARMS[charm].title].some((name) => fold(name) === fold(typed)));
}

function choiceIn({ setup, position }: Turn<DescentTypes>, answer: string): DescentChoice | undefined {
  if (answer === 'stop') return answer;
  if (answer.startsWith('?')) return undefined;
  const offer = offerAt(setup, position);
  if (offer.length > 0)
    return offer.find(
      (charm, index) => answer === String(index + 1) || (!/\d/.test(answer) && charm === charmNamed(answer)),
    );
  const plan = parsePlan(answer);
  return plan && !refusalOf(puzzleAt(setup, position), plan) ? plan : undefined;
}

function notOffered(typed: string, offer: readonly CharmName[]): string {
  const named = charmNamed(typed);
  if (offer.length === 0) return 'No charm is on offer now.';
  return named
    ? `This floor offers ${listed(offer)}, and not ${named}.`
    : `No charm is called "${typed.slice(0, 40)}"; the nearest on offer is ${nearestName(typed.slice(0, 40), offer).name}.`;
}

/** Splits "cake 4 5" into the charm's name, which may be empty, and the plan. */
function namedPlan(text: string): { name: string; numbers: string } {
  const at = text.search(/\d|none\s*$|$/);
  return { name: text.slice(0, at).trim(), numbers: text.slice(at) };
}

/** The answer to what follows a `?`. Each plan is for the charm that was named last before it. */
function tollsAsked({ setup, position }: Turn<DescentTypes>, text: string): string[] | undefined {
  const [{ floor, taken }, offer] = [position, offerAt(setup, position)];
  const typed = text.split('vs').map(namedPlan);
  const asked: Asked[] = [];
  let charm: CharmName | undefined;
  for (const { name, numbers } of typed) {
    if (name) charm = offer.find((each) => each === charmNamed(name));
    if (name && !charm) return [notOffered(name, offer)];
    const puzzle = puzzleOn(setup, floor, charm ? takingOn(floor, taken, charm) : taken);
    if (charm && numbers === '' && typed.length === 1) return rosterLines(puzzle);
    asked.push({ puzzle, plan: parsePlan(numbers), label: charm && `With ${charm}.` });
  }
  return tollLines(asked, LEVEL_TERMS[setup.level]);
}

function reply(turn: Turn<DescentTypes>, answer: string): string[] | undefined {
  if (answer.startsWith('?')) return tollsAsked(turn, answer.slice(1));
  const offer = offerAt(turn.setup, turn.position);
  if (offer.length === 0) {
    const plan = parsePlan(answer);
    return plan && refusalOf(puzzleAt(turn.setup, turn.position), plan);
  }
  if (!/\d/.test(answer)) return answer.length > 1 ? [notOffered(answer, offer)] : undefined;
  return [`First take a charm: type a number from 1 to ${offer.length}, or ${listed(offer, 'or')}.`];
}

function survey(setup: DescentSetup, position: DescentPosition): string[] {
  return [...wayDown(setup, position), ...rosterLines(puzzleAt(setup, position))];
}

export const prompts: Prompts<DescentTypes> = {
  briefing(setup, position, settings) {
    const order = LEVEL_TERMS[setup.level].hidesHealth ? [] : [TIPS.order];
    const tips = descentSettings(settings).knowsDescent
      ? []
      : [TIPS.way, TIPS.goal, TIPS.tolls, TIPS.medicine, TIPS.blows, ...order];
    return [...survey(setup, position), ...tips.map((tip) => `Tip: ${tip}`)];
  },
  question,
  choiceIn,
  reply,
  survey,
  table,
  hurry: 'skip the fights',
  pauses: true,
};
