import { describeEstimate } from '../../../engine/odds/tracker';
import type { Scene } from '../../../engine/step';
import { PORTRAIT_COLUMNS, PORTRAIT_ROWS } from '../../../input/portraits';
import type { Canvas, Rect } from '../../../screen/canvas';
import { chancesAt, type GameScreens, type GameView, type ViewContext } from '../../../screen/game-view';
import { KEYS, moved } from '../../../screen/keymap';
import { bind, type Binding } from '../../../screen/screen';
import { ChanceGauge, drawColumns } from '../../../screen/widgets/bars';
import { drawArt, drawLog } from '../../../screen/widgets/log';
import { grouped } from '../../../text/format';
import { portraitOf } from '../../common/fight/portraits';
import { STAT_RAISED } from '../../common/fight/rules';
import { aboveLog, ArenaLayout, drawFighter, REWARD_ART, type Fighter } from '../../common/widgets/arena';
import { enemyShown, fightShown } from '../narration';
import type { BattlePosition } from '../rules';
import type { BattleTypes } from '../schema';
import { BATTLE_KEYS } from './keys';
import { drawEnemyTable, drawRoster } from './roster';

const REWARD_NAMES = { sword: 'A better sword', shield: 'A better shield', medicine: 'A medicine' } as const;

class BattleView implements GameView<BattleTypes> {
  private firstEnemyShown = 0;
  private enemiesInView = Infinity;
  private readonly gauge = new ChanceGauge();

  constructor(private readonly context: ViewContext<BattleTypes>) {}

  status({ position }: Scene<BattleTypes>): string {
    return `fight ${grouped(fightShown(position) + 1)} of ${grouped(this.context.game.record.setup.cast.enemies.length)}`;
  }

  draw(canvas: Canvas, area: Rect, scene: Scene<BattleTypes>): void {
    const { phase } = scene.position;
    if (phase === 'welcome') this.drawWelcome(canvas, area, scene.position);
    else if (phase === 'status') this.drawStatus(canvas, area, scene);
    else this.drawFight(canvas, area, scene);
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const scrolls = this.viewerBindings().length > 0;
    return [
      bind(KEYS.pause, () => context.send({ type: 'pause' }), context.game.paused ? 'go on' : 'pause'),
      bind(BATTLE_KEYS.next, () => context.send({ type: 'next' }), scrolls ? 'next' : 'next turn'),
      context.speedBinding(),
      bind(KEYS.skip, () => context.send({ type: 'skip' }), scrolls ? 'skip' : KEYS.skip.label),
    ];
  }

  viewerBindings(): Binding[] {
    const { game } = this.context;
    const offscreen = game.record.setup.cast.enemies.length - this.enemiesInView;
    if (game.step.position.phase !== 'status' || offscreen <= 0) return [];
    const scroll = (key: string): void | Promise<void> => {
      this.firstEnemyShown = moved(this.firstEnemyShown, key, offscreen + 1, this.enemiesInView);
      // Whoever scrolls is reading, so the screen must not move on.
      if (!game.paused) return this.context.send({ type: 'pause' });
    };
    return [bind(BATTLE_KEYS.scroll, scroll)];
  }

  private hero({ hp, atk, def, med }: BattlePosition): Fighter {
    const { cast, portraits } = this.context.game.record.setup;
    return {
      name: cast.hero.name,
      fullHp: cast.hero.hp,
      hp,
      atk,
      def,
      med,
      art: portraitOf(portraits, cast.hero.name, 'hero'),
    };
  }

  private drawWelcome(canvas: Canvas, area: Rect, position: BattlePosition): void {
    const { definition, record } = this.context.game;
    const { cast, portraits, title } = record.setup;
    const inner = canvas.box(area);
    const y = inner.y + ((inner.height - 13) >> 1);
    canvas.centred(inner, y, 'Welcome to the battle!', 'title');
    canvas.centred(inner, y + 2, title, 'strong');
    const foes = cast.enemies.slice(0, Math.floor((inner.width - 20) / (PORTRAIT_COLUMNS + 2))).reverse();
    let x = inner.x + ((inner.width - (foes.length + 1) * (PORTRAIT_COLUMNS + 2) - 4) >> 1);
    drawArt(canvas, x, y + 5, this.hero(position).art, 'one');
    x = canvas.text(x + PORTRAIT_COLUMNS + 2, y + 7, 'vs', 'quiet') + 2;
    foes.forEach(({ name }, index) =>
      drawArt(canvas, x + index * (PORTRAIT_COLUMNS + 2), y + 5, portraitOf(portraits, name, 'enemy'), 'two'),
    );
    const lines = definition.welcome(record.setup).flatMap(({ text }) => canvas.wrap(text, inner.width, 2));
    lines.forEach((line, row) => canvas.centred(inner, y + 7 + PORTRAIT_ROWS + row, line));
  }

