import type { Access } from './document';
import type { Format } from './formats/format';
import { gameFormats, type GameFormats, type StoredGame } from './formats/games';
import { scoresFormat, type ScoresFormat } from './formats/scores';
import { History } from './history';
import type { Player } from './player';
import { Replays } from './replays';
import { Saves } from './saves';
import { Scores } from './scores';
import { SettingsFile, settingsFormat, type Settings } from './settings';

/** The formats that depend on which games there are. */
export interface Formats extends GameFormats {
  readonly scores: ScoresFormat;
  readonly settings: Format<Settings>;
}

/** `games` has every version of each game's rules, the latest last. */
export function formatsOf(games: readonly StoredGame[]): Formats {
  return { ...gameFormats(games), scores: scoresFormat(games), settings: settingsFormat(games) };
}

/** Everything that one player can read and write. */
export class Store {
  readonly settings: SettingsFile;
  readonly saves: Saves;
  readonly replays: Replays;
  readonly scores: Scores;
  readonly history: History;

  constructor(
    readonly access: Access,
    readonly player: Player,
    private readonly formats: Formats,
  ) {
    this.settings = new SettingsFile(access, player, formats.settings);
    this.saves = new Saves(access, player, formats);
    this.replays = new Replays(access, player, formats.replay);
    this.scores = new Scores(access, formats.scores);
    this.history = new History(access, player);
  }

  /** Another player's store in the same directory. */
  of(player: Player, notify = this.access.notify): Store {
    return new Store({ ...this.access, notify }, player, this.formats);
  }
}
