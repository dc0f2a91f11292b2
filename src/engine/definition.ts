import type { CampaignLibrary } from '../input/campaign-library';
import type { CountedPlan } from '../storage/daily-tally';
import type { GameRecord, GameTypes, Replay, StoredGame, Unranked } from '../storage/formats/games';
import type { ListName, ScoreEntry } from '../storage/formats/scores';
import type { Settings } from '../storage/settings';
import type { Help } from './help';
import type { Recording } from './history/definition';
import type { Item } from './item';
import type { NewGame, Participant } from './new-game';
import type { RoundRules } from './round';
import type { Game } from './rules';
import type { AnimationFrame, Line, Scene, Step, Turn } from './step';
import { jobFor, type Workers } from './workers/service';

/** One version of one game: everything except its command, its menu and its full-screen view. */
export interface GameDefinition<T extends GameTypes = GameTypes> extends StoredGame<T>, Narration<T> {
  /** The earlier rules, oldest first, which play old saves and replays. The latest `ranking` shows their scores. */
  readonly olderRules?: readonly GameDefinition[];
  /** Games that its command and menu also start. They have no line in the main menu, and no top 5. */
  readonly variants?: readonly GameDefinition[];
  readonly help: Help;
  create(setup: T['setup'], from?: T['position']): Game<T['position'], T['event'], T['choice']>;
  seats(setup: T['setup']): readonly Participant[];
  /** The same game, with another name in one seat. */
  renamed(setup: T['setup'], seat: number, name: string): T['setup'];
  /** Required in a game with choices. Chooses for the computer, for `--auto` and for a player who is away. */
  autoChoice?(position: T['position'], seat: number, solution: T['solution']): T['choice'];
  /** The default pause, and a word for what the pause follows, such as "move". */
  readonly delay: { readonly seconds: number; readonly after: string };
  /** For a step with no choice, such as a throw: the seat whose keystroke the step waits for. */
  waitsFor?(position: T['position']): number | undefined;
  /** The frames that lead up to a step's position. */
  animate?(step: Step<T>, delayMs: number, setup: T['setup']): AnimationFrame<T>[];
  /** How long a step's position stays on screen, after an animation that took `animatedMs`. By default, the delay. */
  rest?(step: Step<T>, delayMs: number, animatedMs: number, setup: T['setup']): number;
  /** The part of a run of dice that a player may hurry to, and then watch. `name` is such as "the boss". */
  readonly climax?: { readonly name: string; isAhead(position: T['position']): boolean };
  /** The next game for someone who asks for another. Even older rules must give a setup for the latest. */
  again(setup: T['setup'], unranked: Unranked | null): NewGame<T>;
  /** Whether a finished game counts for a streak and in a player's totals. True by default. */
  hasResult?(position: T['position']): boolean;
  /** Set if unranked play earns something, and automatic play must not. `auto` then replaces any other unranked reason. */
  readonly rewardsUnranked?: boolean;
  /** Settings that change once a person has finished a game, such as whether tips are shown. */
  readonly afterFirstGame?: Partial<Settings>;
  /** The fields of the JSON `start` event, and those that `end` has beyond the rules' own. */
  startFields?(setup: T['setup'], solution: T['solution']): object;
  endFields?(setup: T['setup'], position: T['position'], review: T['review']): object;
  /** The fields that a printed event has beyond the rules' own. `position` is the game's as the event happens. */
  eventFields?(
    setup: T['setup'],
    position: T['position'],
    event: T['event'],
    solution: T['solution'],
  ): object | undefined;
  /** Each kind of game that a challenge code can name. Older rules keep their prefixes, and new rules take new prefixes. */
  codes?(name: string): readonly NewGame<T>[];
  /** For a prefix that this game once gave out and can deal no longer: why, as the end of "The code ...". */
  retiredCode?(prefix: string): string | undefined;
  /**
   * A result to paste into a chat, if this game has one, which must give away nothing of the game. The engine adds the
   * code. `streak` is given for the daily attempt that counts.
   */
  shareLine?(replay: Replay<T>, review: T['review'], streak?: number): string | undefined;
  /** Without this, a player's record only counts and lists its games. */
  readonly history?: Recording<T>;
  readonly ranking: Ranking<T>;
  readonly prompts?: Prompts<T>;
  readonly odds?: LiveOdds<T>;
  readonly solver?: Solver<T>;
  readonly daily?: Daily<T>;
  readonly challenge?: Challengeable<T>;
  readonly round?: RoundRules<T>;
}

