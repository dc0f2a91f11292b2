import type { Store } from '../../storage/store';
import type { Arcade } from '../arcade';
import { Batch } from '../batch';
import { isAttemptId } from '../daily/attempts';
import type { Score } from '../definition';
import type { Match } from '../match/match';
import { explainUnranked } from '../match/paced-game';
import type { Ending, MatchStore, Occasion } from '../match/store';
import { Saver } from './saver';
import { worse, type SavePoint, type Saving } from './state';

const AUTOSAVE_MS = { local: 2000, hosted: 5000 };

/** The store of a solo game or a duel: a save in each player's folder, and at the end a replay and a score. */
export class PlayerSaves implements MatchStore {
  /** By seat. An absent player's save is kept current too, or that player could continue from an earlier step. */
  private readonly savers: readonly Saver[];
  private readonly autosave: Batch;

  /** `stores` has one member for each owner of the game. `continued` is what their saves hold already. */
  constructor(
    private readonly arcade: Arcade,
    private readonly match: Match,
    stores: readonly Store[],
    private readonly continued: SavePoint | undefined,
  ) {
    this.savers = stores.map((store, seat) => {
      const notifying = store.of(store.player, (message) => match.notify(seat, message));
      return new Saver(arcade, notifying, match, continued, () => this.changed());
    });
    this.autosave = new Batch(arcade.clock, () => void this.write('autosave'));
    match.bus.listen('closed', () => this.autosave.cancel());
  }

  get saving(): Saving {
    return this.savers.map(({ state }) => state).reduce(worse);
  }

  endingFor(seat: number): Ending | undefined {
    return this.savers[seat]?.ending;
  }

  async save(occasion: Occasion): Promise<void> {
    const { hosted, clock } = this.arcade;
    switch (occasion) {
      case 'decision':
        return this.write('decision');
      case 'step':
        return this.autosave.request(AUTOSAVE_MS[hosted ? 'hosted' : 'local']);
      case 'idle':
        // A local game leaves no timer running while it waits.
        return this.autosave.pending && !hosted ? this.write('autosave') : undefined;
      case 'request':
        return this.write('full');
      case 'abandoned':
        // The day's attempt is spent once it is seen, and a game under Continue stays until its player discards it.
        if (this.continued || isAttemptId(this.match.record.id)) return this.write('full');
        await Promise.all(this.savers.map((saver) => saver.discard(clock.now())));
    }
  }

  async finish(occasion: 'decision' | 'step'): Promise<void> {
    const { match } = this;
    this.autosave.cancel();
    const replay = match.replay(this.now());
    await match.solving;
    // The solver failed, so there is no review and no score. The save stays, and the game can be finished again.
    if (match.solving) return;
    const review = match.review();
    const score = replay.unranked
      ? explainUnranked(replay.unranked)
      : match.definition.ranking.score(replay.setup, replay.result, review, replay.times);
    await Promise.all(
      this.savers.map((saver, seat) =>
        saver.finish({ replay, review, score: this.scoreFor(seat, score) }, occasion === 'decision'),
      ),
    );
    this.announceScores();
  }

  private async write(kind: 'autosave' | 'decision' | 'full'): Promise<void> {
    const { match } = this;
    this.autosave.cancel();
    if (match.over) return;
    const { game, rules, setup } = match.record;
    const checkpoint = match.checkpoint();
    const snapshot = {
      game,
      rules,
      ...checkpoint,
      unranked: match.unranked,
      savedAt: this.now(),
      title: match.title,
      standing: match.definition.standing(setup, checkpoint.position),
    };
    await Promise.all(this.savers.map((saver) => saver.save(snapshot, kind)));
  }

  private scoreFor(seat: number, score: Score | string): Score | string {
    if (typeof score === 'string' || this.savers.length === 1) return score;
    if (this.match.isAway(score.seat)) return `Unranked: ${score.entry.name} was away at the end.`;
    return score.seat === seat ? score : 'Only the winner can enter the top 5.';
  }

  private changed(): void {
    this.announceScores();
    this.match.savingChanged();
  }

  private announceScores(): void {
    if (this.savers.some(({ ending }) => ending?.place)) this.arcade.bus.emit('scores');
  }

  private now(): string {
    return new Date(this.arcade.clock.now()).toISOString();
  }
}
