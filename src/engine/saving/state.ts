// The state of saving one player's game. docs/code.md has it as a table.
import type { Progress } from '../../storage/formats/games';

/** What tells one save of a game from another. */
export type SavePoint = Pick<Progress, 'step' | 'unranked'>;

/** What the save on the disk is known to hold. */
export interface StoredSave extends SavePoint {
  /** False for a continued game, until this match has written the save once. */
  readonly claimed: boolean;
}

export type Saving =
  /** The game has no save: it is new, a guest's or a room's, or was left without a move. */
  | { readonly is: 'unwritten' }
  /** The latest write succeeded. */
  | { readonly is: 'saved'; readonly save: StoredSave }
  /** A write failed and is being retried. Play goes on, and if the game is over its ending is shown. */
  | { readonly is: 'behind'; readonly cause: string; readonly save: StoredSave | undefined }
  /**
   * A decision could not be written over a ranked save, and is being retried. Play waits: a player who saw what
   * follows could kill the program, continue the ranked save and decide again.
   */
  | { readonly is: 'blocked'; readonly cause: string; readonly save: StoredSave }
  /** A write failed, and is not retried. */
  | { readonly is: 'refused'; readonly cause: string; readonly save: StoredSave | undefined }
  /** The replay is stored, so the result is final. The score, the history or the save's removal is being retried. */
  | { readonly is: 'finishing'; readonly cause: string }
  /** The result is stored, and the save removed. */
  | { readonly is: 'finished' }
  /** Another terminal has continued or finished the game, so this match writes nothing more. */
  | { readonly is: 'takenOver' };

export type Failing = Extract<Saving, { cause: string }>;

export function isFailing(saving: Saving): saving is Failing {
  return 'cause' in saving;
}

export function storedSave(saving: Saving): StoredSave | undefined {
  return 'save' in saving ? saving.save : undefined;
}

export interface Failure {
  readonly cause: string;
  /** Whether the write held a choice or a hint whose outcome the player has not seen. */
  readonly decision: boolean;
  readonly retryable: boolean;
  /** Whether the write got as far as storing the replay. */
  readonly replayStored: boolean;
  /** The save that a game's first write may have left on the disk before failing. */
  readonly leftBehind?: StoredSave;
}

export function afterFailure(saving: Saving, failure: Failure): Failing {
  const { cause, decision, retryable, replayStored } = failure;
  const save = storedSave(saving) ?? failure.leftBehind;
  const hasUnshownDecision = (decision || saving.is === 'blocked') && !replayStored;
  if (hasUnshownDecision && save?.unranked === null) return { is: 'blocked', cause, save };
  if (!retryable) return { is: 'refused', cause, save };
  return replayStored ? { is: 'finishing', cause } : { is: 'behind', cause, save };
}

const WORST_FIRST: readonly Saving['is'][] = [
  'takenOver',
  'blocked',
  'refused',
  'behind',
  'finishing',
  'saved',
  'finished',
  'unwritten',
];

/** Each player of a duel has a save, and the match goes by the worst. */
export function worse(a: Saving, b: Saving): Saving {
  return WORST_FIRST.indexOf(b.is) < WORST_FIRST.indexOf(a.is) ? b : a;
}

/** What the players are told on entering a failing state. */
export function explainFailure(saving: Failing): string {
  const problem = `Cannot save: ${saving.cause}.`;
  if (saving.is === 'blocked')
    return `${problem} This game is ranked, so it waits until your choice is saved.`;
  if (saving.is !== 'behind') return problem;
  return `${problem} The game goes on${saving.save ? '' : ', unranked'}, and is saved as soon as it can be.`;
}
