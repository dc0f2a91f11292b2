import type { Standing, Standings } from '../../engine/standings';
import type { RoomState } from '../../storage/rooms';
import type { Cheers } from './cheers';
import { titleOf, type RoundGame } from './games';
import { isComputer } from './members';
import { latestPlacings, pointsOf } from './places';
import type { Roster } from './roster';
import type { RoundView } from './round';

interface Source extends Pick<Standings, 'phase' | 'closed' | 'unsaved'> {
  readonly state: RoomState;
  readonly roster: Roster;
  readonly cheers: Cheers;
  readonly round: RoundView | undefined;
  readonly nextGame: RoundGame;
  readonly running: boolean;
  readonly options: { join(): string };
}

function playersOf({ state, roster, round, phase, closed }: Source): Standing[] {
  const live = phase === 'playing' ? round?.matches?.placings(false) : undefined;
  const placings = live ?? (phase === 'over' ? latestPlacings(state) : []);
  const totals = pointsOf(state);
  const rows = state.members.flatMap((member) => {
    const placing = placings.find((each) => each.member === member.id);
    const listed = (member.status === 'in' && member.plays) || placing || totals.has(member.id);
    if (!listed || member.status === 'removed') return [];
    const part = round?.matches?.partOf(member.id);
    return {
      name: member.name,
      place: placing?.place ?? null,
      score: placing?.score ?? null,
      cells: placing?.cells ?? [],
      points: totals.get(member.id) ?? 0,
      gained: live ? 0 : (placing?.points ?? 0),
      computer: isComputer(member),
      away: !closed && !roster.isHere(member),
      finished: part?.match.ended ?? false,
      seat: round?.board && part?.seat,
    };
  });
  const last = Number.MAX_SAFE_INTEGER;
  return rows.sort((a, b) => (a.place ?? last) - (b.place ?? last) || b.points - a.points);
}

export function standingsOf(room: Source): Standings {
  const { state, phase, round, running } = room;
  const result = phase === 'over' ? state.results.at(-1) : undefined;
  const rules = (round?.game ?? room.nextGame).round;
  const terms = state.round?.terms ?? state.terms;
  const leftMs = (phase === 'playing' ? terms.seconds * 1000 : 0) - (round?.elapsedMs ?? 0);
  return {
    code: state.code,
    join: room.options.join(),
    phase,
    round: state.results.length + (running ? 1 : 0),
    game: result?.game ?? rules.word,
    title: result?.title ?? titleOf(rules, terms),
    shortTitle: rules.title,
    about: rules.about,
    secondsLeft: running ? Math.max(1, Math.ceil(leftMs / 1000)) : null,
    headings: result?.headings ?? rules.headings(false),
    players: playersOf(room),
    board: round?.board,
    cheers: room.cheers.recent,
    closed: room.closed,
    unsaved: room.unsaved,
  };
}
