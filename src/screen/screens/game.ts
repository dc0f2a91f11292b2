import { Match, type Seat } from '../../engine/match/match';
import type { PacedGame } from '../../engine/match/paced-game';
import { Playback } from '../../engine/match/playback';
import { isDuel } from '../../engine/match/policy';
import type { Ending } from '../../engine/match/store';
import { confirm } from '../../engine/menu-items';
import type { Scene } from '../../engine/step';
import { GameViewer } from '../../engine/viewer';
import type { GameTypes } from '../../storage/formats/games';
import { describeDelay } from '../../text/delay';
import type { GameView, ViewContext } from '../game-view';
import { bind, bindShortcut, directionOf, hidden, KEYS, type Binding } from '../keymap';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import type { Key } from '../terminal/keys';
import { Page } from '../widgets/page';
import { EndingScreen } from './ending';
import { helpBinding } from './help';

/** A match being played or watched, or a replay. What differs between the games is in their views. */
export class GameScreen extends GameViewer<ScreenFront> implements Screen, ViewContext<GameTypes> {
  readonly element: Page;
  private readonly view: GameView<GameTypes>;
  private showEnding: (() => void) | undefined = undefined;
  private cheerBindings: Binding[] | undefined = undefined;

  constructor(front: ScreenFront, game: PacedGame, ownSeat?: Seat) {
    super(front, game, ownSeat);
    this.view = front.screensOf(game.definition).createView(this);
    this.element = new Page({ screen: front.display });
    this.element.body.append(this.view.element);
    this.untilLeft(game.bus.listen('change', () => front.redraw()));
    if (this.room) this.untilLeft(front.session.bus.listen('room', () => front.redrawHeader()));
    if (front.session.settings.showOdds) this.untilLeft(game.odds.watch());
  }

  override setHeld(held: boolean): void {
    super.setHeld(held);
    this.view.setHeld?.(held);
  }

  override leave(): void {
    super.leave();
    this.view.leave?.();
  }

  speedBinding(): Binding {
    return bind(KEYS.speed, (key) => this.changeSpeed(key === '+' || key === '='));
  }

  update(): void {
    this.updateHeader();
    this.view.update(this.scene);
  }

  updateHeader(): void {
    const { game, scene, room } = this;
    if (room) return this.element.setHeader(room.status, room.cheer ?? this.view.status(scene), room.warning);
    const role = game instanceof Playback ? 'Replay · ' : this.ownSeat ? '' : 'Watching · ';
    const status = [game.unranked && 'unranked', this.view.status(scene), this.pace()];
    this.element.setHeader(role + game.title, status.filter(Boolean).join(' · '), this.savingSign());
  }

  bindings(): Binding[] {
    const { game, front, view, room } = this;
    const plays = this.ownSeat?.match.waitsForDisk === false;
    const inGame = game instanceof Playback ? this.replayBindings() : plays ? view.playerBindings() : [];
    const own = this.showEnding ? [bind(KEYS.choose, this.showEnding, 'go on')] : inGame;
    const leave = this.ownSeat
      ? bind(room ? KEYS.room : KEYS.menu, () => this.leaveMatch())
      : bind(KEYS.back, () => front.remove(this));
    return [
      ...(view.viewerBindings?.() ?? []),
      ...(this.mayHint ? own : own.map((binding) => (binding.hint ? hidden(binding) : binding))),
      ...(room ? (this.cheerBindings ??= room.shortcuts.map((each) => hidden(bindShortcut(each)))) : []),
      helpBinding(front, game.definition, game instanceof Playback ? 'replay' : room ? 'room' : 'play'),
      view.closeBinding?.() ?? leave,
    ];
  }

  other({ name }: Key): void | Promise<void> {
    // A game that waits for the disk answers any command by saying so.
    if (name !== 'paste' && (this.game.scene.cue || this.ownSeat?.match.waitsForDisk))
      return this.send({ type: 'settle' });
  }

  private get scene(): Scene {
    return this.front.session.settings.reducedMotion ? this.game.step : this.game.scene;
  }

  private savingSign(): string {
    const match = this.ownSeat?.match;
    return match?.waitsForDisk ? 'WAITING TO SAVE' : match?.unsaved ? 'NOT SAVED' : '';
  }

  private pace(): string {
    const { game } = this;
    if (game.ended) return 'the end';
    if (game.skipping) return 'skipping';
    return game.paused ? 'PAUSED' : `delay ${describeDelay(game.delay)}`;
  }

  private replayBindings(): Binding[] {
    const { game } = this;
    const step = (key: string): void | Promise<void> =>
      this.send(
        directionOf(key) > 0
          ? { type: 'next' }
          : { type: 'seek', step: key === 'home' ? 0 : game.step.number - 1 },
      );
    if (game.ended) {
      const again = (): void | Promise<void> =>
        this.send({ type: 'seek', step: 0 }) ?? this.send({ type: 'pause' });
      return [...this.reviewBindings(), bind(KEYS.pause, again, 'play again'), bind(KEYS.step, step)];
    }
    return [
      bind(KEYS.pause, () => this.send({ type: 'pause' }), game.paused ? 'play' : 'pause'),
      bind(KEYS.step, step),
      this.speedBinding(),
      bind(KEYS.skip, () => this.send({ type: 'skip' }), 'skip'),
    ];
  }

  /** A replay that has ended leads to the review that its player saw. */
  private reviewBindings(): Binding[] {
    const { game, front } = this;
    if (!(game instanceof Playback) || !front.screensOf(game.definition).createReview) return [];
    const { replay } = game as Playback;
    // A room's game that was cut short has no result to review.
    if (!game.definition.create(replay.setup, replay.result).over) return [];
    const show = (): Promise<void> =>
      front.push(new EndingScreen(front, game, { replay, review: game.review(), ranking: '' }, undefined));
    return [bind(KEYS.choose, show, 'review')];
  }

  private leaveMatch(): Promise<void> {
    const { front } = this;
    if (this.room) return front.home();
    const unsaved = front.session.player.guest
      ? "A guest's game is not saved. If you leave, it is lost."
      : this.ownSeat?.match.unsaved &&
        'This game is not saved yet. If you leave, you cannot continue it until it is.';
    if (!unsaved || (this.ownSeat?.match.over && !this.ownSeat.match.waitsForDisk)) return front.home();
    const { name, challenge } = this.game.definition;
    const question = {
      title: 'Leave this game?',
      text: isDuel(this.game.record)
        ? `The computer will ${challenge?.verb ?? 'play'} for you. While the ${name} lasts, you can rejoin it from the Lobby.`
        : unsaved,
      no: 'play on',
      yes: 'leave',
    };
    return confirm(front, question, () => front.home());
  }

  protected conclude(ending: Ending | undefined): void {
    const { game, front, ownSeat } = this;
    // A round's shared board stays on screen until the round ends.
    if (this.room && this.setsThePace) return this.goHome();
    if (!ending || !(game instanceof Match)) return;
    this.showEnding = () => front.replace(this, new EndingScreen(front, game, ending, ownSeat));
    if (this.view.staysAtEnd?.()) front.redraw();
    else this.showEnding();
  }

  protected stop(why: string): void {
    const { front } = this;
    // A player who has already left the seat needs no notice.
    if (this.ownSeat && front.session.ownSeat !== this.ownSeat) return;
    front.session.notify(why);
    if (this.ownSeat) this.goHome();
    else front.remove(this);
  }

  private goHome(): void {
    const { front } = this;
    front.home().catch((error: unknown) => front.session.report(error));
  }
}
