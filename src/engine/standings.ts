import type { Cancel } from './clock';
import type { Debrief } from './debrief';
import type { PacedGame } from './match/paced-game';

/** The sign on every screen of a room that is `unsaved`. */
export const NOT_SAVED = 'NOT SAVED';

export const NAMED_ON_BIG_SCREEN = 5;

/** One line of a room's table. */
export interface Standing {
  /** Unique in the room. */
  readonly name: string;
  /** In this round. Null for someone who has not taken part in it. */
  readonly place: number | null;
  readonly score: number | null;
  /** One for each heading, or none without a place. */
  readonly cells: readonly string[];
  /** Over all finished rounds, and the part of them that this round gave. */
  readonly points: number;
  readonly gained: number;
  /** The place by points. Null for someone without any. */
  readonly rank: number | null;
  /** How many places by points this round took the player up, or below 0 down. */
  readonly moved: number;
  readonly computer: boolean;
  readonly away: boolean;
  /** Whether the player's game has ended. */
  readonly finished: boolean;
  /** The player's seat in `board`. */
  readonly seat?: number;
}

/** All that anyone may know of a room at one moment. */
export interface Standings {
  readonly code: string;
  /** The command that joins. */
  readonly join: string;
  /** Whether the room takes nobody new. */
  readonly locked?: boolean;
  /** `waiting` comes before the first round only. */
  readonly phase: 'waiting' | 'countdown' | 'playing' | 'over';
  /** From 1, and 0 while waiting. */
  readonly round: number;
  /** The game's word, and its title with the level. */
  readonly game: string;
  readonly title: string;
  /** The title without the level. */
  readonly shortTitle: string;
  /** What to do, and what wins. */
  readonly about: string;
  /** Of the countdown or the round, rounded up. Null in the other phases. */
  readonly secondsLeft: number | null;
  readonly headings: readonly string[];
  /** While the round runs: the most that the first of the `cells` can be. */
  readonly topFigure?: number;
  /** By place; then the unplaced, by points and by arrival. */
  readonly players: readonly Standing[];
  readonly paused: boolean;
  /** Why this round gives no points, if it gives none. */
  readonly pointless?: 'practice' | 'struck out';
  /** The challenge code of a chosen puzzle, once its round is over. */
  readonly challenge?: string;
  /** Once a round is over: the title of the next one's puzzle, if that is chosen. */
  readonly next?: string;
  /** While homework is open: its last day, such as "Saturday 7 March". */
  readonly homeworkDue?: string;
  /** Whether the big screen names more than the top few. */
  readonly namesAll: boolean;
  /** While the owner shows the podium: which rounds it is for, and the players with their points and `rank` in those. */
  readonly finale?: { readonly rounds: string; readonly players: readonly Standing[] };
  /** While the owner shows one. It has its own bus. */
  readonly debrief?: Debrief;
  /** The one game of a round in which all share a board. */
  readonly board?: PacedGame;
  /** The cheers of the last few seconds, oldest first, such as "Ann: Well played!". */
  readonly cheers: readonly string[];
  readonly closed: boolean;
  /** Why the room cannot be stored, while it cannot. */
  readonly unsaved: string | undefined;
}

export interface LiveStandings {
  /** The same object until something changes. */
  standings(): Standings;
  /** Calls back after a change, the clock's every second included. A `board` has its own bus. */
  watch(changed: () => void): Cancel;
}

export interface Table extends Pick<Standings, 'headings' | 'players'> {
  /** Whether the order and each `place` go by points, and not by this round. */
  readonly byPoints: boolean;
}

/** The table as people are shown it. Between rounds it goes by points, as soon as anyone has some. */
export function tableOf({ phase, headings, players, finale }: Standings): Table {
  const rows = finale?.players ?? players;
  if (phase !== 'over' || !rows.some(({ rank }) => rank)) return { headings, players, byPoints: false };
  const ranked = rows
    .map((player) => ({ ...player, place: player.rank }))
    .sort((a, b) => b.points - a.points);
  return { headings: finale ? [] : headings, players: ranked, byPoints: true };
}

/** The names in first place. */
export function winnersOf({ players }: Pick<Table, 'players'>): string[] {
  return players.filter(({ place }) => place === 1).map(({ name }) => name);
}

/** The rows that a big screen may name. It never picks out those who have no place. */
export function namedOnBigScreen({ players }: Table, { namesAll, finale }: Standings): readonly Standing[] {
  if (namesAll || (players.length <= NAMED_ON_BIG_SCREEN && !finale)) return players;
  return players.slice(0, NAMED_ON_BIG_SCREEN).filter(({ place }) => place);
}

/** Such as `▲2`. Only a move up is shown. */
export function movedText({ moved }: Standing): string {
  return moved > 0 ? `▲${moved}` : '';
}

/** What else there is to say of the round: that it gives no points, and its puzzle's code. */
export function remarksOn({ pointless, challenge }: Standings): string[] {
  return [pointless ? `${pointless}: no points` : [], challenge ? `code ${challenge}` : []].flat();
}

/** The words before a room's address. Members need it even when nobody else may come. */
export function joinLabel({ locked }: Standings): string {
  return locked ? 'Members:' : 'To join:';
}

/** Such as `4:07`. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** The name, with "(computer)" or "(away)" where that applies. */
export function markedName({ name, computer, away }: Standing): string {
  return computer ? `${name} (computer)` : away ? `${name} (away)` : name;
}
