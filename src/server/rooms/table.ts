import { clockText, markedName, tableOf, type Standing, type Standings } from '../../engine/standings';
import { count, ordinal } from '../../text/format';

export function standingsJson({
  code,
  game,
  round,
  phase,
  secondsLeft,
  paused,
  pointless,
  challenge,
  players,
}: Standings): object {
  return {
    code,
    game,
    round,
    over: phase === 'over',
    phase,
    secondsLeft,
    paused,
    counts: !pointless,
    challenge: challenge ?? null,
    players: players.map(({ name, place, score, points, rank, moved, computer, away, finished }) => {
      return { name, place, score, points, rank, moved, computer, away, finished };
    }),
  };
}

/** Where the room stands, in a few words. */
export function progressOf({ phase, round, secondsLeft, paused, finale }: Standings): string {
  if (finale) return `the podium for ${finale.rounds}`;
  if (phase === 'waiting') return 'waiting to start';
  if (phase === 'over') return `round ${round} is over`;
  return phase === 'countdown'
    ? `round ${round} is starting`
    : `round ${round}, ${paused ? 'paused with ' : ''}${clockText(secondsLeft ?? 0)} left`;
}

/** For a menu, where a place before the name would run into the item's number. */
export function placeAndPoints({ place, points }: Pick<Standing, 'place' | 'points'>): string {
  return `${place ? `${ordinal(place)}, ` : ''}${count(points, 'point')}`;
}

/** A player's figures in words. */
export function figuresOf(
  { headings, phase, finale }: Standings,
  { cells, gained, points, moved }: Standing,
): string {
  const figures = cells.flatMap((cell, index) =>
    cell === '-' ? [] : `${headings[index]?.toLowerCase()} ${cell}`,
  );
  const total =
    gained > 0
      ? `${count(gained, 'point')}, ${points} in all`
      : `${count(points, 'point')}${finale ? '' : ' so far'}`;
  return [
    ...figures,
    ...(phase === 'waiting' ? [] : [total]),
    ...(moved > 0 ? [`up ${count(moved, 'place')}`] : []),
  ].join(', ');
}

/** The table as a sentence for each player. */
export function tableSentences(standings: Standings): string[] {
  return tableOf(standings).players.map((player) => {
    const figures = figuresOf(standings, player);
    return `${player.place ? `${ordinal(player.place)} ` : ''}${markedName(player)}${figures && `: ${figures}`}.`;
  });
}

export function tableRows(standings: Standings): string[][] {
  const { headings, players } = tableOf(standings);
  const rows = players.map((player) => [
    String(player.place ?? '-'),
    markedName(player),
    ...headings.map((_, index) => player.cells[index] ?? '-'),
    String(player.points),
  ]);
  return [['Place', 'Name', ...headings, 'Points'], ...rows];
}