type Summary = { headline: Line; details: string[] };

export interface Narration<T extends GameTypes> {
  title(setup: T['setup']): string;
  welcome(setup: T['setup'], solution?: T['solution']): Line[];
  narrate(setup: T['setup'], scene: Scene<T>, solution?: T['solution']): Line[];
  /** The position in a few words, for lists. */
  standing(setup: T['setup'], position: T['position']): string;
  /** A replay in plain mode ends with a `solution` and no `review`. */
  summary(
    setup: T['setup'],
    position: T['position'],
    review?: T['review'],
    solution?: T['solution'],
  ): Summary;
}

/** What a finished game offers to a top 5. */
export interface Score<T extends GameTypes = GameTypes> {
  readonly list: ListName;
  readonly seat: number;
  readonly entry: { readonly name: string; readonly score: number } & T['figures'];
}

export interface Ranking<T extends GameTypes> {
  /** Returns the reason where the game earns no score. `times` are a `timed` game's. */
  score(
    setup: T['setup'],
    position: T['position'],
    review: T['review'],
    times?: readonly number[],
  ): Score<T> | string;
  /** Whether the clock is read when the game begins and at each choice. */
  readonly timed?: boolean;
  /** What ranks an entry, most important first; less is better. */
  order(entry: ScoreEntry & T['figures']): number[];
  /** The ranking's order, in a sentence. */
  readonly explanation: string;
  readonly headings: readonly string[];
  cells(entry: ScoreEntry & T['figures']): string[];
  /** The lists to show, empty ones too. `stored` are this game's lists that have entries. */
  lists(now: {
    today: string;
    campaigns: CampaignLibrary;
    stored: readonly ListName[];
  }): ListName[] | Promise<ListName[]>;
  /** By default, the list's title without the game's name. */
  tabName?(list: ListName): string;
  /** The start of a sentence that ends "to get on this list". */
  howToEnter(list: ListName): string;
}

export type { Turn };

/** What plain mode asks and tells, beyond the narration. */
export interface Prompts<T extends GameTypes> {
  /** What someone who joins the game must hear once, before any question. Unless they `mayHint`, it gives no answer away. */
  briefing?(setup: T['setup'], position: T['position'], settings: Settings, mayHint: boolean): string[];
  question?(turn: Turn<T>, settings: Settings): string[];
  /** The choice that a typed answer means, if any. The answer is trimmed and in lower case. */
  choiceIn?(turn: Turn<T>, answer: string): T['choice'] | undefined;
  /** What to say to an answer that is neither a choice nor a command, if the game can make sense of it. */
  reply?(turn: Turn<T>, answer: string): string[] | undefined;
  /** What the `i` command adds to the standing: the things that a screen would show. */
  survey?(setup: T['setup'], position: T['position']): string[];
  /** More lines after a step, where the screen shows a table. */
  table?(
    setup: T['setup'],
    position: T['position'],
    solution: T['solution'],
    settings: Settings,
  ): Iterable<string>;
  /** Names what `s` does between two choices. */
  readonly hurry?: string;
  /** Whether what happens between two choices is worth a pause, so that `p` is offered. */
  readonly pauses?: boolean;
}

/** The chance that seat 0 wins, while the dice alone decide. A second seat has the rest. */
interface LiveOdds<T extends GameTypes> {
  /** The input from which the game's worker makes an `Estimate`. Undefined for a position that has no chance to show. */
  job(setup: T['setup'], position: T['position']): unknown;
  /** The name to show beside a seat's chance. */
  nameAt(setup: T['setup'], seat: number): string;
  /** For a game of pure luck, whose ending charts the chance from its first step to its last. */
  readonly chart?: {
    turnOf(position: T['position']): number;
    /** Names the step that led to a position. */
    stepName(setup: T['setup'], position: T['position']): string;
    /** Why the step to a position moved the chance, where its own story suggests the opposite. */
    remark?(setup: T['setup'], position: T['position']): string | undefined;
    wonBySeatZero(position: T['position']): boolean;
  };
}

