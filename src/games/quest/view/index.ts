import { Playback } from '../../../engine/match/playback';
import { hintConfirmation } from '../../../engine/menu-items';
import type { Scene } from '../../../engine/step';
import type { Canvas, Rect } from '../../../screen/canvas';
import type { GameScreens, GameView, ViewContext } from '../../../screen/game-view';
import { directionOf, KEYS } from '../../../screen/keymap';
import { bind, type Binding } from '../../../screen/screen';
import { Backdrop } from '../../../screen/widgets/backdrop';
import { drawLog, type Entry } from '../../../screen/widgets/log';
import { portraitOf } from '../../common/fight/portraits';
import { aboveLog, ArenaLayout, drawFighter } from '../../common/widgets/arena';
import { BoardLayout } from '../../common/widgets/board';
import { happening } from '../../common/widgets/captions';
import { defaultOption, hintAt, optionsAt, type Option } from '../advice';
import { questSettings, type QuestTypes } from '../schema';
import { tipAt } from '../tips';
import { foeAt, MONSTERS, QUEEN, QUEST_HERO } from '../world';
import { QUEST_ART } from './art';
import { QUEST_KEYS } from './keys';
import { drawDicePanel, drawHeroPanel, drawRewardChoice, HERO_PANEL_HEIGHT } from './panels';
import { drawReview } from './review';

const HOW_TO_MOVE = 'Left and Right pick a die, Enter moves. [ ] on the board is where it leads.';

class QuestView implements GameView<QuestTypes> {
  private readonly backdrop = new Backdrop();
  private pick = { step: -1, option: 0 };

  constructor(private readonly context: ViewContext<QuestTypes>) {}

  status({ position }: Scene<QuestTypes>): string {
    return `turn ${Math.max(1, position.turns)} · par ${this.context.game.solution?.par.toFixed(1)}`;
  }

  draw(canvas: Canvas, area: Rect, scene: Scene<QuestTypes>): void {
    const { phase } = scene.position;
    // The step that leads onto a monster ends on the board, so that the token is seen to arrive.
    const arriving = scene.before.phase === 'pick' && scene.events.length > 0;
    if (phase === 'reward' || phase === 'over' || (phase === 'fight' && !arriving))
      this.drawFight(canvas, area, scene);
    else this.drawBoard(canvas, area, scene);
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const { game, ownSeat } = context;
    if (!ownSeat) return [];
    const { match, index: seat } = ownSeat;
    if (match.isAutomatic(seat)) {
      const pause = bind(KEYS.pause, () => context.send({ type: 'pause' }), game.paused ? 'go on' : 'pause');
      return [pause, context.speedBinding(), bind(KEYS.skip, () => context.send({ type: 'skip' }))];
    }
    const { phase } = game.step.position;
    const hurry = (): void | Promise<void> => context.send({ type: 'hurry' });
    if (phase === 'fight' || phase === 'over')
      return [bind(QUEST_KEYS.skipFight, hurry), context.speedBinding()];
    // Between two choices a key first brings on the next dice. Enter then stops, so that nobody chooses blind.
    const ready = (then: (key: string) => void | Promise<void>) => (key: string) => hurry() ?? then(key);
    const confirm = (): void | Promise<void> =>
      match.awaited.length === 0
        ? hurry()
        : context.send({ type: 'choose', seat, choice: this.selected() ?? 0 });
    return [
      bind(
        QUEST_KEYS.pick,
        ready((key) => this.moveSelection(directionOf(key))),
        phase === 'reward' ? 'pick a reward' : 'pick a die',
      ),
      bind(QUEST_KEYS.confirm, confirm, { reward: 'take it', pick: 'move', throw: 'hurry' }[phase]),
      bind(
        QUEST_KEYS.hint,
        ready(() => this.askForHint()),
      ),
      context.speedBinding(),
    ];
  }

  private options({ position, cue }: Scene<QuestTypes>): Option[] {
    const { solution } = this.context.game;
    return solution && !cue && (position.phase === 'pick' || position.phase === 'reward')
      ? optionsAt(solution, position)
      : [];
  }

  private selected(): number | undefined {
    const { game, ownSeat } = this.context;
    if (game instanceof Playback) return (game as Playback<QuestTypes>).nextMove?.choice;
    if (!ownSeat || ownSeat.match.isAutomatic(ownSeat.index)) return undefined;
    return this.pick.step === game.step.number ? this.pick.option : defaultOption(game.step.position);
  }

  /** A replay may have recorded either die of a double. */
  private selectedAmong(options: readonly Option[]): number | undefined {
    const selected = this.selected();
    return selected === undefined ? undefined : Math.min(selected, options.length - 1);
  }

