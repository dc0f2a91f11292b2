import type { Scene } from '../../../engine/step';
import {
  chancesAt,
  pauseBinding,
  skipBinding,
  type GameScreens,
  type GameView,
  type ViewContext,
} from '../../../screen/game-view';
import { bind, KEYS, moved, type Binding, type KeySpec } from '../../../screen/keymap';
import { Widget } from '../../../screen/widgets/widget';
import { grouped } from '../../../text/format';
import { FightStage } from '../../common/arena/fight-stage';
import { Gallery } from '../../common/arena/gallery';
import { enemyShown, fightShown } from '../narration';
import { enemyOfFight } from '../rules';
import type { BattleTypes } from '../schema';
import { FightLayout, OpeningLayout, type ChancePanel } from './panels';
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
  private readonly gallery: Gallery;
  private readonly opening: OpeningLayout;
  private readonly fight: FightLayout;
  private firstEnemyShown = 0;
  private enemiesInView = Infinity;

  constructor(private readonly context: ViewContext<BattleTypes>) {
    const parent = (this.element = new Widget({ screen: context.front.display }));
    this.gallery = new Gallery(context.front, context.game.record.setup);
    this.opening = new OpeningLayout(parent, this.gallery);
    this.fight = new FightLayout(parent, this.gallery);
  }

  status({ position }: Scene<BattleTypes>): string {
    return `fight ${grouped(fightShown(position) + 1)} of ${grouped(this.context.game.record.setup.cast.enemies.length)}`;
  }

  update(scene: Scene<BattleTypes>): void {
    const { phase } = scene.position;
    const opening = phase === 'welcome' || phase === 'status';
    if (this.opening.showIf(opening)) this.updateOpening(scene);
    if (this.fight.showIf(!opening)) this.updateFight(scene);
  }

  playerBindings(): Binding[] {
    const { context } = this;
    const scrolls = this.viewerBindings().length > 0;
    return [
      pauseBinding(context),
      bind(BATTLE_KEYS.next, () => context.send({ type: 'next' }), scrolls ? 'next' : 'next turn'),
      context.speedBinding(),
      skipBinding(context, scrolls ? 'skip' : undefined),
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

  private updateOpening(scene: Scene<BattleTypes>): void {
    const { gallery, opening } = this;
    const { game, front } = this.context;
    const { setup } = game.record;
    const { cast, title } = setup;
    const welcome = scene.position.phase === 'welcome';
    const withOdds = front.session.settings.showOdds;
    opening.layOut({
      welcome,
      inPixels: gallery.fits(front.display),
      withOdds,
      enemies: cast.enemies.length,
    });
    const hero = { fullHp: cast.hero.hp, ...cast.hero };
    const portrait = gallery.portrait(hero.name, 'hero');
    opening.lineUp.setData({ hero: cast.hero, enemies: cast.enemies });
    opening.plate.setFigures('hero', hero);
    opening.hero.setFighter('hero', hero, portrait);
    if (welcome) {
      const lines = game.definition.welcome(setup).map(({ text }) => text);
      const foes = cast.enemies.slice(0, opening.portraits.roomForFoes).reverse();
      opening.greeting.setData({ title, lines });
      opening.portraits.setData({
        title,
        lines,
        hero: portrait,
        foes: foes.map(({ name }) => gallery.portrait(name, 'enemy')),
      });
      return;
    }
    const { room } = opening.enemies;
    this.updateChance(opening.chance, scene);
    this.enemiesInView = room;
    this.firstEnemyShown = Math.max(0, Math.min(this.firstEnemyShown, cast.enemies.length - room));
    opening.enemies.setEnemies(cast, this.firstEnemyShown);
  }

  private updateFight(scene: Scene<BattleTypes>): void {
    const { game, front } = this.context;
    const { setup } = game.record;
    const { roster, chance, log } = this.fight;
    const fight = { hero: setup.cast.hero, enemy: enemyShown(setup.cast, scene.position), scene };
    this.fight.setFight(fight, game.definition.narrate(setup, scene), front.session.settings.showOdds);
    roster.setProgress(
      {
        total: setup.cast.enemies.length,
        present: fightShown(scene.position),
        beaten: scene.position.defeated,
      },
      (fight) => enemyOfFight(setup.cast, fight)?.name,
    );
    this.updateChance(chance, scene);
    if (!log.hidden) log.setLines((most) => game.log(most, scene));
  }

  private updateChance(panel: ChancePanel, scene: Scene<BattleTypes>): void {
    const { game } = this.context;
    if (!panel.hidden) panel.setChances(chancesAt(game, scene, panel.pen.width), game.odds.at(0));
  }
}

export const screens: GameScreens<BattleTypes> = {
  keys: [KEYS.pause, BATTLE_KEYS.next, KEYS.speed, KEYS.skip, BATTLE_KEYS.scroll, KEYS.menu],
  poster: {
    fighters: ['Arlen', 'Jabberwock', 'Bandersnatch', 'Card Soldier', 'Knave of Hearts', 'Snark'],
    backdrop: 'default',
  },
  createView: (context) => new BattleView(context),
  createStoryteller: ({ cast }) => new BattleStoryteller(cast),
  createEndPicture(parent, front, { setup, result }) {
    const gallery = new Gallery(front, setup);
    if (gallery.hasOnlyPortraits()) return undefined;
    const stage = new FightStage({ parent }, gallery);
    const scene = { before: result, position: result, events: [] };
    stage.setData({ hero: setup.cast.hero, enemy: enemyShown(setup.cast, result), scene });
    return stage;
  },
};
