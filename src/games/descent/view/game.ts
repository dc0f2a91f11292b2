import type { Cancel } from '../../../engine/clock';
import { Playback } from '../../../engine/match/playback';
import type { Scene } from '../../../engine/step';
import { pauseBinding, skipBinding, type GameView, type ViewContext } from '../../../screen/game-view';
import { bind, hidden, moved, type Binding } from '../../../screen/keymap';
import { onClick } from '../../../screen/mouse';
import { inTone } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { TOP_SCORE } from '../../common/puzzle/rules/puzzle';
import { ShowingView } from '../../common/puzzle/view/showing';
import { TIPS } from '../help';
import { isAmongGuards, isShowing, puzzleAt, type DescentPosition } from '../rules';
import { heldOn } from '../rules/terms';
import { descentSettings, type DescentTypes } from '../schema';
import { lastTry, latestReport } from '../solver/review';
import { chanceOf } from '../solver/solution';
import { featsOf } from '../trophies';
import { hearts, placeOf } from '../words';
import { Bulletin } from './bulletin';
import { ChancePanel } from './chance';
import { FloorEditor } from './editor';
import { Fall, FALL_FRAME_MS } from './fall';
import { FloorView, type Choosing } from './floor';
import { backdropOf, FloorGallery } from './gallery';
import { DESCENT_KEYS } from './keys';
import { stakes, verdict } from './news';
import { WayDown } from './way';

/** Between two showings a player goes through these in turn, at their own pace. */
type Interlude = 'verdict' | 'fall' | 'way' | 'floor';
type Part = Interlude | 'stakes' | 'showing';

const FALL_FRAMES = 10;
/** How long a spectator is shown a verdict, before the floor that the player is thinking about. */
const VERDICT_MS = 5000;
/** The chance has the columns that the list of foes does not need. */
const ROSTER_COLUMNS = 42;

export class DescentView implements GameView<DescentTypes> {
  readonly element: Widget;
  private readonly gallery: FloorGallery;
  private readonly way: WayDown;
  private readonly fall: Fall;
  private readonly floor: FloorView;
  private readonly bulletin: Bulletin;
  private readonly showing: ShowingView;
  private readonly chance: ChancePanel;
  /** Where this terminal has got to since a step. */
  private reached: { step: number; part: Interlude } | undefined = undefined;
  private editing: { after: number; floor: number; editor: FloorEditor } | undefined = undefined;
  private floorLookedAt: number | undefined = undefined;
  private fallFrame = 0;
  private stopTimer: Cancel | undefined = undefined;
  private wentOn = false;
  private deepest: number | undefined = undefined;

  constructor(private readonly context: ViewContext<DescentTypes>) {
    const { front, ownSeat } = context;
    const parent = (this.element = new Widget({ screen: front.display }));
    const gallery = (this.gallery = new FloorGallery(front, {}));
    this.way = new WayDown(parent, gallery);
    this.fall = new Fall(parent, gallery);
    this.floor = new FloorView(parent, gallery);
    this.bulletin = new Bulletin(parent, gallery);
    this.showing = new ShowingView(parent, gallery);
    this.chance = new ChancePanel({ parent: this.showing.aside });
    const { arcade, store, player } = front.session;
    // An unreadable history only costs the news of an opened hero. Record reports it.
    if (ownSeat && !player.guest)
      arcade.historyKeeper.read(store).then(
        (entries) => (this.deepest = featsOf(entries).deepest),
        () => undefined,
      );
  }

  status(scene: Scene<DescentTypes>): string {
    const { floors, lives } = this.context.game.record.setup;
    const { floor } = this.partAt(scene) === 'verdict' ? scene.before : scene.position;
    return `floor ${floor} of ${floors.length} · ${hearts(scene.position.lives, lives)}`;
  }

