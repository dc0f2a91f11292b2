import { PORTRAIT_COLUMNS } from '../../../input/portraits';
import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Widget } from '../../../screen/widgets/widget';
import { capitalised } from '../../../text/format';
import { CHARMS, type CharmName } from '../puzzle/rules/charms';
import { TRAITS } from '../puzzle/rules/traits';
import { criesOf, type Fight } from './fight';
import type { Gallery } from './gallery';
import { BESIDE_PORTRAIT, portraitTop } from './panels';

interface Card {
  readonly art: readonly string[];
  readonly lines: readonly string[];
  readonly style: Style;
}

/** Beside a fighter's panel: a trait or a charm in letters, and what it is doing. */
export class DeedCard extends Widget<Card> {
  /** The charm that is acting, or else the names of all. */
  setCharms(fight: Fight, gallery: Gallery): void {
    const { charms = [], deeds = [] } = fight.tricks ?? {};
    const acting = deeds.findLast(({ charm }) => charm)?.charm;
    const title = (charm: CharmName): string => capitalised(CHARMS[charm].title);
    this.setData(
      acting
        ? {
            art: gallery.charmPortrait(acting),
            lines: [title(acting), ...criesOf('hero', fight)],
            style: 'good',
          }
        : { art: [], lines: charms.map(title), style: 'quiet' },
    );
  }

  /** The enemy's own trait, unless another foe's is acting. */
  setTrait(fight: Fight, gallery: Gallery): void {
    const acting = fight.tricks?.deeds.findLast(({ trait }) => trait)?.trait;
    const trait = acting ?? fight.tricks?.trait;
    const art = trait ? gallery.actPortrait(TRAITS[trait].look.act) : [];
    this.setData({ art, lines: criesOf('enemy', fight), style: acting ? 'poison' : 'faint' });
  }

  protected override paint(pen: Pen, { art, lines, style }: Card): void {
    const left = art.length > 0 && pen.width >= PORTRAIT_COLUMNS ? BESIDE_PORTRAIT : 0;
    if (left > 0) pen.lines(0, portraitTop(pen), art, style);
    const rows = lines.flatMap((line) => pen.wrap(line, pen.width - left)).slice(0, pen.height);
    pen.lines(left, (pen.height - rows.length) >> 1, rows, style);
  }
}
