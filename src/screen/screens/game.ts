import { cancelAll } from '../../engine/bus';
import type { Cancel } from '../../engine/clock';
import { setsThePace } from '../../engine/match/control';
import { Match, TAKEN_OVER, type Seat } from '../../engine/match/match';
import type { Command, PacedGame } from '../../engine/match/paced-game';
import { Playback } from '../../engine/match/playback';
import { confirmation } from '../../engine/menu-items';
import { changeSpeed } from '../../engine/speed';
import type { GameTypes } from '../../storage/game-types';
import { describeDelay } from '../../text/delay';
import type { GameView, ViewContext } from '../game-view';
import { directionOf, KEYS, REPLAY_KEYS } from '../keymap';
import { bind, type Binding, type Screen } from '../screen';
import type { ScreenHost } from '../screen-host';
import type { Key } from '../terminal/keys';
import { Page } from '../widgets/page';
import { EndingScreen } from './ending';
import { helpBinding } from './help';

/** A match being played or watched, or a replay. What differs between the games is in their views. */
export class GameScreen implements Screen, ViewContext<GameTypes> {
  readonly element: Page;
  private readonly view: GameView<GameTypes>;
  private readonly stopListening: Cancel;

  constructor(
    readonly host: ScreenHost,
    readonly game: PacedGame,
    readonly ownSeat: Seat | undefined = undefined,
  ) {
    this.view = host.screensOf(game.record.game).createView(this);
    this.element = new Page({ screen: host.display });
    this.element.body.append(this.view.element);
    this.stopListening = cancelAll(
      game.bus.listen('change', () => host.redraw()),
      game.bus.listen('end', () => this.showEnding()),
      game.bus.listen('closed', (why) => this.close(why)),
      ownSeat ? undefined : game.bus.listen('private', (why) => this.close(why)),
      host.session.settings.showOdds ? game.odds.look() : undefined,
      game.ended ? host.session.clock.soon(() => this.showEnding()) : undefined,
    );
    if (ownSeat) ownSeat.onUnseated = () => this.close(TAKEN_OVER);
  }

  send(command: Command): void | Promise<void> {
    if (!this.ownSeat && !(this.game instanceof Playback)) return;
    this.game.bus.emit('command', command);
    return this.ownSeat?.match.storing;
  }

  speedBinding(): Binding {
    return bind(KEYS.speed, (key) => changeSpeed(this.host.session, this.game, key === '+' || key === '='));
  }

  setHeld(held: boolean): void {
    if (setsThePace(this.game, this.ownSeat)) this.game.hold(this, held);
  }

  update(): void {
    const { game } = this;
    const scene = this.host.session.settings.reducedMotion ? game.step : game.scene;
    const role = game instanceof Playback ? 'Replay · ' : this.ownSeat ? '' : 'Watching · ';
    const status = [
      this.ownSeat?.match.unsaved && 'NOT SAVED',
      game.unranked && 'unranked',
      this.view.status(scene),
      this.pace(),
    ];
    this.element.setHeader(role + game.title, status.filter(Boolean).join(' · '));
    this.view.update(scene);
  }

  bindings(): Binding[] {
    const { game, host, view } = this;
    const own = game instanceof Playback ? this.replayBindings() : this.ownSeat ? view.playerBindings() : [];
    const leave = this.ownSeat
      ? bind(KEYS.menu, () => this.leaveMatch())
      : bind(KEYS.back, () => host.remove(this));
    return [
      ...(view.viewerBindings?.() ?? []),
      ...own,
      helpBinding(host, game.record.game, game instanceof Playback ? REPLAY_KEYS : undefined),
      leave,
    ];
  }

  other({ name }: Key): void | Promise<void> {
    if (name !== 'paste' && this.game.scene.cue) return this.send({ type: 'settle' });
  }

  leave(): void {
    this.stopListening();
    this.setHeld(false);
    if (this.ownSeat) this.ownSeat.onUnseated = undefined;
    else this.host.session.bus.emit('watch', undefined);
    if (this.game instanceof Playback) this.game.close('');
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
      return [bind(KEYS.pause, again, 'play again'), bind(KEYS.step, step)];
    }
    return [
      bind(KEYS.pause, () => this.send({ type: 'pause' }), game.paused ? 'play' : 'pause'),
      bind(KEYS.step, step),
      this.speedBinding(),
      bind(KEYS.skip, () => this.send({ type: 'skip' }), 'skip'),
    ];
  }

  private leaveMatch(): Promise<void> {
    const { host } = this;
    const unsaved = host.session.player.guest
      ? "A guest's game is not saved."
      : this.ownSeat?.match.unsaved && 'This game could not be saved.';
    if (!unsaved || this.ownSeat?.match.over) return host.home();
    const { name, challenge } = this.game.definition;
    const question = {
      title: 'Leave this game?',
      text: this.ownSeat?.match.multiTerminal
        ? `The computer will ${challenge?.verb ?? 'play'} for you. While the ${name} lasts, you can rejoin it from the Lobby.`
        : `${unsaved} If you leave, it is lost.`,
      no: 'play on',
      yes: 'leave',
    };
    return host.open(confirmation(host, question, () => host.home()));
  }

  private showEnding(): void {
    const { game, host, ownSeat } = this;
    const ending = game instanceof Match ? game.endingFor(ownSeat?.index) : undefined;
    if (!(game instanceof Match) || !ending) return;
    if (ownSeat) host.session.finished(ownSeat);
    host.replace(this, new EndingScreen(host, game, ending, ownSeat));
  }

  private close(why: string): void {
    const { host } = this;
    // Whoever has left by their own choice needs no telling.
    if (this.ownSeat && host.session.ownSeat !== this.ownSeat) return;
    host.session.notify(why);
    if (this.ownSeat) host.home().catch((error: unknown) => host.session.report(error));
    else host.remove(this);
  }
}
