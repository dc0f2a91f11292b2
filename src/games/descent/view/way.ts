import type { Pen } from '../../../screen/pen';
import type { Style } from '../../../screen/theme';
import { Frame } from '../../../screen/widgets/frame';
import type { Entry } from '../../../screen/widgets/text';
import { Widget } from '../../../screen/widgets/widget';
import { capitalised } from '../../../text/format';
import type { Gallery } from '../../common/arena/gallery';
import type { CharmName } from '../../common/puzzle/rules/charms';
import type { Foe } from '../../common/puzzle/rules/puzzle';
import { TRAITS } from '../../common/puzzle/rules/traits';
import { Notes } from '../../common/puzzle/view/notes';
import { heading, headingRight } from '../../common/puzzle/view/table';
import { triesOn, type DescentPosition } from '../rules';
import { charmTakenOn, floorOf, heldOn } from '../rules/terms';
import type { DescentSetup } from '../schema';
import { charmLabel, charmText, hearts, livesText, marksOf, placeOf } from '../words';
import { backdropOf } from './gallery';
import { Tableau } from './tableau';

interface Way {
  readonly rows: readonly { readonly boss: Foe; readonly charm?: CharmName; readonly marks: string }[];
  readonly floor: number;
  readonly cursor: number;
  readonly lives: number;
  readonly livesAtStart: number;
  readonly held: readonly CharmName[];
}

/** Where each column starts, or for figures ends, in a table of the least width. */
const AT = { place: 4, boss: 23, hp: 44, atk: 48, def: 52, trait: 54, charm: 63, end: 76 };

class FloorTable extends Frame<Way> {
  protected override paint(pen: Pen, { rows, floor, cursor, lives, livesAtStart, held }: Way): void {
    const x = (column: keyof typeof AT): number => Math.round((AT[column] * pen.width) / AT.end);
    heading(pen, x('boss'), 'Boss');
    for (const stat of ['hp', 'atk', 'def'] as const) headingRight(pen, x(stat), stat.toUpperCase());
    heading(pen, x('trait'), 'Trait');
    heading(pen, x('charm'), 'Charm');
    const after = pen.text(
      0,
      pen.height,
      ` ${hearts(lives, livesAtStart)} ${lives === 1 ? 'the last life' : livesText(lives)} `,
      'bad',
    );
    if (held.length > 0)
      pen.textRight(
        pen.width,
        pen.height,
        ` held: ${held.map(charmLabel).join(', ')} `,
        'two',
        pen.width - after - 1,
      );
    rows.forEach(({ boss, charm, marks }, y) => {
      const lit = y + 1 === cursor;
      const ink: Style = y + 1 < floor ? 'quiet' : y + 1 === floor ? 'strong' : 'plain';
      pen.target(0, y, pen.width, 1, { name: 'floor', index: y + 1 });
      if (lit) pen.run(0, y, x('boss') - 1, ' ', 'selected');
      pen.text(0, y, `${lit ? '>' : ' '} ${y + 1}`, lit ? 'selected' : 'key');
      pen.text(x('place'), y, capitalised(placeOf(y + 1)), lit ? 'selected' : ink);
      pen.text(x('boss'), y, boss.name, y + 1 < floor ? ink : 'two', x('hp') - x('boss') - 4);
      for (const stat of ['hp', 'atk', 'def'] as const) pen.textRight(x(stat), y, String(boss[stat]), ink);
      pen.text(x('trait'), y, boss.trait ?? '', y + 1 < floor ? ink : 'poison');
      pen.text(x('charm'), y, charm ? charmLabel(charm) : y > 0 ? '?' : '', charm ? 'two' : 'faint');
      pen.textRight(
        pen.width,
        y,
        y + 1 === floor && !marks ? 'here' : marks,
        y + 1 < floor ? 'good' : marks ? 'bad' : 'key',
      );
    });
  }
}

const TABLE_COLUMNS = 96;
const LEAST_CHARM_COLUMNS = 50;
const NOTE_ROWS = 2;

/** The six floors with their bosses, the lives and the charms. The picture shows the floor under the cursor. */
export class WayDown extends Widget {
  private readonly tableau: Tableau;
  private readonly table = new FloorTable({
    parent: this,
    left: 0,
    bottom: NOTE_ROWS,
    title: 'The way down',
  });
  private readonly charms = new Frame({ parent: this, right: 0, bottom: NOTE_ROWS, title: 'Charms held' });
  private readonly effects = new Notes({ parent: this.charms });
  private readonly notes = new Notes({ parent: this, left: 1, right: 1, bottom: 0, height: NOTE_ROWS });

  constructor(parent: Widget, gallery: Gallery) {
    super({ parent });
    this.tableau = new Tableau({ parent: this, top: 0 }, gallery);
  }

  /** `tips` come before what is said of the floor under the cursor. */
  update(setup: DescentSetup, position: DescentPosition, cursor: number, tips: readonly Entry[]): void {
    const { floor, lives, taken } = position;
    const held = heldOn(setup, floor, taken);
    const height = setup.floors.length + 2;
    const side =
      this.width - TABLE_COLUMNS >= LEAST_CHARM_COLUMNS && held.length > 0 ? this.width - TABLE_COLUMNS : 0;
    const { boss } = floorOf(setup, cursor);
    this.tableau.place({ bottom: height + NOTE_ROWS }).setCast({
      backdrop: backdropOf(cursor, cursor === floor && lives === 1),
      hero: cursor === floor ? setup.hero : undefined,
      charms: held,
      foes: [boss],
    });
    const rows = setup.floors.map(({ boss }, index) => ({
      boss,
      charm: charmTakenOn(index + 1, taken),
      marks: marksOf(triesOn(position, index + 1)),
    }));
    this.table
      .place({ height, right: side })
      .setData({ rows, floor, cursor, lives, livesAtStart: setup.lives, held });
    this.charms.showIf(side)?.place({ width: side, height });
    if (side) this.effects.setData(held.map((charm) => ({ text: charmText(charm), tone: 'plain' })));
    const charms = cursor === 1 ? setup.charms : [charmTakenOn(cursor, taken) ?? []].flat();
    const trait = boss.trait && `${capitalised(boss.trait)}: ${TRAITS[boss.trait].rule}.`;
    this.notes.setData([
      ...tips,
      ...(trait ? [{ text: trait, tone: 'poison' as const }] : []),
      ...charms.map((charm) => ({ text: charmText(charm), tone: 'plain' as const })),
    ]);
  }
}