  update(scene: Scene<DescentTypes>): void {
    const { game } = this.context;
    const [{ setup }, { position }] = [game.record, scene];
    const { floor, taken } = position;
    const part = this.partAt(scene);
    this.gallery.floor = floor;
    const tips = inTone(
      'key',
      this.teaches && position.tries.length === 0 && !this.floorLookedAt ? [TIPS.way] : [],
    );
    this.way.showIf(part === 'way')?.update(setup, position, this.floorLookedAt ?? floor, tips);
    this.fall
      .showIf(part === 'fall')
      ?.update(
        { hero: setup.hero, charms: heldOn(setup, floor, taken) },
        this.fallFrame,
        `Down to ${placeOf(floor)}.`,
      );
    this.floor.showIf(part === 'floor')?.update(setup, position, game.solution, this.choosing(scene));
    this.bulletin.showIf(part === 'stakes' || part === 'verdict');
    if (part === 'stakes') this.bulletin.update(stakes(setup, position, this.teaches));
    if (part === 'verdict') this.updateVerdict(scene);
    if (this.showing.showIf(part === 'showing')) this.updateShowing(scene);
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const { game } = context;
    const pause = pauseBinding(context);
    if (!context.playsByHand) return [pause, context.speedBinding(), skipBinding(context)];
    const part = this.partAt(game.step);
    const next = (run: Binding['run'], label?: string): Binding => bind(DESCENT_KEYS.next, run, label);
    if (game.step.position.phase === 'over') return [next(() => this.goToEnding(), 'review')];
    const editor = this.editor();
    if (!editor) {
      const boss = bind(DESCENT_KEYS.boss, () => context.send({ type: 'hurry', toClimax: true }));
      const skip = bind(DESCENT_KEYS.skip, () => this.skip());
      return [pause, context.speedBinding(), ...(isAmongGuards(game.step.position) ? [boss] : []), skip];
    }
    const stop = bind(DESCENT_KEYS.stop, () => editor.confirmStop());
    const way = bind(DESCENT_KEYS.way, () => this.goTo('way'));
    if (part === 'floor') return [...editor.bindings(), way, hidden(stop)];
    if (part === 'fall') return [next(() => this.goTo('way'))];
    if (part === 'way')
      return [
        next(() => this.goTo('floor'), 'plan'),
        hidden({ ...way, run: () => this.goTo('floor') }),
        stop,
      ];
    if (editor.charm) return [next(() => this.startFall(), 'go down'), stop];
    const report = latestReport(game.record.setup, game.step.position, game.solution);
    const wasBest = report && lastTry(report).score === TOP_SCORE;
    return [
      ...(wasBest ? [bind(DESCENT_KEYS.again, () => editor.fightAgain())] : []),
      next(() => this.goTo('floor'), 'plan again'),
      stop,
    ];
  }

  viewerBindings(): Binding[] {
    const { step, record } = this.context.game;
    if (this.partAt(step) !== 'way' || this.context.game instanceof Playback) return [];
    const from = this.floorLookedAt ?? step.position.floor;
    return [
      bind(
        DESCENT_KEYS.look,
        (key) => void (this.floorLookedAt = 1 + moved(from - 1, key, record.setup.floors.length, 1)),
      ),
      onClick('floor', (floor) => void (this.floorLookedAt = floor)),
    ];
  }

  staysAtEnd(): boolean {
    return this.context.playsByHand && !this.wentOn && this.partAt(this.context.game.step) === 'verdict';
  }

  leave(): void {
    this.stopTimer?.();
  }

  private get teaches(): boolean {
    return this.context.playsByHand && !descentSettings(this.context.front.session.settings).knowsDescent;
  }

  private partAt({ position, events }: Scene<DescentTypes>): Part {
    if (isShowing(position)) return position.phase === 'ready' ? 'stakes' : 'showing';
    if (this.reached?.step === this.context.game.step.number) return this.reached.part;
    if (events[0]?.type === 'tried') return 'verdict';
    return events[0]?.type === 'charm' ? 'floor' : 'way';
  }

  private goTo(part: Interlude): void {
    this.stopTimer?.();
    this.floorLookedAt = undefined;
    this.reached = { step: this.context.game.step.number, part };
    this.context.front.redraw();
  }

