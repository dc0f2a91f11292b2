import type { Scene } from '../../../engine/step';
import { chancesAt, type GameScreens, type GameView, type ViewContext } from '../../../screen/game-view';
import { bind, KEYS, moved, type Binding, type KeySpec } from '../../../screen/keymap';
import { Widget } from '../../../screen/widgets/widget';
import { grouped } from '../../../text/format';
import { portraitOf } from '../../common/fight/portraits';
import { STAT_RAISED } from '../../common/fight/rules';
import type { Fighter } from '../../common/widgets/arena';
import { enemyShown, fightShown } from '../narration';
import type { BattlePosition } from '../rules';
import type { BattleTypes } from '../schema';
import { FightLayout, StatusLayout, Welcome, type ChancePanel } from './panels';
import { BattleStoryteller } from './story';

const BATTLE_KEYS = {
  next: { keys: ['n', 'right'], shown: 'n', label: 'next turn', help: 'one step, then pause' },
  scroll: {
    keys: KEYS.move.keys,
    shown: '↑↓',
    label: 'scroll',
    help: 'scroll the status screen',
  },
} as const satisfies Record<string, KeySpec>;

class BattleView implements GameView<BattleTypes> {
  readonly element: Widget;
  private readonly welcome: Welcome;
  private readonly overview: StatusLayout;
  private readonly fight: FightLayout;
  private firstEnemyShown = 0;
  private enemiesInView = Infinity;

  constructor(private readonly context: ViewContext<BattleTypes>) {
    const parent = (this.element = new Widget({ screen: context.host.display }));
    this.welcome = new Welcome({ parent });
    this.overview = new StatusLayout({ parent });
    this.fight = new FightLayout({ parent });
  }

  status({ position }: Scene<BattleTypes>): string {
    return `fight ${grouped(fightShown(position) + 1)} of ${grouped(this.context.game.record.setup.cast.enemies.length)}`;
  }

  update(scene: Scene<BattleTypes>): void {
    const { phase } = scene.position;
    if (this.welcome.showIf(phase === 'welcome')) this.updateWelcome(scene);
    if (this.overview.showIf(phase === 'status')) this.updateStatus(scene);
    if (this.fight.showIf(phase !== 'welcome' && phase !== 'status')) this.updateFight(scene);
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

  private updateWelcome({ position }: Scene<BattleTypes>): void {
    const { definition, record } = this.context.game;
    const { cast, portraits, title } = record.setup;
    const foes = cast.enemies.slice(0, this.welcome.roomForFoes).reverse();
    this.welcome.setData({
      title,
      hero: this.hero(position).art,
      foes: foes.map(({ name }) => portraitOf(portraits, name, 'enemy')),
      lines: definition.welcome(record.setup).map(({ text }) => text),
    });
  }

  private updateStatus(scene: Scene<BattleTypes>): void {
    const { cast } = this.context.game.record.setup;
    const { hero, chance, enemies } = this.overview;
    this.overview.layOut(this.context.host.session.settings.showOdds);
    hero.setFighter(this.hero(scene.position), 'hero', []);
    this.updateChance(chance, scene);
    this.enemiesInView = enemies.room;
    this.firstEnemyShown = Math.max(0, Math.min(this.firstEnemyShown, cast.enemies.length - enemies.room));
    enemies.setEnemies(cast, this.firstEnemyShown);
  }

  private updateFight(scene: Scene<BattleTypes>): void {
    const { game, host } = this.context;
    const { setup } = game.record;
    const { position, events } = scene;
    const { arena, reward, roster, chance, log } = this.fight;
    this.fight.layOut(host.session.settings.showOdds);
    arena.hero.setFighter(this.hero(position), 'hero', events);
    arena.message.setData(game.definition.narrate(setup, scene));
    const item = events.find((event) => event.type === 'reward')?.item;
    arena.enemy.showIf(!item);
    reward.showIf(item);
    if (item) {
      const stat = STAT_RAISED[item];
      const change = `${grouped(scene.before[stat])} to ${grouped(position[stat])}`;
      reward.setData([item, `${stat.toUpperCase()} ${change}`]);
    } else {
      const enemy = enemyShown(setup.cast, position);
      const art = portraitOf(setup.portraits, enemy.name, 'enemy');
      arena.enemy.setFighter({ ...enemy, fullHp: enemy.hp, hp: position.enemyHp, art }, 'enemy', events);
    }
    roster.setProgress(setup.cast, position);
    this.updateChance(chance, scene);
    log.setLines((most) => game.log(most, scene));
  }

  private updateChance(panel: ChancePanel, scene: Scene<BattleTypes>): void {
    const { game } = this.context;
    if (!panel.hidden) panel.setChances(chancesAt(game, scene, panel.pen.width), game.odds.at(0));
  }
}

export const screens: GameScreens<BattleTypes> = {
  keys: [KEYS.pause, BATTLE_KEYS.next, KEYS.speed, KEYS.skip, BATTLE_KEYS.scroll, KEYS.menu],
  createView: (context) => new BattleView(context),
  createStoryteller: ({ cast }) => new BattleStoryteller(cast),
};
