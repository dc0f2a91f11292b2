import type { Standing, Standings } from '../../engine/standings';
import type { RoomState } from '../../storage/rooms';
import { shownName } from './aliases';
import type { Cheers } from './cheers';
import { dayText } from './deadline';
import { titleOf, type RoundGame } from './games';
import { openHomework } from './homework';
import { isComputer } from './members';
import { counts, latestPlacings, pointsOf, rankAmong } from './places';
import type { Roster } from './roster';
import type { RoundView } from './round';
import type { Stage } from './stage';

interface Source extends Pick<Standings, 'phase' | 'closed' | 'unsaved'> {
  readonly state: RoomState;
  readonly roster: Roster;
  readonly cheers: Cheers;
  readonly stage: Stage;
  readonly round: RoundView | undefined;
  readonly nextGame: RoundGame;
  readonly running: boolean;
  readonly options: { join(): string };
}

/** Such as "rounds 4 to 6". `from` is an index. */
export function roundsText(from: number, rounds: number): string {
  return from + 1 === rounds ? `round ${rounds}` : `rounds ${from + 1} to ${rounds}`;
}

/** The points are those of the rounds from index `from` on. */
function playersOf({ state, roster, round, phase, running, closed }: Source, from = 0): Standing[] {
  const live = phase === 'playing' ? round?.matches?.placings(false) : undefined;
  const placings = live ?? (phase === 'over' ? latestPlacings(state) : []);
  const totals = pointsOf(from > 0 ? { results: state.results.slice(from) } : state);
  const givesPoints = phase === 'over' && counts(state.results.at(-1)!);
  const gains = pointsOf({ results: givesPoints ? state.results.slice(-1) : [] });
  const now = [...totals.values()];
  const before = [...totals].map(([member, points]) => points - (gains.get(member) ?? 0));
  const rows = state.members.flatMap((member) => {
    const placing = placings.find((each) => each.member === member.id);
    const listed = (member.status === 'in' && member.plays) || placing || totals.has(member.id);
    const part = round?.matches?.partOf(member.id);
    // Most of a kept room's members may be at home, and a round's table is for those who play it.
    const isPlaying = part !== undefined || (phase === 'countdown' && roster.isHere(member));
    if (!listed || member.status === 'removed' || (state.kept && running && !isPlaying)) return [];
    const [points, gained] = [totals.get(member.id) ?? 0, gains.get(member.id) ?? 0];
    const rank = points > 0 ? rankAmong(now, points) : null;
    return {
      name: shownName(member),
      place: placing?.place ?? null,
      score: placing?.score ?? null,
      cells: placing?.cells ?? [],
      points,
      gained,
      rank,
      moved: rank && points > gained ? rankAmong(before, points - gained) - rank : 0,
      computer: isComputer(member),
      away: !closed && !roster.isHere(member),
      finished: part?.match.ended ?? false,
      seat: round?.board && part?.seat,
    };
  });
  const last = Number.MAX_SAFE_INTEGER;
  return rows.sort((a, b) => (a.place ?? last) - (b.place ?? last) || b.points - a.points);
}

function finaleOf(room: Source): Standings['finale'] {
  const from = room.stage.podiumFrom;
  if (from === undefined) return undefined;
  const players = playersOf(room, from).map((player) => ({ ...player, cells: [], gained: 0, moved: 0 }));
  return { rounds: roundsText(from, room.state.results.length), players };
}

export function standingsOf(room: Source): Standings {
  const { state, phase, round, running } = room;
  const result = phase === 'over' ? state.results.at(-1) : undefined;
  const rules = (round?.game ?? room.nextGame).round;
  const terms = state.round?.terms ?? state.terms;
  const leftMs = (phase === 'playing' ? terms.seconds * 1000 : 0) - (round?.elapsedMs ?? 0);
  const due = openHomework(state)?.round.deadline;
  return {
    code: state.code,
    join: room.options.join(),
    locked: state.admission === 'locked',
    phase,
    round: state.results.length + (running ? 1 : 0),
    game: result?.game ?? rules.word,
    title: result ? `${result.deadline ? 'Homework · ' : ''}${result.title}` : titleOf(rules, terms),
    shortTitle: rules.title,
    about: rules.about,
    secondsLeft: running ? Math.max(1, Math.ceil(leftMs / 1000)) : null,
    headings: result?.headings ?? rules.headings(false),
    topFigure: running ? rules.topFigure : undefined,
    players: playersOf(room),
    paused: state.round?.paused ?? false,
    pointless: result?.struck ? 'struck out' : (result ?? terms).practice ? 'practice' : undefined,
    challenge: result?.code,
    next: phase === 'over' ? state.terms.puzzle?.title : undefined,
    homeworkDue: due && dayText(due.day),
    namesAll: state.namesAll ?? false,
    finale: finaleOf(room),
    debrief: room.stage.debrief,
    board: round?.board,
    cheers: room.cheers.recent,
    closed: room.closed,
    unsaved: room.unsaved,
  };
}
