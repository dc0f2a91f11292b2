import type { GameTypes } from '../storage/formats/games';
import { delaySetting } from '../storage/settings';
import { stepDelay } from '../text/delay';
import type { Cancel } from './clock';
import { dayOf } from './definition';
import type { Front } from './front';
import { Match, TAKEN_OVER, type Seat } from './match/match';
import type { Command, PacedGame } from './match/paced-game';
import { Playback } from './match/playback';
import type { Ending } from './match/store';
import type { Action } from './menu';
import { confirm } from './menu-items';
import type { RoomPresence } from './session';
import { jobFor } from './workers/service';

// The speed keys never reach a delay of 0, which would end an automatic game at once, and then be remembered.
const FASTEST = 0.02;

/** One terminal's view of a game, in either front end. A terminal without a seat only watches. */
export abstract class GameViewer<F extends Front = Front, T extends GameTypes = GameTypes> {
  private readonly stopListening: Cancel[];

  constructor(
    readonly front: F,
    readonly game: PacedGame<T>,
    readonly ownSeat?: Seat<T>,
  ) {
    const conclude = (): void => {
      if (ownSeat) front.session.finished(ownSeat);
      this.conclude(game instanceof Match ? game.endingFor(ownSeat?.index) : undefined);
    };
    this.stopListening = [
      game.bus.listen('end', conclude),
      game.bus.listen('closed', (why) => this.stop(why)),
    ];
    if (game.ended) this.untilLeft(front.session.clock.soon(conclude));
    if (ownSeat) ownSeat.onUnseated = () => this.stop(TAKEN_OVER);
    else this.untilLeft(game.bus.listen('private', (why) => this.stop(why)));
  }

  /** Whether this terminal may pause, hold and hurry the game: no other terminal plays the game. */
  get setsThePace(): boolean {
    return this.game instanceof Playback || this.ownSeat?.match.policy.mayPause === true;
  }

  /** Whether this terminal's player makes their own choices: not a spectator, and not under `--auto`. */
  get playsByHand(): boolean {
    return this.ownSeat !== undefined && !this.ownSeat.match.isAutomatic(this.ownSeat.index);
  }

  /** The room whose running round this game is part of. */
  get room(): RoomPresence | undefined {
    const { room } = this.front.session;
    return room?.isPlaying(this.game) ? room : undefined;
  }

  get isHomework(): boolean {
    return this.room?.isHomework(this.game) === true;
  }

  /** Whether this terminal may be shown a hint or a best play. */
  get mayHint(): boolean {
    return !(this.game instanceof Match) || this.game.policy.mayHint;
  }

  /** The choice that this terminal's player has begun and not made. A draft outlasts the view, but not the process. */
  get draft(): T['choice'] | undefined {
    return this.ownSeat && this.front.session.arcade.drafts.of(this.ownSeat);
  }

  keepDraft(choice: T['choice']): void {
    if (this.ownSeat) this.front.session.arcade.drafts.keep(this.ownSeat, choice);
  }

  /** Returns a promise while the command's result is being stored. */
  send(command: Command): void | Promise<void> {
    if (this.ownSeat || this.setsThePace) this.game.bus.emit('command', command);
    return this.ownSeat?.match.storing;
  }

  /** The new delay is remembered, unless the command line set one for this run. */
  changeSpeed(faster: boolean): void {
    const { delay, record } = this.game;
    const { session } = this.front;
    const seconds = faster ? Math.min(delay, Math.max(FASTEST, stepDelay(delay, -1))) : stepDelay(delay, 1);
    void this.send({ type: 'delay', seconds });
    if (seconds !== delay && session.launch.delay === undefined)
      session.change({ [delaySetting(record.game)]: seconds });
  }

  /** Runs `takeHint`, but asks first if that would unrank the game. */
  confirmHint(takeHint: Action): void | Promise<void> {
    const { definition, record, unranked } = this.game;
    if (!this.mayHint)
      return this.front.session.notify(`There are no hints in ${this.room ? 'a room' : 'a duel'}.`);
    if (unranked) return takeHint();
    const daily = dayOf(definition, record) ? ' This is your only ranked attempt of the day.' : '';
    const text = `A ${record.game} with a hint is unranked: it cannot enter the top 5.${daily}`;
    return confirm(
      this.front,
      { title: 'Take a hint?', text, no: 'play on', yes: 'show the hint' },
      takeHint,
    );
  }

  /** Asks before it runs `handIn`. With no try there is nothing to hand in, so the homework is only put away. */
  stopHomework(handIn: Action): Promise<void> {
    const { front, ownSeat } = this;
    if (ownSeat?.match.choices.length) {
      const text = 'This is final: your best score stands, and your other tries are lost.';
      return confirm(
        front,
        { title: 'Hand the homework in?', text, no: 'keep it open', yes: 'hand it in' },
        handIn,
      );
    }
    front.session.notify('You have made no try, so your homework stays open.');
    return front.home();
  }

  /** The hint for the step that is shown. Call this only once the match has stored that a hint was taken. */
  async hintText(): Promise<string> {
    const { definition, solution, step } = this.game;
    const solve = (input: unknown): Promise<unknown> =>
      this.front.session.arcade.workers.solve(jobFor(definition, input));
    return (await definition.solver?.hint?.(solution, step.position, solve)) ?? '';
  }

  setHeld(held: boolean): void {
    if (this.setsThePace) this.game.hold(this, held);
  }

  leave(): void {
    for (const stop of this.stopListening) stop();
    this.setHeld(false);
    if (this.ownSeat) this.ownSeat.onUnseated = undefined;
    else this.front.session.bus.emit('watch', undefined);
    if (this.game instanceof Playback) this.game.close('');
  }

  protected untilLeft(stop: Cancel): void {
    this.stopListening.push(stop);
  }

  /** Called when the last step has been shown. A replay has no `ending`. */
  protected abstract conclude(ending: Ending | undefined): void;

  /** Called when the game cannot go on at this terminal. */
  protected abstract stop(why: string): void;
}
