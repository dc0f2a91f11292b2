import { cancelAll } from '../../play/bus';
import type { Cancel } from '../../play/clock';
import { changeSpeed } from '../../play/speed';
import { Match, TAKEN_OVER, type Place } from '../../play/match/match';
import { setsThePace } from '../../play/match/control';
import { Playback } from '../../play/match/playback';
import type { Command, Show } from '../../play/match/show';
import { confirmation } from '../../play/menus/items';
import type { GameName } from '../../storage/formats/games';
import { describeDelay } from '../../text/delay';
import type { Canvas, Rect } from '../canvas';
import { drawHeader } from '../chrome';
import { viewOf } from '../games';
import type { GameView, Table } from '../games/view';
import { directionOf, KEYS, REPLAY_KEYS } from '../keymap';
import { bind, type Binding, type Screen, type Stage } from '../screen';
import type { Key } from '../terminal/keys';
import { EndingScreen } from './ending';
import { helpBinding } from './help';

/** A match being played or watched, or a replay. What differs between the games is in their views. */
export class GameScreen implements Screen, Table<GameName> {
  private readonly view: GameView<GameName>;
  private readonly stopListening: Cancel;

  constructor(
    readonly stage: Stage,
    readonly show: Show,
    readonly place: Place | undefined = undefined,
  ) {
    this.view = viewOf(this);
    this.stopListening = cancelAll(
      show.bus.on('change', () => stage.redraw()),
      show.bus.on('end', () => this.showEnding()),
      show.bus.on('closed', (why) => this.close(why)),
      place ? undefined : show.bus.on('private', (why) => this.close(why)),
      stage.visit.settings.showOdds ? show.odds.look() : undefined,
      show.ended ? stage.visit.clock.soon(() => this.showEnding()) : undefined,
    );
    if (place) place.onUnseated = () => this.close(TAKEN_OVER);
  }

  send(command: Command): void | Promise<void> {
    if (!this.place && !(this.show instanceof Playback)) return;
    this.show.bus.emit('command', command);
    return this.place?.match.storing;
  }

  speedBinding(): Binding {
    return bind(KEYS.speed, (key) => changeSpeed(this.stage.visit, this.show, key === '+' || key === '='));
  }

  setHeld(held: boolean): void {
    if (setsThePace(this.show, this.place)) this.show.hold(this, held);
  }

  draw(canvas: Canvas, area: Rect): void {
    const { show } = this;
    const scene = this.stage.visit.settings.reducedMotion ? show.step : show.scene;
    const role = show instanceof Playback ? 'Replay · ' : this.place ? '' : 'Watching · ';
    const status = [
      this.place?.match.unsaved && 'NOT SAVED',
      show.unranked && 'unranked',
      this.view.status(scene),
      this.pace(),
    ];
    this.view.draw(
      canvas,
      drawHeader(canvas, area, role + show.title, status.filter(Boolean).join(' · ')),
      scene,
    );
  }

  bindings(): Binding[] {
    const { show, stage, view } = this;
    const own = show instanceof Playback ? this.replayBindings() : this.place ? view.playerBindings() : [];
    const leave = this.place
      ? bind(KEYS.menu, () => this.leaveMatch())
      : bind(KEYS.back, () => stage.remove(this));
    return [
      ...(view.viewerBindings?.() ?? []),
      ...own,
      helpBinding(stage, show.record.game, show instanceof Playback ? REPLAY_KEYS : undefined),
      leave,
    ];
  }

  other({ name }: Key): void | Promise<void> {
    if (name !== 'paste' && this.show.scene.cue) return this.send({ type: 'settle' });
  }

  leave(): void {
    this.stopListening();
    this.setHeld(false);
    if (this.place) this.place.onUnseated = undefined;
    else this.stage.visit.bus.emit('watch', undefined);
    if (this.show instanceof Playback) this.show.close('');
  }

  private pace(): string {
    const { show } = this;
    if (show.ended) return 'the end';
    if (show.skipping) return 'skipping';
    return show.paused ? 'PAUSED' : `delay ${describeDelay(show.delay)}`;
  }

  private replayBindings(): Binding[] {
    const { show } = this;
    const step = (key: string): void | Promise<void> =>
      this.send(
        directionOf(key) > 0
          ? { type: 'next' }
          : { type: 'seek', step: key === 'home' ? 0 : show.step.number - 1 },
      );
    if (show.ended) {
      const again = (): void | Promise<void> =>
        this.send({ type: 'seek', step: 0 }) ?? this.send({ type: 'pause' });
      return [bind(KEYS.pause, again, 'play again'), bind(KEYS.step, step)];
    }
    return [
      bind(KEYS.pause, () => this.send({ type: 'pause' }), show.paused ? 'play' : 'pause'),
      bind(KEYS.step, step),
      this.speedBinding(),
      bind(KEYS.skip, () => this.send({ type: 'skip' }), 'skip'),
    ];
  }

  private leaveMatch(): Promise<void> {
    const { stage } = this;
    const unsaved = stage.visit.player.guest
      ? "A guest's game is not saved."
      : this.place?.match.unsaved && 'This game could not be saved.';
    if (!unsaved || this.place?.match.over) return stage.home();
    const question = {
      title: 'Leave this game?',
      text: this.place?.match.duel
        ? 'The computer will throw for you. While the race lasts, you can rejoin it from the Lobby.'
        : `${unsaved} If you leave, it is lost.`,
      no: 'play on',
      yes: 'leave',
    };
    return stage.open(confirmation(stage, question, () => stage.home()));
  }

  private showEnding(): void {
    const { show, stage, place } = this;
    const ending = show instanceof Match ? show.endingFor(place?.seat) : undefined;
    if (!(show instanceof Match) || !ending) return;
    if (place) stage.visit.finished(place);
    stage.replace(this, new EndingScreen(stage, show, ending, place));
  }

  private close(why: string): void {
    const { stage } = this;
    // Whoever has left by their own choice needs no telling.
    if (this.place && stage.visit.place !== this.place) return;
    stage.visit.notify(why);
    if (this.place) stage.home().catch((error: unknown) => stage.visit.report(error));
    else stage.remove(this);
  }
}
