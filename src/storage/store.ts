import { diaryOf, type DailyAttempts } from './daily';
import type { Access, Document } from './document';
import type { Player } from './player';
import { Replays } from './replays';
import { Saves } from './saves';
import { Scores } from './scores';
import { SettingsFile } from './settings';

/** Everything that one player can read and write. */
export class Store {
  readonly settings: SettingsFile;
  readonly saves: Saves;
  readonly replays: Replays;
  readonly scores: Scores;
  readonly attempts: Document<DailyAttempts>;

  constructor(
    readonly access: Access,
    readonly player: Player,
  ) {
    this.settings = new SettingsFile(access, player);
    this.saves = new Saves(access, player);
    this.replays = new Replays(access, player);
    this.scores = new Scores(access);
    this.attempts = diaryOf(access, player);
  }
}
