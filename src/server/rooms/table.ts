import { clockText, markedName, type Standing, type Standings } from '../../engine/standings';
import { count, ordinal } from '../../text/format';

export function standingsJson({ code, game, round, phase, secondsLeft, players }: Standings): object {
  return {
    code,
    game,
    round,
    over: phase === 'over',
    phase,
    secondsLeft,
    players: players.map(({ name, place, score, points, computer, away, finished }) => {
      return { name, place, score, points, computer, away, finished };
    }),
  };
}

/** Where the room stands, in a few words. */
export function progressOf({ phase, round, secondsLeft }: Standings): string {
  if (phase === 'waiting') return 'waiting to start';
  if (phase === 'over') return `round ${round} is over`;
  return phase === 'countdown'
    ? `round ${round} is starting`
    : `round ${round}, ${clockText(secondsLeft ?? 0)} left`;
}

/** A player's figures in words. */
export function figuresOf({ headings, phase }: Standings, { cells, gained, points }: Standing): string {
  const figures = cells.flatMap((cell, index) =>
    cell === '-' ? [] : `${headings[index]?.toLowerCase()} ${cell}`,
  );
  const total =
    gained > 0 ? `${count(gained, 'point')}, ${points} in all` : `${count(points, 'point')} so far`;
  return [...figures, ...(phase === 'waiting' ? [] : [total])].join(', ');
}

/** The table as a sentence for each player. */
export function tableSentences(standings: Standings): string[] {
  return standings.players.map((player) => {
    const figures = figuresOf(standings, player);
    return `${player.place ? `${ordinal(player.place)} ` : ''}${markedName(player)}${figures && `: ${figures}`}.`;
  });
}

export function tableRows({ headings, players }: Standings): string[][] {
  const rows = players.map((player) => [
    String(player.place ?? '-'),
    markedName(player),
    ...headings.map((_, index) => player.cells[index] ?? '-'),
    String(player.points),
  ]);
  return [['Place', 'Name', ...headings, 'Points'], ...rows];
}
