import { REWARDS } from '../../games/fight';
import { carriedCount } from '../../games/quest/rules';
import { foeAt, MAX_CARRIED, MONSTERS, QUEEN, QUEST_HERO } from '../../games/quest/world';
import type { Scene } from '../../play/kinds/kind';
import { hintAt, optionsAt, type Option } from '../../play/kinds/quest-advice';
import { Playback } from '../../play/match/playback';
import { hintConfirmation } from '../../play/menus/items';
import { portraitOf, QUEST_ART } from '../../play/portraits';
import type { Canvas, Rect } from '../canvas';
import { directionOf, KEYS } from '../keymap';
import { bind, type Binding } from '../screen';
import { aboveLog, ArenaLayout, drawFighter } from '../widgets/arena';
import { BoardLayout } from '../widgets/board';
import { drawLog, type Entry } from '../widgets/log';
import { happening } from './captions';
import {
  bracketsFor,
  drawDicePanel,
  drawHeroPanel,
  drawRewardChoice,
  HERO_PANEL_HEIGHT,
} from './quest-panels';
import { tipAt } from './quest-tips';
import type { GameView, Table } from './view';

export class QuestView implements GameView<'quest'> {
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
      bind(KEYS.confirm, confirm, phase === 'reward' ? 'take it' : 'move'),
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
    if (this.pick.step === show.step.number) return this.pick.option;
    // A hasty Enter should not take what the hero has no room for.
    const { position } = show.step;
    return position.phase === 'reward'
      ? Math.max(
          0,
          REWARDS.findIndex((item) => carriedCount(position, item) < MAX_CARRIED),
        )
      : 0;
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
    return show.unranked ? give() : stage.open(hintConfirmation(stage, give));
  }

  private logLines(most: number, scene: Scene<'quest'>, options: readonly Option[]): Entry[] {
    const { show, place, stage } = this.table;
    const lines: Entry[] = show.log(most, scene);
    if (!place || !show.solution || options.length === 0) return lines;
    if (place.match.hintedStep === show.step.number)
      return [...lines, { text: hintAt(show.solution, scene.position), tone: 'warning' }];
    const tip =
      stage.visit.settings.knowsQuest || place.match.isAutomatic(place.seat)
        ? undefined
        : tipAt(scene.position, options);
    return tip ? [...lines, { text: tip, tone: 'key' }] : lines;
  }

  private drawBoard(canvas: Canvas, area: Rect, scene: Scene<'quest'>): void {
    const { board, name } = this.table.show.record.setup;
    const { position, events } = scene;
    const options = this.options(scene);
    const move = events.find((event) => event.type === 'move');
    const selected = options.length > 0 ? this.selected() : move && position.dice.indexOf(move.die);
    const layout = new BoardLayout(canvas, area);
    layout.drawBoard(board, 'Wonderland');
    // The chosen mark goes last: neighbouring marks share a column.
    for (const chosen of [false, true]) {
      options.forEach(({ cell }, index) => {
        if (cell !== undefined && chosen === (index === selected))
          layout.drawMark(board, cell, bracketsFor(chosen), chosen);
      });
    }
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
      arena.drawMessage([...story, { text: 'Pick your reward.', tone: 'plain' }]);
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