/** For a game whose best play can be worked out. */
interface Solver<T extends GameTypes> {
  /** The input from which the game's worker makes the solution. */
  job?(setup: T['setup'], position: T['position']): unknown;
  /**
   * For a game that can be solved only as far as it has come. The game is solved again whenever its stage changes,
   * and waits for that. A solution must also serve every earlier position.
   */
  stageOf?(position: T['position']): number;
  /** In place of `job`, where the setup was solved as it was dealt. */
  known?(setup: T['setup']): T['solution'];
  /** `solve` gives an input to the worker of these rules. */
  hint?(
    solution: T['solution'],
    position: T['position'],
    solve: (input: unknown) => Promise<unknown>,
  ): string | Promise<string>;
  /** A sentence to follow the ending's headline, if there is one. Unlike the summary, it may take a worker. */
  afterword?(
    solution: T['solution'],
    position: T['position'],
    solve: (input: unknown) => Promise<unknown>,
  ): Promise<string | undefined>;
  review?(solution: T['solution'], seed: string, choices: readonly T['choice'][]): T['review'];
  /** The choices worth a second look, worst first, each with the step at which a replay shows it. */
  mistakes?(setup: T['setup'], review: T['review']): { step: number; text: string }[];
}

/** For a game that everyone can play once a day on the same dice. */
export interface Daily<T extends GameTypes> {
  /** Names each player's file of attempts, and begins the ids of those attempts. Must start with `daily`. */
  readonly file: string;
  /** The first day that these rules deal. Earlier days keep the older rules' games. */
  readonly since?: string;
  dayOf(setup: T['setup']): string | null;
  /** For a game that keeps no secret: a seed that is the same in every save directory. */
  publicSeed?(day: string): string;
  /** With a public seed: begins the challenge codes that name a day. */
  readonly codePrefix?: string;
  newGame(name: string, day: string): NewGame<T>;
  /** For a game of plans, whose ending on a server shows how everyone there did. Needs a `codePrefix`. */
  readonly tally?: {
    entry(position: T['position']): { readonly plan: readonly number[]; readonly score: number } | undefined;
    /** For plain mode. */
    lines(setup: T['setup'], plans: readonly CountedPlan[]): string[];
  };
}

/** For a game to which one visitor of the server can challenge another. */
export interface Challengeable<T extends GameTypes> {
  /** What a player does in their turn, as in "the computer will throw for you". */
  readonly verb: string;
  /** The game that a visitor's settings ask for, or that a rematch repeats. */
  offer(settings: Settings, rematchOf?: T['setup']): Offer<T>;
  /** The menu item that changes those settings. */
  item(settings: Settings, change: (changes: Partial<Settings>) => void): Item;
}

export interface Offer<T extends GameTypes = GameTypes> {
  readonly level: string;
  newGame(first: Participant, second: Participant): NewGame<T>;
}

/** Whether the game plays to its end without a keystroke. */
export function runsByItself({ waitsFor, autoChoice }: GameDefinition): boolean {
  return !waitsFor && !autoChoice;
}

/** The date of a daily game, or null for any other. */
export function dayOf({ daily }: GameDefinition, { setup }: GameRecord): string | null {
  return daily?.dayOf(setup) ?? null;
}

/** The best play of a game that has a solver, as far as `position`: by default a replay's end, or else the start. */
export async function solutionOf(
  workers: Pick<Workers, 'solve'>,
  definition: GameDefinition,
  record: GameRecord & Partial<Pick<Replay, 'result'>>,
  position = record.result,
): Promise<unknown> {
  const { solver } = definition;
  const isDaily = dayOf(definition, record) !== null;
  if (!solver?.job) return solver?.known?.(record.setup);
  const input = solver.job(record.setup, position ?? definition.create(record.setup).position);
  const job = jobFor(definition, input);
  return workers.solve(solver.stageOf ? { ...job, midGame: true } : job, isDaily);
}
