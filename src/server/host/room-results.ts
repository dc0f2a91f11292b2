import type { RoomState } from '../../storage/rooms';
import { csvText } from '../../text/csv';
import { count } from '../../text/format';
import { isComputer } from '../rooms/members';
import { placings, pointsOf, visiblePlacings } from '../rooms/places';
import { tableLines, type Reply } from './reply';

/** Everyone who has been in a room, by points, with their place in each round that is over. */
export function roomResults(state: RoomState): Reply {
  const { code, members, results, openedAt } = state;
  const totals = pointsOf(state);
  const entrants = members
    .filter(({ id, status, plays }) => totals.has(id) || (status === 'in' && plays))
    .map(({ id }) => ({
      member: id,
      score: totals.get(id) ?? 0,
      order: [-(totals.get(id) ?? 0)],
      cells: [],
    }));
  const players = visiblePlacings(state, placings(entrants)).map(({ member: id, place, score: points }) => {
    const member = members.find((each) => each.id === id)!;
    const rounds = results.map((round) => {
      const own = round.placings.find((each) => each.member === id);
      return own ? { place: own.place, score: own.score, points: own.points } : null;
    });
    return { name: member.name, place: points ? place : null, points, computer: isComputer(member), rounds };
  });

  const rows = players.map(({ name, place, points, computer, rounds }) => [
    String(place ?? '-'),
    computer ? `${name} (computer)` : name,
    String(points),
    ...rounds.map((own) =>
      own ? `${own.place} (${own.score === null ? '-' : Number(own.score.toFixed(2))})` : '-',
    ),
  ]);
  const lines = [
    `Room ${code}: ${count(results.length, 'round')}, each with its place and (score).`,
    ...results.map(({ title }, index) => `Round ${index + 1}: ${title}`),
    '',
    ...tableLines([['#', 'Name', 'Points', ...results.map((_, index) => `Round ${index + 1}`)], ...rows]),
  ];
  const fields = ['place', 'score', 'points'] as const;
  const columns = results.flatMap((_, index) => fields.map((field) => `round${index + 1}_${field}`));
  const flat = players.map(({ rounds, ...player }) => {
    const values = rounds.flatMap((own) => fields.map((field) => own?.[field]));
    return {
      room: code,
      ...player,
      ...Object.fromEntries(columns.map((column, at) => [column, values[at]])),
    };
  });
  return {
    lines,
    json: { code, openedAt, rounds: results.map(({ game, title }) => ({ game, title })), players },
    csv: csvText(flat, ['room', 'place', 'name', 'points', 'computer', ...columns]),
  };
}