  private drawStatus(canvas: Canvas, area: Rect, scene: Scene<BattleTypes>): void {
    const { cast } = this.context.game.record.setup;
    const side = this.sideOf(area);
    const height = PORTRAIT_ROWS + 2;
    const withOdds = this.context.host.session.settings.showOdds;
    drawFighter(
      canvas,
      { ...area, width: withOdds ? side.x : area.width, height },
      this.hero(scene.position),
      'hero',
      [],
    );
    if (withOdds) this.drawChance(canvas, { ...side, height }, scene);
    const frame = { ...area, y: area.y + height, height: area.height - height };
    this.firstEnemyShown = Math.max(
      0,
      Math.min(this.firstEnemyShown, cast.enemies.length - (frame.height - 3)),
    );
    this.enemiesInView = drawEnemyTable(canvas, frame, cast, this.firstEnemyShown);
  }

  private drawFight(canvas: Canvas, area: Rect, scene: Scene<BattleTypes>): void {
    const { game, host } = this.context;
    const { setup } = game.record;
    const { position, events } = scene;
    const { stage: top, log } = aboveLog(area);
    const side = this.sideOf(top);
    const arena = new ArenaLayout(canvas, { ...top, width: side.x });
    drawFighter(canvas, arena.hero, this.hero(position), 'hero', events);
    arena.drawMessage(game.definition.narrate(setup, scene));

    const reward = events.find((event) => event.type === 'reward');
    if (reward) {
      const inner = canvas.box(arena.enemy, 'Reward', 'good', 'good');
      const y = inner.y + ((inner.height - PORTRAIT_ROWS) >> 1);
      const stat = STAT_RAISED[reward.item];
      drawArt(canvas, inner.x, y, REWARD_ART[reward.item], 'good');
      canvas.text(inner.x + PORTRAIT_COLUMNS + 2, y + 1, REWARD_NAMES[reward.item], 'strong');
      const change = `${stat.toUpperCase()} ${grouped(scene.before[stat])} to ${grouped(position[stat])}`;
      canvas.text(inner.x + PORTRAIT_COLUMNS + 2, y + 2, change, 'plain', inner.width - PORTRAIT_COLUMNS - 2);
    } else {
      const enemy = enemyShown(setup.cast, position);
      const art = portraitOf(setup.portraits, enemy.name, 'enemy');
      drawFighter(
        canvas,
        arena.enemy,
        { ...enemy, fullHp: enemy.hp, hp: position.enemyHp, art },
        'enemy',
        events,
      );
    }

    const chanceHeight = host.session.settings.showOdds
      ? Math.max(arena.enemy.height, (side.height >> 1) - 2)
      : 0;
    drawRoster(canvas, { ...side, height: side.height - chanceHeight }, setup.cast, position);
    if (chanceHeight > 0)
      this.drawChance(
        canvas,
        { ...side, y: side.y + side.height - chanceHeight, height: chanceHeight },
        scene,
      );
    drawLog(canvas, log, game.log(log.height - 2, scene));
  }

  private sideOf(area: Rect): Rect {
    const width = Math.round(area.width * 0.3);
    return { ...area, x: area.width - width, width };
  }

  private drawChance(canvas: Canvas, frame: Rect, scene: Scene<BattleTypes>): void {
    const { game } = this.context;
    const inner = canvas.box(frame, 'Chance to win');
    const chances = chancesAt(game, scene, inner.width);
    const [latest, start] = [chances.at(-1), game.odds.at(0)];
    if (latest) this.gauge.draw(canvas, inner, latest.chance, describeEstimate(latest));
    else canvas.text(inner.x, inner.y, 'not known yet', 'quiet');
    const gap = inner.height > 5 ? 1 : 0;
    drawColumns(
      canvas,
      { ...inner, y: inner.y + 1 + gap, height: inner.height - 2 - gap },
      chances.map(({ chance }) => chance),
      'one',
    );
    if (start)
      canvas.text(inner.x, inner.y + inner.height - 1, `began at ${describeEstimate(start)}`, 'quiet');
  }
}

export const screens: GameScreens<BattleTypes> = {
  keys: [KEYS.pause, BATTLE_KEYS.next, KEYS.speed, KEYS.skip, BATTLE_KEYS.scroll, KEYS.menu],
  createView: (context) => new BattleView(context),
};
