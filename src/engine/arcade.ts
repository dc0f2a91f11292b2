import { watch, type FSWatcher } from 'node:fs';
import path from 'node:path';
import { CampaignLibrary, type HostedReading } from '../input/campaign-library';
import { Disk } from '../storage/disk';
import { SCORES_FILE } from '../storage/scores';
import { Backlog } from './saving/backlog';
import { Bus } from './bus';
import type { Cancel, Clock } from './clock';
import { Calendar } from './daily/calendar';
import { Drafts } from './drafts';
import type { GameList } from './game-list';
import { HistoryKeeper } from './history/keeper';
import type { Match } from './match/match';
import type { Workers } from './workers/service';

type ArcadeOptions = Pick<Arcade, 'games' | 'clock' | 'workers' | 'hosted'> & {
  readonly saves: string;
  /** The package's `assets` folder. */
  readonly assets: string;
  readonly hostedReading?: HostedReading;
};

/** What all players in one process share. */
export class Arcade {
  readonly bus = new Bus<{ scores: []; newDay: []; workerDied: [error: unknown]; log: [line: string] }>();
  readonly games: GameList;
  readonly disk: Disk;
  readonly backlog: Backlog;
  readonly campaigns: CampaignLibrary;
  readonly clock: Clock;
  readonly calendar: Calendar;
  readonly workers: Workers;
  readonly historyKeeper = new HistoryKeeper(this);
  /** True on the SSH server, where players are strangers to the host and to each other. */
  readonly hosted: boolean;
  /** The matches being played now, by id. */
  readonly live = new Map<string, Match>();
  readonly drafts = new Drafts();

  private watcher: FSWatcher | undefined;

  constructor(options: ArcadeOptions) {
    this.disk = new Disk(options.saves);
    this.backlog = new Backlog(this.disk, options.clock);
    this.campaigns = new CampaignLibrary(options.assets, options.saves, options.hostedReading);
    this.clock = options.clock;
    this.calendar = new Calendar(options.clock);
    this.workers = options.workers;
    this.games = options.games;
    this.hosted = options.hosted;
  }

  /** Calls back when this process or another changes the top 5 lists. */
  watchScores(changed: () => void): Cancel {
    const cancel = this.bus.listen('scores', changed);
    this.watcher ??= this.watchScoresFile();
    return () => {
      cancel();
      if (this.bus.listenerCount('scores') > 0) return;
      this.watcher?.close();
      this.watcher = undefined;
    };
  }

  private watchScoresFile(): FSWatcher | undefined {
    const { dir, base } = path.parse(this.disk.pathOf(SCORES_FILE));
    try {
      return watch(dir, { persistent: false }, (_event, file) => {
        if (file === base) this.bus.emit('scores');
      }).on('error', () => undefined);
    } catch {
      return undefined; // No scores yet, or no way to watch: this process's own changes are still reported.
    }
  }
}
