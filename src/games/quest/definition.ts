import { boardLines, EXIT_CELL } from '../common/board/board';
import { stopAtExit, type Carry } from '../common/board/moves';
import { carriedCount, Quest, type QuestPosition } from './rules';
import { foeAt, MAX_CARRIED, QUEEN, QUEST_HERO } from './world';
import { reviewQuest, type Review } from './solver/review';
import { bestOption } from './solver/solution';
import type { ListName } from '../../storage/formats/scores';
import type { QuestSetup } from '../../storage/formats/setups';
import { count, listed } from '../../text/format';
import { drain, fightLine } from '../common/fight/narration';
import type { AnimationFrame, GameDefinition, Line, Scene, Step } from '../../engine/definition';
import { carryClauses, footsteps, legsOf } from '../common/board/walking';

// Fights run faster than the walk: they hold no choice.
const FIGHT_PACE = 0.9;

function verdict({ name }: QuestSetup, { turns }: QuestPosition): Line {
  return { text: `${name} beats the Queen in ${count(turns, 'turn')}!`, tone: 'good' };
}

function moveLine({ name }: QuestSetup, { before, events, position }: Scene<'quest'>, die: number): Line {
  const carries = events.filter((event): event is Carry => event.type === 'trap' || event.type === 'ladder');
  const clauses = [`moves ${die}`, ...carryClauses(carries)];
  const found = events.some((event) => event.type === 'found');
  if (found)
    clauses.push(before.med < MAX_CARRIED ? 'finds a medicine' : 'finds a medicine, but has no room for it');
  const standing = `Now on cell ${position.cell} of ${EXIT_CELL}.`;
  return {
    text: `${name} ${listed(clauses)}.`,
    tone: found ? 'good' : (carries.at(-1)?.type ?? 'plain'),
    standing,
  };
}

function narrate(setup: QuestSetup, scene: Scene<'quest'>): Line[] {
  const { before, events, position } = scene;
  const fighters = {
    hero: { name: setup.name, hp: QUEST_HERO.hp },
    enemy: foeAt(setup.board, position.cell) ?? QUEEN,
  };
  return events.flatMap((event): Line[] => {
    switch (event.type) {
      case 'dice':
      case 'trap':
      case 'ladder':
      case 'found':
        return [];
      case 'move':
        return [moveLine(setup, scene, event.die)];
      case 'retreat':
        return [
          {
            text: `${setup.name} is beaten, loses all medicine and retreats to cell ${event.cell}.`,
            tone: 'bad',
          },
        ];
      case 'end':
        return [verdict(setup, position)];
      default: {
        const lostReward =
          event.type === 'reward' &&
          event.item !== 'medicine' &&
          carriedCount(before, event.item) >= MAX_CARRIED;
        if (lostReward)
          return [{ text: `${setup.name} has no room for another ${event.item}.`, tone: 'quiet' }];
        return [fightLine(event, fighters, position)];
      }
    }
  });
}

function animate(step: Step<'quest'>, delayMs: number): AnimationFrame<'quest'>[] {
  const { before, events } = step;
  if (before.phase === 'fight') return drain(step, before.enemyHp, delayMs * FIGHT_PACE);
  return footsteps(before.cell, legsOf(events), stopAtExit, delayMs * 0.7).map(({ cell, told, cue, ms }) => ({
    before,
    position: { ...before, cell },
    events: events.slice(0, told),
    cue,
    ms,
  }));
}

function rest({ events, position }: Step<'quest'>, delayMs: number, animatedMs: number): number {
  const last = events.at(-1)?.type;
  if (last === 'attack') return delayMs * FIGHT_PACE - animatedMs;
  if (last === 'fight' || last === 'end' || events[0]?.type === 'retreat') return Math.min(3 * delayMs, 1500);
  return position.phase === 'throw' ? delayMs / 4 : delayMs;
}

function signed(value: number): string {
  const text = Math.abs(value).toFixed(2);
  return `${value < 0 && text !== '0.00' ? '-' : '+'}${text}`;
}

/** The review's identity in figures, which add up as printed. */
export function reviewSum({ turns, par, cost }: Review): { par: string; luck: string; cost: string } {
  const [shownPar, shownCost] = [par.toFixed(2), cost.toFixed(2)];
  return { par: shownPar, luck: signed(Number(shownPar) + Number(shownCost) - turns), cost: shownCost };
}

function explained(review: Review): string[] {
  const { par, luck, cost } = reviewSum(review);
  const chance = `${luck.startsWith('-') ? '+ bad luck' : '− luck'} ${luck.slice(1)}`;
  return [`${count(review.turns, 'turn')} = par ${par} ${chance} + cost ${cost} of the choices made`];
}

export function questList(day: string | null): ListName {
  if (day === null) return { game: 'quest', category: 'free', title: 'Quest · Free play' };
  return { game: 'quest', category: 'daily', title: `Quest · Daily ${day}`, day };
}

export const quest: GameDefinition<'quest'> = {
  title: ({ day }) => (day ? `Quest · Daily ${day}` : 'Quest'),
  create: ({ board }, from) => new Quest(board, from),
  waitsFor: (_setup, { phase }) => (phase === 'pick' || phase === 'reward' ? 0 : undefined),
  animate: (_setup, step, delayMs) => animate(step, delayMs),
  rest,
  narrate,

  welcome: ({ name }, solution) => [
    {
      text: `${name} sets out to beat the Queen on cell ${EXIT_CELL}. Par is ${solution?.par.toFixed(1)} turns.`,
      tone: 'plain',
    },
  ],

  standing: ({ name }, { phase, turns, cell }) =>
    phase === 'over' ? `${name} won in ${count(turns, 'turn')}` : `${name} on ${cell}, turn ${turns}`,

  summary(setup, position, review) {
    return { headline: verdict(setup, position), details: review ? explained(review) : [] };
  },

  score({ name, day }, { turns }, review) {
    if (!review) return 'This quest could not be reviewed.';
    return {
      list: questList(day),
      seat: 0,
      // Rounded, so that noise in the last digits never decides a tie.
      entry: { name, score: Number(review.cost.toFixed(6)), turns },
    };
  },

  startFields: ({ board }, solution) => ({ board: boardLines(board), par: solution?.par }),
  endFields: (_setup, _position, review) => ({ par: review?.par, luck: review?.luck, cost: review?.cost }),

  skill: {
    solve: (service, { board, day }) => service.quest(board, day !== null),
    best: bestOption,
    review: reviewQuest,
  },
};
