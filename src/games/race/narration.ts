import type { Narration } from '../../engine/definition';
import type { Line, Scene, Tone } from '../../engine/step';
import { count, listed } from '../../text/format';
import { EXIT_CELL } from '../common/board/board';
import { bounceAtExit } from '../common/board/moves';
import { asTravelled, carryClauses } from '../common/board/walking';
import { raceList } from './ranking';
import { otherSeat, SEATS, type RacePosition, type Runner, type TurnEvent } from './rules';
import type { RaceSetup, RaceTypes } from './schema';

export function lives(amount: number): string {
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

/** One runner's throw from the cell `from`, and what came of it. */
export function turnLine(
  name: string,
  from: number,
  runner: Runner,
  events: readonly TurnEvent<number>[],
): Line {
  const clauses: string[] = [];
  let tone: Tone = 'plain';
  const [roll] = events;
  if (roll?.type === 'roll') {
    const carries = events.filter((event) => 'by' in event);
    clauses.push(`throws ${roll.die}`);
    if (from + roll.die > EXIT_CELL) clauses.push('bounces back off the exit');
    clauses.push(...carryClauses(asTravelled(bounceAtExit(from, roll.die), carries)));
  }
  for (const event of events) {
    if (event.type === 'life') clauses.push(`finds a life: now ${lives(event.lives)}`);
    if (event.type === 'poison') clauses.push(`drinks poison: ${lives(event.lives)} left`);
    if (event.type !== 'roll') tone = event.type === 'life' ? 'good' : event.type;
  }
  const livesTold = events.some((event) => 'lives' in event);
  const standing = `Now on cell ${runner.cell} of ${EXIT_CELL}${livesTold ? '' : ` with ${lives(runner.lives)}`}.`;
  return { text: `${name} ${listed(clauses)}.`, tone, standing };
}

function narrate(setup: RaceSetup, { before, events, position }: Scene<RaceTypes>): Line[] {
  if (events.length === 0) return [];
  const seat = before.next;
  const own = events.filter((event) => event.type !== 'end');
  const turn = turnLine(setup.players[seat].name, before.runners[seat].cell, position.runners[seat], own);
  return events.at(-1)?.type === 'end' ? [turn, verdict(setup, position)] : [turn];
}

export const narration: Narration<RaceTypes> = {
  title: ({ difficulty }) => (difficulty ? raceList(difficulty).title : 'Race · Own board'),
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
};
