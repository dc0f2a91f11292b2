import type { Pen } from '../../../screen/pen';
import { Widget } from '../../../screen/widgets/widget';
import { capitalised } from '../../../text/format';
import { CHARM_ROOM, CharmPicture } from '../../common/arena/charm-picture';
import type { Gallery } from '../../common/arena/gallery';
import { CHARMS, type CharmName } from '../../common/puzzle/rules/charms';

interface Face {
  readonly charm: CharmName;
  readonly lit: boolean;
  /** Of the picture. */
  readonly scale: number;
}

const MOST_CARDS = 3;
/** The rows that the planner needs beneath the cards, and those in which it is at ease. */
const PLANNER_ROWS = { least: 17, roomy: 26 };
const ROOMY_CARD = 40;

/** A card in a low window has no bottom edge: it is tucked behind the guards' table. */
class Card extends Widget<Face> {
  private readonly picture: CharmPicture;

  constructor(parent: Widget, index: number, gallery: Gallery) {
    super({ parent, target: { name: 'charm', index } });
    this.picture = new CharmPicture({ parent: this, left: 1, top: 1 }, gallery);
  }

  protected override arrange({ charm, scale }: Face): void {
    this.picture.place({ width: CHARM_ROOM.width * scale, height: CHARM_ROOM.height * scale }).setData(charm);
  }

  protected override paint(pen: Pen, { charm, lit, scale }: Face): void {
    const { title, effect } = CHARMS[charm];
    const [edge, right, rows] = [lit ? 'key' : 'faint', pen.width - 1, CHARM_ROOM.height * scale] as const;
    for (let y = 0; y < pen.height; y++) {
      const ends = y === 0 ? '┌┐' : y > rows ? '└┘' : '││';
      if (ends !== '││') pen.run(1, y, right - 1, '─', edge);
      pen.run(0, y, 1, ends.charAt(0), edge);
      pen.run(right, y, 1, ends.charAt(1), edge);
    }
    pen.text(2, 0, ` ${lit ? '> ' : ''}${capitalised(title)} `, lit ? 'selected' : 'plain', right - 2);
    const left = 1 + (CHARM_ROOM.width + 1) * scale;
    const lines = pen.wrap(effect, right - left - (scale - 1), rows);
    pen.lines(left, 1 + ((rows - lines.length) >> 1), lines, lit ? 'strong' : 'quiet');
  }
}

/** A floor's offer, side by side at the top of its parent. */
export class Cards extends Widget {
  private readonly cards: readonly Card[];

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent, top: 0 });
    this.cards = Array.from({ length: MOST_CARDS }, (_, index) => new Card(this, index, gallery));
  }

  /** Returns the rows that it takes. */
  setOffer(offer: readonly CharmName[], lit: CharmName | undefined): number {
    const { width, height: room } = this.parent as Widget;
    const large =
      this.screen.showsPixels &&
      width >= MOST_CARDS * ROOMY_CARD &&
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
          .setData({ charm, lit: charm === lit, scale });
    });
    return height;
  }
}
