import { boardLines, EXIT_CELL } from '../common/board/board';
import { bounceAtExit, type Carry } from '../common/board/moves';
import type { Difficulty } from './boards';
import { copyRacePosition, otherSeat, Race, type RacePosition, type RaceSeat } from './rules';
import type { ListName } from '../../storage/formats/scores';
import type { RaceSetup } from '../../storage/formats/setups';
import { capitalised, count, listed } from '../../text/format';
import type { AnimationFrame, GameDefinition, Line, Scene, Step, Tone } from '../../engine/definition';
import { carryClauses, footsteps, legsOf } from '../common/board/walking';

export const SEATS: readonly RaceSeat[] = [0, 1];

function lives(amount: number): string {
  return count(amount, 'life', 'lives');
}

function verdict({ players }: RaceSetup, { result }: RacePosition): Line {
  if (!result) return { text: 'The race is on.', tone: 'plain' };
  const winner = players[result.winner];
  const text =
    result.reason === 'exit'
      ? `${winner.name} wins by reaching the exit!`
      : `${winner.name} wins: ${players[otherSeat(result.winner)].name} has no life left.`;
  return { text, tone: winner.computer ? 'bad' : 'good' };
}

function narrate(setup: RaceSetup, { before, events, position }: Scene<'race'>): Line[] {
  const [roll] = events;
  if (roll?.type !== 'roll') return [];
  const { name } = setup.players[roll.player];
  const runner = position.runners[roll.player];
  const clauses = [`throws ${roll.die}`];
  let tone: Tone = 'plain';
  if (before.runners[roll.player].cell + roll.die > EXIT_CELL) clauses.push('bounces back off the exit');
  const carries = events.filter((event): event is Carry & { player: RaceSeat } => 'by' in event);
  clauses.push(...carryClauses(carries));
  for (const event of events) {
    if (event.type === 'life') clauses.push(`finds a life: now ${lives(event.lives)}`);
    if (event.type === 'poison') clauses.push(`drinks poison: ${lives(event.lives)} left`);
    if (event.type !== 'roll' && event.type !== 'end') tone = event.type === 'life' ? 'good' : event.type;
  }
  const livesTold = events.some((event) => 'lives' in event);
  const standing = `Now on cell ${runner.cell} of ${EXIT_CELL}${livesTold ? '' : ` with ${lives(runner.lives)}`}.`;
  const turn: Line = { text: `${name} ${listed(clauses)}.`, tone, standing };
  return events.at(-1)?.type === 'end' ? [turn, verdict(setup, position)] : [turn];
}

function animate({ before, position, events }: Step<'race'>, delayMs: number): AnimationFrame<'race'>[] {
  const seat = before.next;
  return footsteps(before.runners[seat].cell, legsOf(events), bounceAtExit, delayMs).map(
    ({ cell, told, cue, ms }) => {
      const shown = copyRacePosition(before);
      shown.runners[seat] = { ...position.runners[seat], cell, lives: before.runners[seat].lives };
      return { before, position: shown, events: events.slice(0, told), cue, ms };
    },
  );
}

export function raceList(difficulty: Difficulty): ListName {
  return { game: 'race', category: difficulty, title: `Race · ${capitalised(difficulty)}` };
}

export const race: GameDefinition<'race'> = {
  title: ({ difficulty }) => (difficulty ? raceList(difficulty).title : 'Race · Own board'),
  create: ({ board }, from) => new Race(board, from),
  waitsFor: ({ players }, { next }) => (players[next].computer ? undefined : next),
  animate: (_setup, step, delayMs) => animate(step, delayMs),
  rest: ({ position }, delayMs) => (position.result ? Math.min(3 * delayMs, 1500) : delayMs),
  narrate,

  welcome: ({ players }) => [
    { text: `${players[0].name} races ${players[1].name} to the exit, cell ${EXIT_CELL}.`, tone: 'plain' },
  ],

  standing(setup, position) {
    if (position.result)
      return `${setup.players[position.result.winner].name} won in ${count(position.runners[0].turns, 'turn')}`;
    return SEATS.map((seat) => `${setup.players[seat].name} on ${position.runners[seat].cell}`).join(', ');
  },

  summary: (setup, position) => ({
    headline: verdict(setup, position),
    details: SEATS.map((seat) => {
      const runner = position.runners[seat];
      return `${setup.players[seat].name}: ${count(runner.steps, 'step')}, ${count(runner.turns, 'turn')}, ${lives(runner.lives)}`;
    }),
  }),

  score(setup, { result, runners }) {
    if (result?.reason !== 'exit' || setup.players[result.winner].computer || !setup.difficulty) {
      return 'Only a person who reaches the exit can enter the top 5.';
    }
    const { steps, lives, turns } = runners[result.winner];
    return {
      list: raceList(setup.difficulty),
      seat: result.winner,
      entry: { name: setup.players[result.winner].name, score: steps, lives, turns },
    };
  },

  startFields: ({ board }) => ({ board: boardLines(board) }),

  endFields: ({ players }, { runners }) => ({
    players: SEATS.map((seat) => {
      const { steps, turns, lives } = runners[seat];
      return { name: players[seat].name, steps, turns, lives };
    }),
  }),

  odds: {
    chance: (service, { board }, position, request) => service.race(board, position, request),
    turnOf: ({ runners }) => runners[0].turns,
    stepName: ({ players }, { runners, next }) =>
      `turn ${runners[0].turns}, ${players[otherSeat(next)].name}'s throw`,
    nameAt: ({ players }, seat) => players[seat].name,
    wonBySeatZero: ({ result }) => result?.winner === 0,
  },
};
