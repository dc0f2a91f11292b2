import { Bus } from '../../../engine/bus';
import type { Cancel } from '../../../engine/clock';
import type { Front } from '../../../engine/front';
import { startGame } from '../../../engine/launch';
import { TRIAL } from '../../../engine/new-game';
import { campaignId, type Campaign } from '../../../input/campaigns';
import { count, percent } from '../../../text/format';
import type { CampaignGame } from '../../entry';
import type { TuneJob } from '../job';
import type { Tuning } from '../solver/tuning';
import { castOf, namesIn, readingOf, withNumbersOf, type Draft } from './draft';
import { Forecast } from './forecast';
import type { Source } from './source';
import { changesBetween, describeChange, whyNotTuned } from './tuned';

const MOST_UNDONE = 500;
const MOST_CHANGES_TOLD = 8;

/** One campaign being edited, in either front end. */
export class Workshop {
  readonly bus = new Bus<{ change: [] }>();
  readonly forecast: Forecast;
  draft: Draft;
  tuning = false;
  /** What the draft is called where its prizes, traits and limit count. */
  readonly puzzleTitle: string;
  private past: Draft[] = [];
  private undone: Draft[] = [];
  private closed = false;
  /** The ids of the games that were started from here. */
  private readonly trials = new Set<string>();
  private readonly stopListening: Cancel;

  constructor(
    readonly front: Front,
    readonly source: Source,
    readonly games: readonly CampaignGame[],
  ) {
    const { session } = front;
    const judge = games.find((game) => game.judge)?.judge;
    this.puzzleTitle = judge?.title ?? 'puzzle';
    this.draft = source.saved;
    this.forecast = new Forecast(
      session.arcade.workers,
      async (draft, request) => judge?.verdictOn(this.asCampaign(draft), session.arcade.workers, request),
      () => this.bus.emit('change'),
    );
    this.stopListening = session.bus.listen('seat', () => {
      const match = session.ownSeat?.match;
      if (match?.unranked === TRIAL) this.trials.add(match.record.id);
    });
  }

  get unsaved(): boolean {
    return !this.source.holds(this.draft);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  change(draft: Draft): void {
    if (draft === this.draft) return;
    this.past = [...this.past.slice(1 - MOST_UNDONE), this.draft];
    this.undone = [];
    this.become(draft);
  }

  undo(): void {
    this.step(this.past, this.undone);
  }

  redo(): void {
    this.step(this.undone, this.past);
  }

  /** The result is one change, which can be undone. Editing may go on meanwhile, and then outranks it. */
  async tune(target: number): Promise<void> {
    const { session } = this.front;
    const { draft } = this;
    const cast = castOf(draft);
    this.tuning = true;
    try {
      const input: TuneJob = { tune: cast, target };
      const tuning = (await session.arcade.workers.solve({ game: 'battle', input })) as Tuning;
      if (this.closed) return;
      if (draft !== this.draft) return session.notify('Not tuned: the campaign was changed meanwhile.');
      if (tuning.outcome !== 'tuned') return session.notify(whyNotTuned(tuning, cast, target));
      const changes = changesBetween(cast, tuning.cast).map(describeChange);
      if (changes.length === 0)
        return session.notify(`It is won ${percent(tuning.chance, 1)} of the time already.`);
      this.change(withNumbersOf(draft, tuning.cast));
      const told =
        changes.length > MOST_CHANGES_TOLD
          ? `${count(changes.length, 'number')} changed`
          : changes.join('; ');
      session.notify(`Tuned from ${percent(tuning.before, 1)} to ${percent(tuning.chance, 1)}. ${told}.`);
    } catch (error) {
      if (!this.closed) session.report(error);
    } finally {
      this.tuning = false;
      this.bus.emit('change');
    }
  }

  /** Plays the draft as it stands, unranked. The workshop stays open beneath the game. */
  async play(game: CampaignGame): Promise<void> {
    await this.findArt();
    const { session } = this.front;
    const table = this.asCampaign(this.draft);
    await game.checkTable?.(table);
    const newGame = await game.newGame({ ...table, id: campaignId(table.cast) }, session);
    await startGame(this.front, { ...newGame, unranked: TRIAL });
  }

  /** A trial that was left is over, and must not pile up under Continue. */
  async discardTrials(): Promise<void> {
    const { session } = this.front;
    if (session.ownSeat) return;
    await session.left;
    for (const id of this.trials) {
      this.trials.delete(id);
      await session.store.saves
        .remove(id, session.clock.now())
        .catch((error: unknown) => session.report(error));
    }
  }

  /** Changes that were neither saved nor given up, as after Ctrl-C, are kept as a campaign of their own. */
  close(): void {
    const { session } = this.front;
    this.closed = true;
    this.forecast.stop();
    this.stopListening();
    if (!this.unsaved) return;
    const kept = this.source.rescue(this.draft).then(
      (folder) => session.notify(`The unsaved changes are kept in ${folder}`),
      (error: unknown) => session.report(error),
    );
    void session.arcade.disk.track(kept);
  }

  private step(from: Draft[], to: Draft[]): void {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.become(draft);
  }

  private become(draft: Draft): void {
    const known = new Set(namesIn(this.draft));
    this.draft = draft;
    if (namesIn(draft).some((name) => !known.has(name))) void this.findArt();
  }

  /** A fighter may have taken a picture's name, and the author may have drawn another meanwhile. */
  private async findArt(): Promise<void> {
    const { session } = this.front;
    const { source } = this;
    await session.arcade.disk
      .queued(`art of ${source.folder}`, () => source.findArt(this.draft))
      .catch((error: unknown) => session.report(error));
    this.bus.emit('change');
  }

  private asCampaign(draft: Draft): Campaign {
    return { ...this.source.campaign, ...readingOf(draft) };
  }
}
