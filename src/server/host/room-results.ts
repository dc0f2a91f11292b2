import type { GameList } from '../../engine/game-list';
import type { RoomState } from '../../storage/rooms';
import { csvText } from '../../text/csv';
import { count } from '../../text/format';
import { gameOf, titleOf } from '../rooms/games';
import { openHomework } from '../rooms/homework';
import { columnTitle, markOf, rowsOf, type Entry, type Row } from '../rooms/ledger';
import { isComputer } from '../rooms/members';
import { headingOf } from '../rooms/title';
import { tableLines, type Reply } from './reply';

/** What is known of the homework that is open. */
interface Pending {
  readonly game: string;
  readonly title: string;
  readonly startedAt: string | undefined;
  readonly deadline: string;
  readonly heading: string;
}

const FIELDS = ['place', 'score', 'points'] as const;

function pendingIn(state: RoomState, games: GameList): Pending | undefined {
  const round = openHomework(state)?.round;
  if (!round?.deadline) return undefined;
  const rules = gameOf(games, round).round;
  const title = titleOf(rules, round.terms);
  const heading = `Open homework, due ${round.deadline.day}: ${title}`;
  return { game: rules.word, title, startedAt: round.startedAt, deadline: round.deadline.at, heading };
}

function linesOf(state: RoomState, rows: readonly Row[], pending: Pending | undefined): string[] {
  const { results } = state;
  const cell = (own: Entry | null): string =>
    own ? `${own.place} (${own.score === null ? '-' : markOf(own)})` : String(markOf(own));
  const table = rows.map(({ member, place, points, rounds, homework }) => [
    String(place ?? '-'),
    isComputer(member) ? `${member.name} (computer)` : member.name,
    String(points),
    ...rounds.map(cell),
    ...(pending ? [homework ?? '-'] : []),
  ]);
  const headings = [...results.map((_, index) => `Round ${index + 1}`), ...(pending ? ['Homework'] : [])];
  return [
    `${headingOf(state)}: ${count(results.length, 'round')}, each with its place and (score).`,
    ...results.map(columnTitle),
    ...(pending ? [pending.heading] : []),
    '',
    ...tableLines([['#', 'Name', 'Points', ...headings], ...table]),
  ];
}

function jsonOf(
  { code, kept, openedAt, results }: RoomState,
  rows: readonly Row[],
  pending: Pending | undefined,
): object {
  const rounds = results.map(({ game, title, startedAt, deadline, practice, struck }) => {
    return { game, title, startedAt: startedAt ?? null, deadline: deadline?.at ?? null, practice, struck };
  });
  const players = rows.map(({ member, place, points, rounds: own, homework }) => {
    return { name: member.name, place, points, computer: isComputer(member), rounds: own, homework };
  });
  const homework = pending && { ...pending, heading: undefined };
  return { code, title: kept?.title, openedAt, rounds, homework, players };
}

/** A spreadsheet would take "3 1 4" for a date. */
function planText(plan: readonly number[] | undefined): string | undefined {
  return plan && (plan.length > 0 ? `guards ${plan.join(' ')}` : 'no guards');
}

/** Our own dot would bring every file a byte order mark, which many programs read as a part of the first column's name. */
function csvHeading(title: string): string {
  return title.replaceAll(' · ', ' - ');
}

/** First a titled column of scores for each round, for a reader; then each round's figures, under names for a program. */
function csvOf({ code, results }: RoomState, rows: readonly Row[], pending: Pending | undefined): string {
  type Column = readonly [name: string, cellOf: (row: Row) => unknown];
  const figures = results.flatMap(({ placings }, index): Column[] => {
    const name = (field: string): string => `round${index + 1}_${field}`;
    const tries: Column[] = [
      [name('tries'), ({ rounds }) => rounds[index]?.tries],
      [name('plan'), ({ rounds }) => planText(rounds[index]?.plan)],
    ];
    return [
      ...FIELDS.map((field): Column => [name(field), ({ rounds }) => rounds[index]?.[field]]),
      ...(placings.some(({ plan }) => plan) ? tries : []),
    ];
  });
  const columns: Column[] = [
    ['room', () => code],
    ['place', ({ place }) => place],
    ['name', ({ member }) => member.name],
    ['points', ({ points }) => points],
    ['computer', ({ member }) => isComputer(member)],
    ...results.map((round, index): Column => [
      csvHeading(columnTitle(round, index)),
      ({ rounds }) => markOf(rounds[index] ?? null),
    ]),
    ...(pending ? [[csvHeading(pending.heading), ({ homework }) => homework] satisfies Column] : []),
    ...figures,
  ];
  return csvText(
    rows.map((row) => Object.fromEntries(columns.map(([name, cellOf]) => [name, cellOf(row)]))),
    columns.map(([name]) => name),
  );
}

/** The room's one table, in each form. */
export function roomResults(state: RoomState, games: GameList): Reply {
  const [rows, pending] = [rowsOf(state), pendingIn(state, games)];
  return {
    lines: linesOf(state, rows, pending),
    json: jsonOf(state, rows, pending),
    csv: csvOf(state, rows, pending),
  };
}
