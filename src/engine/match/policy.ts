import type { GameRecord } from '../../storage/formats/games';

/** What the players of a match may do. A solo game, a duel and a room's round differ by this and by their store. */
export interface MatchPolicy {
  /** Pause, step, hurry and change the delay. */
  readonly mayPause: boolean;
  /** Take a hint, and see a best play or a review as soon as the game ends. */
  readonly mayHint: boolean;
  /** Hand their own moves to the computer. */
  readonly mayAutoplay: boolean;
  /** How long the others wait before the computer moves for a seat. Undefined when one terminal holds every seat. */
  readonly turnSeconds: number | undefined;
  /** Whether the match stays open after its last player has left. */
  readonly staysOpen: boolean;
}

/** One terminal, with any number of people and computer players at it. */
export const SOLO: MatchPolicy = {
  mayPause: true,
  mayHint: true,
  mayAutoplay: true,
  turnSeconds: undefined,
  staysOpen: false,
};

/** A terminal for each player. */
export const DUEL = {
  mayPause: false,
  mayHint: false,
  mayAutoplay: true,
  turnSeconds: 20,
  staysOpen: false,
} satisfies MatchPolicy;

export function isDuel({ owners }: GameRecord): boolean {
  return owners.length > 1;
}
