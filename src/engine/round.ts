import type { Campaign } from '../input/campaigns';
import type { GameTypes } from '../storage/formats/games';
import type { Dice } from './dice';
import type { NewGame, Participant } from './new-game';
import type { Turn } from './step';
import type { Workers } from './workers/service';

/** What a game defines in order to be played in a room's rounds. */
export interface RoundRules<T extends GameTypes = GameTypes> {
  /** As in `room new WORD`, and in the JSON of `standings`. */
  readonly word: string;
  readonly title: string;
  /** A sentence or two for those who wait: what to do, and what wins. */
  readonly about: string;
  /** Set for the one game that a room plays unless told. */
  readonly usual?: boolean;
  /** The levels on offer, in lower case. A new room has the first. May be empty. */
  readonly levels: readonly string[];
  /** The time limit of a new room. */
  readonly minutes: number;
  /**
   * Whether all players sit in one game, which everyone may watch. A seat must then be `due` before each of its
   * moves. Otherwise each plays a copy with the same seed, and nobody sees another's.
   */
  readonly shared: boolean;
  /** `players` has one member unless the game is `shared`. */
  newGame(players: readonly Participant[], level: string | undefined): NewGame<T>;
  /** The most that the first column can show while the round runs, for a table with bars. */
  readonly topFigure?: number;
  /** The columns of the table, while the round runs and once it is `over`. The first has the score. */
  headings(over: boolean): readonly string[];
  /**
   * Undefined if what the player did is too little for a place. Until the round is `over`, a result must give away
   * nothing that could help another player; from then on the game is at its end or waits for a choice.
   */
  result(played: Played<T>, over: boolean): RoundResult | undefined;
  /** A choice that ends the game as it stands, so that one cut short by the time limit still has a replay. */
  readonly lastChoice?: T['choice'];
  /**
   * For a shared game: a choice, legal for any seat that is due, that takes exactly these seats out of play.
   * Undefined if the position has that already.
   */
  sitOut?(position: T['position'], seats: readonly number[]): T['choice'] | undefined;
  /** What a computer player chooses, and after how long. The default is `autoChoice`, at once. */
  computer?(turn: Turn<T>, dice: Dice): { readonly choice: T['choice']; readonly seconds: number };
  /** For a game whose codes can name a past day: the same setup, as no daily game. */
  undated?(setup: T['setup']): T['setup'];
  /** For a game that makes a puzzle of a campaign. */
  campaigns?(): Promise<CampaignPuzzles>;
  debrief?(): Promise<DebriefRules<T>>;
}

/** What making a puzzle of a campaign needs of the arcade. */
export interface PuzzleServices {
  readonly hosted: boolean;
  readonly workers: Pick<Workers, 'solve'>;
  readonly bus: { emit(event: 'log', line: string): unknown };
}

export interface CampaignPuzzles {
  /** The puzzle's size in a few words, or undefined if the campaign is not on offer. */
  offer(campaign: Campaign, arcade: PuzzleServices): string | undefined;
  newGame(
    campaign: Campaign,
    player: { readonly arcade: PuzzleServices; readonly name: string },
  ): Promise<NewGame>;
}

/** A game may add fields for its own view. Nothing on a page names a player. */
export interface DebriefPage {
  readonly title: string;
  /** The page's point, for big letters: 19 characters at most. */
  readonly headline: string;
  /** A sentence or two under the picture. */
  readonly caption: string;
  /** What the picture shows, for a reader who has no screen. */
  readonly lines: readonly string[];
  /** For a picture that moves, on the owner's key: the words until it stands still, which do not give its end away. */
  readonly moving?: Pick<DebriefPage, 'headline' | 'caption' | 'lines'>;
  /** The same page about each other plan that the owner may compare. All pages that have these list the same plans. */
  readonly alternatives?: readonly (() => DebriefPage)[];
}

export interface DebriefRules<T extends GameTypes = GameTypes> {
  /** `games` has at least one game, and each has a place in the round. */
  pages(games: readonly Played<T>[]): DebriefPage[];
  /** For a last page that replays a part of any one game: the choice with which that part begins, from 0. */
  showing?(played: Played<T>): { readonly choice: number; readonly title: string };
}

/** One player's game, finished or not. Its `solution` is certain to be there only once the round is over. */
export interface Played<T extends GameTypes = GameTypes> extends Turn<T> {
  readonly seed: string;
  readonly choices: readonly T['choice'][];
}

export interface RoundResult {
  readonly score: number | null;
  /** What places the player, most important first; less is better. Equal orders share a place. */
  readonly order: readonly number[];
  /** One for each heading. */
  readonly cells: readonly string[];
  /** In a game of tries, for the room's results: the plan that scored, and how many tries it took to reach. */
  readonly best?: { readonly tries: number; readonly plan: readonly number[] };
}
