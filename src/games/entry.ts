import type { DailyHelp } from '../engine/daily/start';
import type { GameDefinition } from '../engine/definition';
import type { Front } from '../engine/front';
import type { Menu } from '../engine/menu';
import type { NewGame } from '../engine/new-game';
import type { LaunchOptions, Session } from '../engine/session';
import type { Line } from '../engine/step';
import type { WorkerSource } from '../engine/workers/job-runner';
import type { OddsRequest, Workers } from '../engine/workers/service';
import type { OptionSpec } from '../input/arguments';
import type { CampaignLibrary } from '../input/campaign-library';
import type { Campaign } from '../input/campaigns';
import type { CastReading } from '../input/cast';
import type { ReadOptions } from '../input/options';
import type { GameScreens } from '../screen/game-view';
import type { Settings } from '../storage/settings';
import type { Report } from './common/report/figures';
import type { Simulation } from './common/solver/simulation';

/** A game's line in the list. Every command reads it, so it loads the game's code only on demand. */
export interface GameEntry extends WorkerSource {
  readonly asks: Asks;
  /** For the one game whose daily leads the main menu: a sentence about that day's, without dealing it. */
  aboutDaily?(day: string): string;
  /** `wonderland NAME`. */
  readonly command: GameCommand;
  /** `wonderland odds NAME`. */
  readonly odds?: FileCommand<void>;
  /** `wonderland simulate NAME`. The seed is in the options. */
  readonly simulate?: FileCommand<SimulationReport>;
  readonly tool?: GameTool;
  readonly fromCampaign?: CampaignGame;
  definition(): Promise<GameDefinition>;
  menu(front: Front): Promise<Menu>;
  screens(): Promise<GameScreens>;
}

/** What a game asks of its player, for the main menu. `mixed` is thought, with dice that count. */
export interface Asks {
  readonly of: 'thought' | 'mixed' | 'luck';
  readonly minutes: number;
}

/** What a game brings besides itself: an item of the local main menu, and a command of its own. */
export interface GameTool {
  readonly label: string;
  readonly about: string;
  readonly command: CommandSpec & { readonly name: string };
  menu(front: Front, games: readonly GameEntry[]): Promise<Menu>;
}

/** How the workshop offers a game that can be played with a campaign's fighters. */
export interface CampaignGame {
  /** A letter that the workshop has no use for. */
  readonly key: string;
  readonly label: string;
  /** Throws a UserError if the files do not suit this game, and otherwise gives its warnings. It does no slow work. */
  check?(campaign: Campaign): Promise<readonly string[]>;
  /** Like `check` for the workshop's table, naming its rows in place of lines. */
  checkTable?(campaign: Campaign): Promise<void>;
  readonly judge?: PuzzleJudge;
  newGame(campaign: Campaign, session: Session): Promise<NewGame>;
}

/** For the one game whose best the workshop shows beside Battle's chance. */
export interface PuzzleJudge {
  /** What that game calls a puzzle. */
  readonly title: string;
  verdictOn(campaign: Campaign, workers: Workers, request: OddsRequest): Promise<Verdict>;
}

/** How good a puzzle a table makes. */
export interface Verdict {
  /** The highest chance, and in a few words how to get it. Left out where `remark` says why there is none. */
  readonly best?: { readonly chance: number; readonly how: string };
  readonly remark: Line;
}

export interface CommandSpec<Context = CommandContext> {
  readonly about: string;
  /** The arguments, as the help shows them. */
  readonly usage?: string;
  /** Lines of its own help, before the examples. */
  readonly details?: readonly string[];
  readonly examples: readonly string[];
  readonly options?: readonly OptionSpec[];
  /** Resolves to the exit status, or to nothing for 0. */
  run(args: readonly string[], context: Context): Promise<number | void>;
}

export interface GameCommand extends CommandSpec {
  /** The example for the program's own help. */
  readonly mainExample: string;
  /** For the one game that also starts without its name: the arguments that it then needs, and them in words. */
  readonly withoutName?: { readonly args: readonly string[]; readonly about: string };
}

export interface FileCommand<Result> {
  readonly files: readonly string[];
  /** Whether a campaign's folder may stand for the files. */
  readonly orFolder?: boolean;
  /** Whether the files may be left out. */
  readonly optional?: boolean;
  readonly example: string;
  readonly options?: readonly OptionSpec[];
  /** Throws if this game's options do not go with the files. It is asked whichever game is named. */
  check?(files: readonly string[], context: CommandContext): void;
  run(files: readonly string[], context: CommandContext): Promise<Result>;
}

/** A simulation that is ready to play, and how to report it afterwards. */
export interface SimulationReport {
  readonly simulation: Simulation<unknown>;
  report(): Report;
}

/** The options that every command takes, already checked. */
export interface SharedOptions extends LaunchOptions, ReadOptions {
  readonly json?: boolean;
}

/** What the command line gives a game's commands. `Own` are the options that the game declares. */
export interface CommandContext<Own = object> {
  readonly options: SharedOptions & Partial<Own>;
  readonly games: readonly GameEntry[];
  /** True under `--ascii` or a locale without UTF-8. */
  readonly ascii: boolean;
  /** Writes lines for people to standard output: control characters removed, ASCII when asked for. */
  print(...lines: string[]): void;
  /** Like `print`, to standard error. */
  warn(...lines: string[]): void;
  /** Writes one value as a line of JSON to standard output. */
  printJson(value: unknown): void;
  campaigns(): Promise<CampaignLibrary>;
  /** Reads a campaign's folder or two files, as `--columns` and `--encoding` say, and tells of any warnings. */
  fighters(files: readonly string[]): Promise<CastReading>;
  /** Like `fighters`, with the title and the art that playing needs. */
  campaign(files: readonly string[]): Promise<Campaign>;
  /** Runs the arcade in the terminal, beginning with `first`, and resolves to the exit status. */
  show(first: (front: Front) => Promise<void>): Promise<number>;
  /** Plays a game in the terminal, or prints it under `--json`. `overrides` count as if they had been typed. */
  play(
    newGame: (name: string, settings: Settings) => NewGame,
    overrides?: LaunchOptions,
  ): Promise<number | void>;
  /** `day` is the value of `--day`, if that is given. */
  playDaily(game: string, day?: string, help?: DailyHelp): Promise<number | void>;
}