  private startFall(): void {
    const { front } = this.context;
    const show = (frame: number): void => {
      this.goTo(frame < FALL_FRAMES ? 'fall' : 'way');
      this.fallFrame = frame;
      if (frame < FALL_FRAMES)
        this.stopTimer = front.session.clock.after(FALL_FRAME_MS, () => show(frame + 1));
    };
    show(front.session.settings.reducedMotion ? FALL_FRAMES : 0);
  }

  private skip(): void | Promise<void> {
    if (this.context.game.paused) void this.context.send({ type: 'pause' });
    return this.context.send({ type: 'hurry' });
  }

  private goToEnding(): void | Promise<void> {
    this.wentOn = true;
    return this.context.send({ type: 'hurry' });
  }

  /** Undefined unless this terminal is to choose now. */
  private editor(): FloorEditor | undefined {
    const { game, ownSeat } = this.context;
    if (!ownSeat || !this.context.playsByHand || game.step.due.length === 0) return undefined;
    const { floor, tries } = game.step.position;
    if (this.editing?.after !== tries.length) {
      const pin = this.editing?.floor === floor ? this.editing.editor.drafted.pin : undefined;
      this.editing = { after: tries.length, floor, editor: new FloorEditor(this.context, ownSeat, pin) };
    }
    return this.editing.editor;
  }

  private choosing({ events: [event], position }: Scene<DescentTypes>): Choosing {
    const { game } = this.context;
    const editor = this.editor();
    const charm = editor?.charm ?? (event?.type === 'charm' ? event.charm : undefined);
    if (editor) return { charm, folded: editor.folded, drafted: editor.drafted, tips: editor.tips };
    const next = game instanceof Playback ? (game as Playback<DescentTypes>).nextMove?.choice : undefined;
    return { charm, drafted: { plan: typeof next === 'object' ? next : position.plan }, tips: [] };
  }

  /** The chance at each step of a showing, as far as the workers have answered. `last` is the step of `position`. */
  private chancesUpTo(last: number, position: DescentPosition): number[] {
    const { odds, record } = this.context.game;
    const steps = Array.from(
      { length: position.shownSteps },
      (_, index) => last - position.shownSteps + 1 + index,
    );
    return [
      chanceOf(puzzleAt(record.setup, position), position.plan),
      ...steps.flatMap((step) => odds.at(step)?.chance ?? []),
    ];
  }

  private updateVerdict({ before, position }: Scene<DescentTypes>): void {
    const { game, front, ownSeat } = this.context;
    const { setup } = game.record;
    const { number, due } = game.step;
    const report = latestReport(setup, position, game.solution);
    if (!report || !this.bulletin.isOutdated(game.step, this.deepest)) return;
    const deepest = game.unranked === 'auto' ? undefined : this.deepest;
    this.bulletin.update(
      verdict(setup, before, position, report, {
        chances: this.chancesUpTo(number - 1, before),
        teaches: this.teaches,
        deepest,
      }),
    );
    if (ownSeat || game instanceof Playback || due.length === 0) return;
    this.stopTimer?.();
    this.stopTimer = front.session.clock.after(
      VERDICT_MS,
      () => game.step.number === number && this.goTo('floor'),
    );
  }

  private updateShowing(scene: Scene<DescentTypes>): void {
    const { game, front } = this.context;
    const [{ setup }, { position, cue }] = [game.record, scene];
    const { showOdds } = front.session.settings;
    const lastLife = position.lives === 1;
    this.showing.update({
      puzzle: puzzleAt(setup, position),
      scene,
      story: game.definition.narrate(setup, scene),
      log: (most) => game.log(most, scene),
      backdrop: backdropOf(position.floor, lastLife),
      asideColumns: showOdds ? this.element.width - ROSTER_COLUMNS : 0,
    });
    // A blow's chance appears only once the blow has been seen to land.
    const chances = cue
      ? this.chancesUpTo(game.step.number - 1, scene.before)
      : this.chancesUpTo(game.step.number, position);
    if (showOdds) this.chance.setChances(chances, lastLife);
  }
}
