import type { Narration } from '../../engine/definition';
import type { Line, Scene } from '../../engine/step';
import { capitalised, count, listed, percent } from '../../text/format';
import { describeDifference, describeFalls } from '../common/puzzle/advice';
import { resultLine, showingLines } from '../common/puzzle/narration';
import { foesOf, TOP_SCORE } from '../common/puzzle/rules/puzzle';
import { figuresOf } from '../common/puzzle/solver/figures';
import { bestTry, type GauntletEvent, type GauntletPosition } from './rules';
import type { GauntletSetup, GauntletTypes } from './schema';

function verdict({ player }: GauntletSetup, position: GauntletPosition): Line {
  const best = bestTry(position);
  if (!best) return { text: `${player} stops without a try.`, tone: 'plain' };
  const tries = count(position.tries.indexOf(best) + 1, 'try', 'tries');
  return best.score === TOP_SCORE
    ? { text: `${player} solves the gauntlet in ${tries}, with a score of ${TOP_SCORE}!`, tone: 'good' }
    : { text: `${player} scores ${best.score} of ${TOP_SCORE}.`, tone: 'good' };
}

function shownLine({ puzzle }: GauntletSetup, position: GauntletPosition): Line {
  const { text, tone } = resultLine(puzzle, position, ', this time');
  return {
    text: position.result === 'too-weak' ? text : `${text} The dice of one showing do not count.`,
    tone,
  };
}

/** The chance and the score of a try, counted from 0. */
export function tryLine({ puzzle }: GauntletSetup, { tries }: GauntletPosition, index: number): string {
  const { plan = [], score = 0 } = tries[index] ?? {};
  const chance = percent(figuresOf(puzzle, plan).chance);
  return `Try ${index + 1} wins ${chance} and scores ${score}. ${describeFalls(puzzle, plan)}`;
}

function linesOf(setup: GauntletSetup, event: GauntletEvent, scene: Scene<GauntletTypes>): Line[] {
  const [{ puzzle }, { position }] = [setup, scene];
  switch (event.type) {
    case 'plan': {
      const foes = foesOf(puzzle, event.plan).map(({ name }) => name);
      return [{ text: `Try ${position.tries.length + 1}: ${listed(foes, 'and then')}.`, tone: 'plain' }];
    }
    case 'tried':
      return [{ text: tryLine(setup, position, position.tries.length - 1), tone: 'plain' }];
    case 'end':
      return [verdict(setup, position)];
    default:
      return showingLines(puzzle, event, scene);
  }
}

function narrate(setup: GauntletSetup, scene: Scene<GauntletTypes>): Line[] {
  const { before, events, position } = scene;
  const lines = events.flatMap((event) => linesOf(setup, event, scene));
  return position.phase === 'shown' && before.phase !== 'shown'
    ? [...lines, shownLine(setup, position)]
    : lines;
}

export const narration: Narration<GauntletTypes> = {
  title: ({ day, level, campaign }) =>
    `Gauntlet · ${day ? `Daily ${day}` : (campaign?.title ?? capitalised(level ?? ''))}`,
  narrate,

  welcome: ({ puzzle: { hero, boss, guards, limit, best } }) => [
    {
      text: `${hero.name} may fight up to ${limit} of ${count(guards.length, 'guard')} before ${boss.name}. The best plan wins ${percent(best)}.`,
      tone: 'plain',
    },
  ],

  standing({ player, mostTries }, position) {
    const best = bestTry(position);
    if (position.phase === 'over') return best ? `${player} scored ${best.score}` : `${player} made no try`;
    const score = best ? `, score ${best.score}` : '';
    return `${player} on try ${position.tries.length + 1} of ${mostTries}${score}`;
  },

  summary(setup, position) {
    const best = bestTry(position);
    const details = best ? [describeDifference(setup.puzzle, best.plan)] : [];
    return { headline: verdict(setup, position), details };
  },
};
