import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Canvas, Rect } from '../../../screen/canvas';
import { healthStyle } from '../../../screen/widgets/bars';
import { drawArt } from '../../../screen/widgets/log';
import { percent } from '../../../text/format';
import { Tile } from '../../common/board/board';
import { REWARDS } from '../../common/fight/rules';
import { REWARD_ART } from '../../common/widgets/arena';
import { drawLegend, drawProgress, type Legend } from '../../common/widgets/board';
import { DIE_HEIGHT, DIE_WIDTH, drawDie } from '../../common/widgets/die';
import type { Option } from '../advice';
import type { QuestPosition } from '../rules';
import { MAX_CARRIED, MONSTERS, QUEEN, QUEST_HERO, ROWS_PER_MONSTER } from '../rules/world';

export const HERO_PANEL_HEIGHT = 5;

export function drawHeroPanel(canvas: Canvas, frame: Rect, name: string, position: QuestPosition): void {
  const { x, y, width } = canvas.box(frame, `@ ${name}`, 'frame', 'one');
  const third = Math.min(16, Math.floor((width + 1) / 3));
  const gear = [
    [`ATK ${position.atk}`, 'sword', position.swords],
    [`DEF ${position.def}`, 'shield', position.shields],
    [`HP ${QUEST_HERO.hp}`, 'med', position.med],
  ] as const;
  gear.forEach(([stat, item, carried], column) => {
    canvas.text(x + column * third, y, stat, 'strong');
    canvas.text(
      x + column * third,
      y + 1,
      third > 11 ? `${item} ${carried}/${MAX_CARRIED}` : `${item} ${carried}`,
      carried > 0 ? 'good' : 'quiet',
    );
  });
  drawProgress(canvas, x, y + 2, width, position.cell, 'one');
}

const LEGEND: Legend = [
  [Tile.monster, 'monster'],
  [Tile.exit, 'Queen'],
  [Tile.life, 'medicine'],
  [Tile.trap, 'trap'],
  [Tile.ladder, 'ladder'],
];

export interface Dice {
  readonly faces: readonly number[];
  /** Empty while there is nothing to choose. */
  readonly options: readonly Option[];
  readonly selected: number | undefined;
}

export function drawDicePanel(canvas: Canvas, frame: Rect, { faces, options, selected }: Dice): void {
  const inner = canvas.box(frame, ['', 'A double', 'Pick a die'][options.length]);
  const roomy = inner.width > 34;
  faces.forEach((face, index) => {
    const x = inner.x + index * (DIE_WIDTH + (roomy ? 1 : 0));
    const chosen = index === selected;
    drawDie(canvas, x, inner.y, face, chosen ? 'title' : 'quiet');
    if (chosen) canvas.text(x + 3, inner.y + DIE_HEIGHT - 1, ' ▲ ', 'title');
  });
  drawLegend(canvas, inner.x + 2 * DIE_WIDTH + (roomy ? 5 : 1), inner.y, LEGEND);
  const spacing = inner.height > 12 ? 3 : 2;
  drawFoes(canvas, { ...inner, y: inner.y + DIE_HEIGHT + 8, height: inner.height - DIE_HEIGHT - 8 });
  options.forEach(({ name, effect, chance }, index) => {
    const y = inner.y + DIE_HEIGHT + 1 + index * spacing;
    const chosen = index === selected;
    canvas.text(
      inner.x,
      y,
      `${chosen ? '>' : ' '} ${name}`.padEnd(Math.min(inner.width, 44)),
      chosen ? 'selected' : 'strong',
    );
    canvas.text(inner.x + 2, y + 1, effect, 'plain');
    if (chance !== undefined)
      canvas.textRight(
        inner.x + Math.min(inner.width, 44),
        y + 1,
        `win ${percent(chance)}`,
        healthStyle(chance),
      );
  });
}

/** The foes' figures, where the panel has rows to spare. */
function drawFoes(canvas: Canvas, { x, y, width, height }: Rect): void {
  const foes = [...MONSTERS, QUEEN];
  if (height <= foes.length || width < 40) return;
  const row = (cells: readonly (string | number)[]): string =>
    cells
      .map((cell, column) =>
        column < 2 ? String(cell).padEnd(column === 0 ? 7 : 16) : String(cell).padStart(5),
      )
      .join('');
  canvas.text(x, y + height - foes.length - 1, row(['Rows', 'Foe', 'HP', 'ATK', 'DEF']), 'quiet');
  foes.forEach(({ name, hp, atk, def }, index) => {
    const rows =
      index < MONSTERS.length ? `${index * ROWS_PER_MONSTER + 1}-${(index + 1) * ROWS_PER_MONSTER}` : 'exit';
    canvas.text(x, y + height - foes.length + index, row([rows, name, hp, atk, def]));
  });
}

export function drawRewardChoice(
  canvas: Canvas,
  area: Rect,
  options: readonly Option[],
  selected: number | undefined,
): void {
  const width = Math.min(40, Math.floor(area.width / REWARDS.length));
  const left = area.x + ((area.width - width * REWARDS.length) >> 1);
  REWARDS.forEach((item, index) => {
    const chosen = index === selected;
    const { name = '', effect = '' } = options[index] ?? {};
    const inner = canvas.box(
      { ...area, x: left + index * width, width },
      `${chosen ? '> ' : ''}${name}`,
      chosen ? 'key' : 'frame',
      chosen ? 'selected' : 'strong',
    );
    const y = inner.y + ((inner.height - PORTRAIT_ROWS) >> 1);
    drawArt(canvas, inner.x, y, REWARD_ART[item], chosen ? 'good' : 'quiet');
    const x = inner.x + PORTRAIT_COLUMNS + 1;
    canvas.wrap(effect, inner.x + inner.width - x).forEach((line, row) => canvas.text(x, y + 1 + row, line));
  });
}
