import { foeAt, MONSTERS, QUEEN, QUEST_HERO } from '../../games/quest/world';
import type { Scene } from '../../play/kinds/kind';
import { defaultOption, hintAt, optionsAt, type Option } from '../../play/kinds/quest-advice';
import { tipAt } from '../../play/kinds/quest-tips';
import { Playback } from '../../play/match/playback';
import { hintConfirmation } from '../../play/menus/items';
import { portraitOf, QUEST_ART } from '../../play/portraits';
import type { Canvas, Rect } from '../canvas';
import { directionOf, KEYS } from '../keymap';
import { bind, type Binding } from '../screen';
import { aboveLog, ArenaLayout, drawFighter } from '../widgets/arena';
import { Backdrop } from '../widgets/backdrop';
import { BoardLayout } from '../widgets/board';
import { drawLog, type Entry } from '../widgets/log';
import { happening } from './captions';
import { drawDicePanel, drawHeroPanel, drawRewardChoice, HERO_PANEL_HEIGHT } from './quest-panels';
import type { GameView, Table } from './view';

const HOW_TO_MOVE = 'Left and Right pick a die, Enter moves. [ ] on the board is where it leads.';

export class QuestView implements GameView<'quest'> {
  private readonly backdrop = new Backdrop();
  private pick = { step: -1, option: 0 };

  constructor(private readonly table: Table<'quest'>) {}

  status({ position }: Scene<'quest'>): string {
    return `turn ${Math.max(1, position.turns)} · par ${this.table.show.solution?.par.toFixed(1)}`;
  }

  draw(canvas: Canvas, area: Rect, scene: Scene<'quest'>): void {
    const { phase } = scene.position;
    // The step that leads onto a monster ends on the board, so that the token is seen to arrive.
    const arriving = scene.before.phase === 'pick' && scene.events.length > 0;
    if (phase === 'reward' || phase === 'over' || (phase === 'fight' && !arriving))
      this.drawFight(canvas, area, scene);
    else this.drawBoard(canvas, area, scene);
  }

  playerBindings(): Binding[] {
    const { table } = this;
    const { show, place } = table;
    if (!place) return [];
    const { match, seat } = place;
    if (match.isAutomatic(seat)) {
      const pause = bind(KEYS.pause, () => table.send({ type: 'pause' }), show.paused ? 'go on' : 'pause');
      return [pause, table.speedBinding(), bind(KEYS.skip, () => table.send({ type: 'skip' }))];
    }
    const { phase } = show.step.position;
    const hurry = (): void | Promise<void> => table.send({ type: 'hurry' });
    if (phase === 'fight' || phase === 'over') return [bind(KEYS.skipFight, hurry), table.speedBinding()];
    // Between two choices a key first brings on the next dice. Enter then stops, so that nobody chooses blind.
    const ready = (then: (key: string) => void | Promise<void>) => (key: string) => hurry() ?? then(key);
    const confirm = (): void | Promise<void> =>
      match.awaited === undefined ? hurry() : table.send({ type: 'choose', choice: this.selected() ?? 0 });
    return [
      bind(
        KEYS.pick,
        ready((key) => this.moveSelection(directionOf(key))),
        phase === 'reward' ? 'pick a reward' : 'pick a die',
      ),
      bind(KEYS.confirm, confirm, { reward: 'take it', pick: 'move', throw: 'hurry' }[phase]),
      bind(
        KEYS.hint,
        ready(() => this.askForHint()),
      ),
      table.speedBinding(),
    ];
  }

  private options({ position, cue }: Scene<'quest'>): Option[] {
    const { solution } = this.table.show;
    return solution && !cue && (position.phase === 'pick' || position.phase === 'reward')
      ? optionsAt(solution, position)
      : [];
  }

  private selected(): number | undefined {
    const { show, place } = this.table;
    if (show instanceof Playback) return show.nextChoice;
    if (!place || place.match.isAutomatic(place.seat)) return undefined;
    return this.pick.step === show.step.number ? this.pick.option : defaultOption(show.step.position);
  }

  /** A replay may have recorded either die of a double. */
  private selectedAmong(options: readonly Option[]): number | undefined {
    const selected = this.selected();
    return selected === undefined ? undefined : Math.min(selected, options.length - 1);
  }

  private moveSelection(direction: -1 | 1): void {
    const { step } = this.table.show;
    const last = this.options(step).length - 1;
    this.pick = {
      step: step.number,
      option: Math.max(0, Math.min(last, (this.selected() ?? 0) + direction)),
    };
  }

  private askForHint(): void | Promise<void> {
    const { show, stage } = this.table;
    const give = (): void | Promise<void> => this.table.send({ type: 'hint' });
    return show.unranked ? give() : stage.open(hintConfirmation(stage, show.record, give));
  }

  private logLines(most: number, scene: Scene<'quest'>, options: readonly Option[]): Entry[] {
    const { show, place, stage } = this.table;
    const lines: Entry[] = show.log(most, scene);
    if (!show.solution || options.length === 0) return lines;
    if (show instanceof Playback)
      return [...lines, { text: hintAt(show.solution, scene.position, 'Best'), tone: 'warning' }];
    if (!place) return lines;
    if (place.match.hintedStep === show.step.number)
      return [...lines, { text: hintAt(show.solution, scene.position), tone: 'warning' }];
    const tip =
      stage.visit.settings.knowsQuest || place.match.isAutomatic(place.seat)
        ? undefined
        : tipAt(scene.position, options, HOW_TO_MOVE);
    return tip ? [...lines, { text: tip, tone: 'key' }] : lines;
  }

  private drawBoard(canvas: Canvas, area: Rect, scene: Scene<'quest'>): void {
    const { board, name } = this.table.show.record.setup;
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

  private drawFight(canvas: Canvas, area: Rect, scene: Scene<'quest'>): void {
    const { kind, record } = this.table.show;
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
    const story = kind.narrate(record.setup, scene);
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