  private moveSelection(direction: -1 | 1): void {
    const { step } = this.context.game;
    const last = this.options(step).length - 1;
    this.pick = {
      step: step.number,
      option: Math.max(0, Math.min(last, (this.selected() ?? 0) + direction)),
    };
  }

  private askForHint(): void | Promise<void> {
    const { game, host } = this.context;
    const give = (): void | Promise<void> => this.context.send({ type: 'hint' });
    return game.unranked ? give() : host.open(hintConfirmation(host, game, give));
  }

  private logLines(most: number, scene: Scene<QuestTypes>, options: readonly Option[]): Entry[] {
    const { game, ownSeat, host } = this.context;
    const lines: Entry[] = game.log(most, scene);
    if (!game.solution || options.length === 0) return lines;
    if (game instanceof Playback)
      return [...lines, { text: hintAt(game.solution, scene.position, 'Best'), tone: 'warning' }];
    if (!ownSeat) return lines;
    if (ownSeat.match.hintedStep === game.step.number)
      return [...lines, { text: hintAt(game.solution, scene.position), tone: 'warning' }];
    const tip =
      questSettings(host.session.settings).knowsQuest || ownSeat.match.isAutomatic(ownSeat.index)
        ? undefined
        : tipAt(scene.position, options, HOW_TO_MOVE);
    return tip ? [...lines, { text: tip, tone: 'key' }] : lines;
  }

  private drawBoard(canvas: Canvas, area: Rect, scene: Scene<QuestTypes>): void {
    const { board, name } = this.context.game.record.setup;
    const { position, events } = scene;
    const options = this.options(scene);
    const move = events.find((event) => event.type === 'move');
    const selected =
      options.length > 0 ? this.selectedAmong(options) : move && position.dice.indexOf(move.die);
    const layout = new BoardLayout(canvas, area);
    this.backdrop.draw(canvas, layout.frame, () => layout.drawBoard(board, 'Wonderland'));
    layout.drawMarks(
      board,
      options.flatMap(({ cell }) => cell ?? []),
      selected,
    );
    const event = happening(scene);
    const foe = position.phase === 'fight' && foeAt(board, position.cell);
    const beaten = events[0]?.type === 'retreat';
    layout.drawTokens(position.cell, [['@', foe || beaten ? 'badFlash' : (event?.flash ?? 'tokenOne')]]);
    if (foe) layout.drawCaption({ text: `${foe.name} attacks!`, tone: 'bad' });
    else if (beaten) layout.drawCaption({ text: `Beaten! Back to cell ${position.cell}`, tone: 'bad' });
    else if (event) layout.drawCaption(event);

    const { side } = layout;
    drawHeroPanel(canvas, { ...side, height: HERO_PANEL_HEIGHT }, name, position);
    const faces = position.turns === 0 ? [0, 0] : position.dice;
    drawDicePanel(
      canvas,
      { ...side, y: side.y + HERO_PANEL_HEIGHT, height: side.height - HERO_PANEL_HEIGHT },
      { faces, options, selected },
    );
    drawLog(canvas, layout.log, this.logLines(layout.log.height - 2, scene, options));
  }

  private drawFight(canvas: Canvas, area: Rect, scene: Scene<QuestTypes>): void {
    const { definition, record } = this.context.game;
    const { name, board } = record.setup;
    const { position, events } = scene;
    const { stage, log } = aboveLog(area);
    const arena = new ArenaLayout(canvas, stage);
    drawFighter(
      canvas,
      arena.hero,
      { ...position, name, fullHp: QUEST_HERO.hp, art: portraitOf([], name, 'hero') },
      'hero',
      events,
    );
    const story = definition.narrate(record.setup, scene);
    const options = this.options(scene);
    if (options.length > 0) {
      arena.drawMessage([
        ...story,
        { text: 'Pick your reward. Your HP refills before each fight.', tone: 'plain' },
      ]);
      drawRewardChoice(canvas, { ...arena.enemy, x: stage.x, width: stage.width }, options, this.selected());
    } else {
      const foe = foeAt(board, position.cell) ?? QUEEN;
      const art = QUEST_ART[[...MONSTERS, QUEEN].indexOf(foe)] ?? [];
      arena.drawMessage(story);
      drawFighter(
        canvas,
        arena.enemy,
        { ...foe, fullHp: foe.hp, hp: position.enemyHp, art },
        'enemy',
        events,
      );
    }
    drawLog(canvas, log, this.logLines(log.height - 2, scene, options));
  }
}

export const screens: GameScreens<QuestTypes> = {
  keys: [QUEST_KEYS.pick, QUEST_KEYS.confirm, QUEST_KEYS.hint, QUEST_KEYS.skipFight, KEYS.speed, KEYS.menu],
  createView: (context) => new QuestView(context),
  drawReview,
};
