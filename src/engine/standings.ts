import type { Cancel } from './clock';
import type { PacedGame } from './match/paced-game';

/** The sign on every screen of a room that is `unsaved`. */
export const NOT_SAVED = 'NOT SAVED';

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
  /** By place; then the unplaced, by points and by arrival. */
  readonly players: readonly Standing[];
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

/** Such as `4:07`. */
export function clockText(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

/** The name, with "(computer)" or "(away)" where that applies. */
export function markedName({ name, computer, away }: Standing): string {
  return computer ? `${name} (computer)` : away ? `${name} (away)` : name;
}
