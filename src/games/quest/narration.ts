import type { Narration } from '../../engine/definition';
import type { Line, Scene } from '../../engine/step';
import type { Replay } from '../../storage/formats/games';
import { count, listed } from '../../text/format';
import { EXIT_CELL } from '../common/board/board';
import type { Carry } from '../common/board/moves';
import { asTravelled, carryClauses } from '../common/board/walking';
import { fightLine } from '../common/fight/narration';
import { carriedCount, type QuestPosition } from './rules';
import { foeAt, MAX_CARRIED, QUEEN, QUEST_HERO } from './rules/world';
import type { QuestSetup, QuestTypes } from './schema';
import type { Review } from './solver/review';

function verdict({ name }: QuestSetup, { turns }: QuestPosition): Line {
  return { text: `${name} beats the Queen in ${count(turns, 'turn')}!`, tone: 'good' };
}

function moveLine({ name }: QuestSetup, { before, events, position }: Scene<QuestTypes>, die: number): Line {
  const carries = events.filter((event): event is Carry => event.type === 'trap' || event.type === 'ladder');
  const found = events.some((event) => event.type === 'found');
  const find = before.med < MAX_CARRIED ? 'finds a medicine' : 'finds a medicine, but has no room for it';
  const carried = carryClauses(asTravelled(before.cell + die, carries));
  const text = `${name} ${listed([`moves ${die}`, ...carried, ...(found ? [find] : [])])}.`;
  const standing = `Now on cell ${position.cell} of ${EXIT_CELL}.`;
  const tone = found ? 'good' : (carries.at(-1)?.type ?? 'plain');
  return { text, tone, standing };
}

function narrate(setup: QuestSetup, scene: Scene<QuestTypes>): Line[] {
  const { before, events, position } = scene;
  const { name, board } = setup;
  const fighters = { hero: { name, hp: QUEST_HERO.hp }, enemy: foeAt(board, position.cell) ?? QUEEN };
  return events.flatMap((event): Line | [] => {
    switch (event.type) {
      case 'dice':
      case 'trap':
      case 'ladder':
      case 'found':
        return [];
      case 'move':
        return moveLine(setup, scene, event.die);
      case 'retreat':
        return {
          text: `${name} is beaten, loses all medicine and retreats to cell ${event.cell}.`,
          tone: 'bad',
        };
      case 'end':
        return verdict(setup, position);
      case 'reward':
        if (event.item !== 'medicine' && carriedCount(before, event.item) >= MAX_CARRIED)
          return { text: `${name} has no room for another ${event.item}.`, tone: 'quiet' };
    }
    return fightLine(event, fighters, position);
  });
}

function signed(value: number): string {
  const text = Math.abs(value).toFixed(2);
  return `${value < 0 && text !== '0.00' ? '-' : '+'}${text}`;
}

/** Par, luck and cost, rounded so that the printed figures add up to the turns taken. */
function reviewSum({ turns, par, cost }: Review): { par: string; luck: string; cost: string } {
  const [shownPar, shownCost] = [par.toFixed(2), cost.toFixed(2)];
  return { par: shownPar, luck: signed(Number(shownPar) + Number(shownCost) - turns), cost: shownCost };
}

function explained(review: Review): string[] {
  const { par, luck, cost } = reviewSum(review);
  const chance = `${luck.startsWith('-') ? '+ bad luck' : '− luck'} ${luck.slice(1)}`;
  return [`${count(review.turns, 'turn')} = par ${par} ${chance} + cost ${cost} of the choices made`];
}

export function shareLine(
  { setup: { day }, unranked }: Replay<QuestTypes>,
  review: Review,
  streak?: number,
): string | undefined {
  if (streak === undefined) return undefined;
  const { cost, luck } = reviewSum(review);
  const hint = unranked === 'hint' ? ', hint' : '';
  return `Wonderland ${day}: ${count(review.turns, 'turn')}, cost ${cost}, luck ${luck}, streak ${streak}${hint}`;
}

export const narration: Narration<QuestTypes> = {
  title: ({ day }) => (day ? `Quest · Daily ${day}` : 'Quest'),
  narrate,

  welcome: ({ name }, solution) => [
    {
      text: `${name} sets out to beat the Queen on cell ${EXIT_CELL}.${solution ? ` Par is ${solution.par.toFixed(1)} turns.` : ''}`,
      tone: 'plain',
    },
  ],

  standing: ({ name }, { phase, turns, cell }) =>
    phase === 'over' ? `${name} won in ${count(turns, 'turn')}` : `${name} on ${cell}, turn ${turns}`,

  summary(setup, position, review) {
    return { headline: verdict(setup, position), details: review ? explained(review) : [] };
  },
};
