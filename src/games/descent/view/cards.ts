import type { Pen } from '../../../screen/pen';
import { Frame } from '../../../screen/widgets/frame';
import { Widget, type WidgetOptions } from '../../../screen/widgets/widget';
import { capitalised } from '../../../text/format';
import { CHARM_ROOM, CharmPicture } from '../../common/arena/charm-picture';
import type { Gallery } from '../../common/arena/gallery';
import { CHARMS, type CharmName } from '../../common/puzzle/rules/charms';
import { OFFER_SIZE } from '../rules/floors';

interface Look {
  readonly charm: CharmName;
  readonly lit: boolean;
  /** The hero's own charm, which only fills its place in the offer. */
  readonly isOwn: boolean;
  /** Of the picture. */
  readonly scale: number;
}

const OWN = 'Yours already, so not on offer.';
/** The rows that the planner needs beneath the cards, and those in which it is at ease. */
const PLANNER_ROWS = { least: 17, roomy: 26 };
/** The least columns of a card with a border, and of one with a large picture. */
const [BORDERED_CARD, ROOMY_CARD] = [29, 40];

function titleOf({ charm, lit }: Look): string {
  return `${lit ? '> ' : ''}${capitalised(CHARMS[charm].title)}`;
}

/** The picture, and the effect beside it. */
class Face extends Widget<Look> {
  private readonly picture: CharmPicture;

  constructor(options: WidgetOptions, gallery: Gallery) {
    super(options);
    this.picture = new CharmPicture({ parent: this, left: 0 }, gallery);
  }

  protected override arrange({ charm, scale }: Look): void {
    this.picture.place({ width: CHARM_ROOM.width * scale }).setData(charm);
  }

  protected override paint(pen: Pen, { charm, lit, isOwn, scale }: Look): void {
    const left = (CHARM_ROOM.width + 1) * scale;
    const lines = pen.wrap(isOwn ? OWN : CHARMS[charm].effect, pen.width - left, pen.height);
    pen.lines(left, (pen.height - lines.length) >> 1, lines, lit ? 'strong' : 'quiet');
  }
}

/** A small window has no room for a border, so there the title is a band above the face. */
class Card extends Widget<Look> {
  private readonly frame = new Frame({ parent: this });
  private readonly framed: Face;
  private readonly bare: Face;

  constructor(parent: Widget, index: number, gallery: Gallery) {
    super({ parent, target: { name: 'charm', index } });
    this.framed = new Face({ parent: this.frame }, gallery);
    this.bare = new Face({ parent: this, top: 1, right: 1, height: CHARM_ROOM.height }, gallery);
  }

  protected override arrange(look: Look): void {
    const hasBorder = this.height >= CHARM_ROOM.height * look.scale + 2 && this.width >= BORDERED_CARD;
    const { lit } = look;
    this.frame.showIf(hasBorder)?.setTitle(titleOf(look), lit ? 'selected' : 'plain', lit ? 'key' : 'frame');
    this.bare.showIf(!hasBorder);
    (hasBorder ? this.framed : this.bare).setData(look);
  }

  protected override paint(pen: Pen, look: Look): void {
    if (this.bare.hidden) return;
    pen.run(0, 0, pen.width - 1, look.lit ? ' ' : '─', look.lit ? 'selected' : 'frame');
    pen.text(look.lit ? 0 : 1, 0, ` ${titleOf(look)} `, look.lit ? 'selected' : 'plain');
  }
}

/** A floor's offer, side by side at the top of its parent. */
export class Cards extends Widget {
  private readonly cards: readonly Card[];

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent, top: 0 });
    this.cards = Array.from({ length: OFFER_SIZE }, (_, index) => new Card(this, index, gallery));
  }

  /** Returns the rows that it takes. */
  setOffer(offered: readonly CharmName[], own: readonly CharmName[], lit: CharmName | undefined): number {
    const offer = [...offered, ...own];
    const { width, height: room } = this.parent as Widget;
    const large =
      this.screen.showsPixels &&
      width >= OFFER_SIZE * ROOMY_CARD &&
      room >= PLANNER_ROWS.roomy + 2 * CHARM_ROOM.height + 2;
    const scale = large ? 2 : 1;
    const height = Math.min(CHARM_ROOM.height * scale + 2, room - PLANNER_ROWS.least);
    const edge = (index: number): number => Math.round((index * width) / offer.length);
    this.place({ height });
    this.cards.forEach((card, index) => {
      const charm = offer[index];
      card.showIf(charm);
      if (charm)
        card
          .place({ left: edge(index), width: edge(index + 1) - edge(index) })
          .setData({ charm, lit: charm === lit, isOwn: own.includes(charm), scale });
    });
    return height;
  }
}
