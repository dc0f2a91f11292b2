import type { Narration, Prompts } from '../../../engine/definition';
import type { Line, Scene } from '../../../engine/step';
import { capitalised, count, listed, ordinal } from '../../../text/format';
import { EXIT_CELL, Tile, tileAt } from '../../common/board/board';
import { bounceAtExit } from '../../common/board/moves';
import { lives, turnLine } from '../narration';
import { isHome, isOver, isRunning, leaders, placed, type CaucusPosition, type CaucusRunner } from './rules';
import type { CaucusSetup, CaucusTypes } from './schema';

/** With more runners than this, a turn is summed up and each is told only their own throw. */
export const MOST_TOLD_IN_FULL = 8;
const MOST_NAMED = 4;

export function nameOf({ players }: CaucusSetup, seat: number): string {
  return players[seat]?.name ?? '';
}

/** Such as "Ann and Bob win". */
export function sentence(setup: CaucusSetup, seats: readonly number[], one: string, many: string): string {
  const names = seats.map((seat) => nameOf(setup, seat));
  if (names.length > MOST_NAMED) names.push(`${names.splice(MOST_NAMED - 1).length} others`);
  return `${listed(names)} ${seats.length === 1 ? one : many}`;
}

function leading(setup: CaucusSetup, { runners }: CaucusPosition, one: string, many: string): string {
  const seats = leaders(runners).map(({ seat }) => seat);
  return sentence(setup, seats, one, many);
}

function standing(setup: CaucusSetup, position: CaucusPosition): string {
  const { runners, turns } = position;
  if (turns === 0) return `${runners.length} runners at the entrance`;
  if (isOver(position)) return `${leading(setup, position, 'won', 'won')} in ${count(turns, 'turn')}`;
  return `${leading(setup, position, 'leads', 'lead')} on cell ${leaders(runners)[0]?.runner.cell}`;
}

export function verdict(setup: CaucusSetup, position: CaucusPosition): Line {
  if (!isOver(position)) return { text: `${standing(setup, position)}.`, tone: 'plain' };
  const home = position.runners.filter(isHome).length;
  const why = position.runners.some((runner) => isRunning(runner) && !runner.sitsOut)
    ? ': nobody else has a life left.'
    : ', as the last to drop out.';
  const how = home > 1 ? ' with the fewest steps to the exit!' : ' by reaching the exit!';
  return { text: leading(setup, position, 'wins', 'win') + (home > 0 ? how : why), tone: 'good' };
}

/** A runner's latest throw and what came of it, told to that runner. */
export function ownThrow({ board }: CaucusSetup, runner: CaucusRunner): Line {
  const { die, from, cell } = runner;
  if (die === 0) return { text: 'You are on the entrance.', tone: 'quiet' };
  const carried = cell - bounceAtExit(from, die);
  const tile = tileAt(board, cell);
  const parts: (Line | false)[] = [
    { text: `threw ${die}`, tone: 'plain' },
    from + die > EXIT_CELL && { text: 'bounced off the exit', tone: 'bad' },
    carried > 0 && { text: `climbed ${carried}`, tone: 'ladder' },
    carried < 0 && { text: `fell back ${-carried}`, tone: 'trap' },
    tile === Tile.life && { text: 'found a life', tone: 'good' },
    tile === Tile.poison && { text: 'drank poison', tone: 'poison' },
    !isRunning(runner) && { text: 'dropped out', tone: 'bad' },
  ];
  const told = parts.filter((part) => part !== false);
  return { text: `You ${listed(told.map(({ text }) => text))}.`, tone: told.at(-1)?.tone ?? 'plain' };
}

function narrate(setup: CaucusSetup, { events, position }: Scene<CaucusTypes>): Line[] {
  if (events.length === 0) return [];
  const { runners, turns } = position;
  const lines: Line[] = [];
  if (runners.length <= MOST_TOLD_IN_FULL) {
    const moves = events.filter(
      (event) => event.type !== 'turn' && event.type !== 'out' && event.type !== 'end',
    );
    runners.forEach((runner, seat) => {
      const own = moves.filter(({ player }) => player === seat);
      if (own.length > 0) lines.push(turnLine(nameOf(setup, seat), runner.from, runner, own));
    });
  }
  const out = events.flatMap((event) => (event.type === 'out' ? [event.player] : []));
  if (out.length > 0)
    lines.push({ text: `${sentence(setup, out, 'drops', 'drop')} out with no life left.`, tone: 'bad' });
  if (isOver(position)) return [...lines, verdict(setup, position)];
  return [...lines, { text: `Turn ${turns}: ${standing(setup, position)}.`, tone: 'quiet' }];
}

function table(setup: CaucusSetup, { runners }: CaucusPosition): string[] {
  return placed(runners).map(({ seat, place, runner }) => {
    const where = isHome(runner) ? 'on the exit' : `cell ${runner.cell}`;
    const state = isRunning(runner) ? `${where}, ${lives(runner.lives)}` : `out in turn ${runner.turns}`;
    return `${ordinal(place)}: ${nameOf(setup, seat)}, ${state}, ${count(runner.steps, 'step')}.`;
  });
}

export const narration: Narration<CaucusTypes> = {
  title: ({ difficulty }) => `Caucus race · ${difficulty ? capitalised(difficulty) : 'Own board'}`,
  narrate,
  standing,

  welcome(setup) {
    const all = sentence(setup, [...setup.players.keys()], 'races', 'race');
    return [{ text: `${all} to the exit, cell ${EXIT_CELL}.`, tone: 'plain' }];
  },

  summary(setup, position) {
    const podium = placed(position.runners).slice(0, 3);
    const names = podium.map(({ seat, place }) => `${ordinal(place)} ${nameOf(setup, seat)}`);
    return {
      headline: verdict(setup, position),
      details: [`After ${count(position.turns, 'turn')}: ${names.join(', ')}`],
    };
  },
};

export const prompts: Prompts<CaucusTypes> = {
  question({ setup, position: { runners }, seat }) {
    if (setup.oneKeyboard) return ['Press Enter to throw for everyone.'];
    const own = placed(runners).find((each) => each.seat === seat);
    if (!own || own.runner.die === 0) return ['Press Enter to throw.'];
    const { runner, place } = own;
    const told = runners.length > MOST_TOLD_IN_FULL ? `${ownThrow(setup, runner).text} ` : '';
    const where = `${ordinal(place)} of ${runners.length}, on cell ${runner.cell} with ${lives(runner.lives)}`;
    return [`${told}You are ${where}. Press Enter to throw.`];
  },
  choiceIn: ({ setup }, answer) => (answer === '' && !setup.oneKeyboard ? 'throw' : undefined),
  survey: table,
  table: (setup, position) => (isOver(position) ? table(setup, position) : []),
};
