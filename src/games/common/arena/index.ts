import { PORTRAIT_ROWS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import { rowsOf, type Entry } from '../../../screen/widgets/text';
import { Widget, type Size, type WidgetOptions } from '../../../screen/widgets/widget';
import { grouped } from '../../../text/format';
import { STAT_RAISED } from '../fight/rules';
import { DeedCard } from './deed-card';
import { badgeFor, eventOf, figuresOf, type Fight } from './fight';
import { FightStage } from './fight-stage';
import type { Gallery } from './gallery';
import { FighterPanel, RewardPanel, type Prize } from './panels';
import { Plate } from './plate';
import { scaleFor } from './stage';

const MESSAGE_ROWS = 2;
/** The two plates and the message. */
const TEXT_ROWS = 2 + MESSAGE_ROWS;
/** What a game keeps for its own panels under the scene. */
const BENEATH = { least: 5, share: 0.22 };
/** The scene's height in rows at scale 1. It takes rows from the panels until it is `roomy`. */
const SCENE = { roomy: 15, most: 24 };

/** The height of the scene, in the room under the top line. */
export function sceneRows({ width, height }: Size): number {
  const free = height - TEXT_ROWS;
  const most = free - BENEATH.least;
  const scale = scaleFor({ width, height: most });
  const wanted = Math.max(SCENE.roomy * scale, free - Math.round(height * BENEATH.share));
  return Math.min(most, wanted, SCENE.most * scale);
}

const REWARD_NAMES = { sword: 'A better sword', shield: 'A better shield', medicine: 'A medicine' } as const;

function prizeOf(fight: Fight): Prize | undefined {
  const item = eventOf(fight, 'reward')?.item;
  if (!item) return undefined;
  const [stat, { before, position }] = [STAT_RAISED[item], fight.scene];
  const change = `${stat.toUpperCase()} ${grouped(before[stat])} to ${grouped(position[stat])}`;
  return { item, name: REWARD_NAMES[item], change };
}

class Message extends Widget<readonly Entry[]> {
  protected override paint(pen: Pen, lines: readonly Entry[]): void {
    const rows = rowsOf(pen, lines, pen.width, Math.min(3, pen.height)).slice(-pen.height);
    const top = pen.height > MESSAGE_ROWS ? (pen.height - rows.length + 1) >> 1 : 0;
    rows.forEach(({ text, tone }, row) => pen.centred(top + row, text, tone === 'plain' ? 'strong' : tone));
  }
}

class PrizeLine extends Widget<Prize> {
  protected override paint(pen: Pen, { name, change }: Prize): void {
    const left = pen.textRight(pen.textRight(pen.width, 0, change) - 2, 0, name, 'strong');
    pen.textRight(left - 2, 0, 'Reward', 'good');
  }
}

const ROW = { left: 1, right: 1, height: 1 };

/** The hero's plate top left, the scene, the enemy's plate lower right, and the message. */
class SceneView extends Widget {
  private readonly hero = new Plate({ parent: this, ...ROW });
  private readonly stage: FightStage;
  private readonly enemy = new Plate({ parent: this, ...ROW, bottom: MESSAGE_ROWS });
  private readonly prize = new PrizeLine({ parent: this, ...ROW, bottom: MESSAGE_ROWS });
  private readonly message = new Message({ parent: this, ...ROW, bottom: 0 });

  constructor(options: WidgetOptions, gallery: Gallery) {
    super(options);
    this.stage = new FightStage({ parent: this, top: 1 }, gallery);
  }

  setFight(fight: Fight, story: readonly Entry[]): void {
    const prize = prizeOf(fight);
    // Advice on a reward may take one more row, from the scene.
    const long = fight.offer && rowsOf(this.pen, story, this.width - 2, 3).length > MESSAGE_ROWS;
    const height = MESSAGE_ROWS + (long ? 1 : 0);
    this.message.place({ height }).setData(story);
    this.stage.place({ bottom: height + (fight.offer ? 0 : 1) }).setData(fight);
    this.hero.setFigures('hero', figuresOf('hero', fight));
    this.enemy.showIf(!prize && !fight.offer)?.setFigures('enemy', figuresOf('enemy', fight));
    this.prize.showIf(prize);
    if (prize) this.prize.setData(prize);
  }
}

/** The hero top left, the enemy lower and indented, and the message between them. */
class PortraitView extends Widget {
  private readonly hero = new FighterPanel({ parent: this });
  private readonly message = new Message({ parent: this, left: 2, right: 2 });
  private readonly enemy = new FighterPanel({ parent: this, right: 0, bottom: 0 });
  private readonly prize = new RewardPanel({ parent: this, right: 0, bottom: 0 });
  private readonly charms = new DeedCard({ parent: this, top: 0, right: 0 });
  private readonly trait = new DeedCard({ parent: this, left: 2, bottom: 0 });

  setFight(fight: Fight, story: readonly Entry[], gallery: Gallery, height: number): void {
    const size = { width: Math.max(41, Math.round(this.width * 0.62)), height };
    const prize = prizeOf(fight);
    this.message.place({ top: height, bottom: fight.offer ? 0 : height }).setData(story);
    this.enemy.showIf(!prize && !fight.offer);
    this.prize.showIf(prize);
    if (prize) this.prize.place(size).setData(prize);
    for (const side of ['hero', 'enemy'] as const) {
      const art = gallery.portrait(fight[side].name, side);
      this[side].place(size).setFighter(side, figuresOf(side, fight), art, badgeFor(side, fight));
    }
    const room = { width: this.width - size.width - 3, height };
    this.charms.showIf(fight.tricks)?.place(room).setCharms(fight, gallery);
    this.trait
      .showIf(fight.tricks && !prize)
      ?.place(room)
      .setTrait(fight, gallery);
  }
}

/** A fight, at the top of its parent: a scene in pixels where it can be shown, and otherwise two portraits. */
export class Arena extends Widget {
  private readonly scene: SceneView;
  private readonly portraits = new PortraitView({ parent: this });
  /** The rows that a portrait's panel takes. */
  panelHeight = 0;

  constructor(
    parent: Widget,
    private readonly gallery: Gallery,
  ) {
    super({ parent, left: 0, top: 0 });
    this.scene = new SceneView({ parent: this }, gallery);
  }

  get showsScene(): boolean {
    return this.gallery.fits(this.screen);
  }

  /**
   * Leaves `right` columns free beside it, and returns how many rows it leaves beneath. With an offer, those include
   * the rows of the enemy's plate or panel.
   */
  setFight(fight: Fight, story: readonly Entry[], right = 0): number {
    const room = this.parent as Widget;
    const { showsScene } = this;
    const height = showsScene
      ? sceneRows(room) + TEXT_ROWS
      : room.height - Math.max(6, Math.floor(room.height * 0.3));
    this.panelHeight = Math.max(PORTRAIT_ROWS + 2, 2 * Math.floor(height / 6));
    const bottom = room.height - height + (!fight.offer ? 0 : showsScene ? 1 : this.panelHeight);
    this.place({ right, bottom });
    this.scene.showIf(showsScene)?.setFight(fight, story);
    this.portraits.showIf(!showsScene)?.setFight(fight, story, this.gallery, this.panelHeight);
    return bottom;
  }
}
