import type { Glossary } from '../../engine/help';
import { capitalised } from '../../text/format';
import type { KeySpec } from '../keymap';
import type { Pen } from '../pen';
import { fitsScenery, type Scenery } from '../scenery';
import type { ScreenFront } from '../screen-front';
import { Frame } from '../widgets/frame';
import { Page } from '../widgets/page';
import { Tabs } from '../widgets/tabs';
import { inTone, rowsOf, type Entry } from '../widgets/text';
import { keyName } from '../widgets/window';

const WIDEST_RULES = 120;
/** The width at which the keys stand beside the rules. */
const LEAST_KEYS = 50;
const KEY_WIDTH = 7;
/** Between two columns. */
const GAP = 2;

class RulesPanel extends Frame<readonly string[]> {
  heightFor(rules: readonly string[]): number {
    return this.pen.heightOf(rules, WIDEST_RULES) + 3;
  }

  protected override paint(pen: Pen, rules: readonly string[]): void {
    pen.paragraphs(1, WIDEST_RULES, rules);
  }
}

class GlossaryPanel extends Frame<Glossary> {
  heightFor(glossary: Glossary): number {
    return this.entriesOf(glossary).flatMap(({ lines }) => lines).length + 4;
  }

  protected override paint(pen: Pen, glossary: Glossary): void {
    let y = Number(this.heightFor(glossary) <= this.height);
    for (const { term, lines } of this.entriesOf(glossary)) {
      pen.text(0, y, term, 'key');
      for (const { text, tone } of lines) pen.text(this.indentOf(glossary), y++, text, tone);
    }
  }

  private indentOf({ entries }: Glossary): number {
    return Math.max(...entries.map(({ term }) => this.pen.measure(term))) + GAP;
  }

  private entriesOf(glossary: Glossary): { term: string; lines: Entry[] }[] {
    const columns = this.pen.width - this.indentOf(glossary);
    return glossary.entries.map(({ term, text, tip }) => ({
      term,
      lines: rowsOf(
        this.pen,
        [{ text, tone: 'plain' }, ...inTone('quiet', tip ? [tip] : [])],
        columns,
        Infinity,
      ),
    }));
  }
}

interface Keys {
  readonly keys: readonly KeySpec[];
  readonly columns: number;
}

class KeysPanel extends Frame<Keys> {
  protected override paint(pen: Pen, { keys, columns }: Keys): void {
    const width = Math.min(60, pen.width >> 1);
    keys.forEach((key, index) => {
      const x = (index % columns) * width;
      const y = columns === 1 ? index + 1 : index >> 1;
      pen.text(x, y, keyName(this.screen, key), 'key');
      const besideNext = columns > 1 && x === 0;
      pen.text(
        x + KEY_WIDTH,
        y,
        key.help ?? key.label,
        'plain',
        besideNext ? width - KEY_WIDTH - GAP : Infinity,
      );
    });
  }
}

export class HelpView extends Page {
  private readonly tabs = new Tabs({ parent: this.body, height: 1 });
  private readonly rules = new RulesPanel({ parent: this.body, top: 1, title: 'Rules' });
  private readonly keys = new KeysPanel({ parent: this.body, title: 'Keys' });
  private readonly glossary = new GlossaryPanel({ parent: this.body, top: 1, hidden: true });
  private readonly scenery: Scenery;
  private readonly tip: string;

  constructor(front: ScreenFront) {
    super({ screen: front.display });
    // A browser keeps Ctrl-C for copying.
    this.tip = `q works as Esc${front.session.hosting?.inBrowser ? '' : ' · Ctrl-C saves and quits'}`;
    this.scenery = front.createScenery(this.body);
  }

  /** `name` is one of `topics`. */
  updateGlossary(topics: readonly string[], name: string, glossary: Glossary): void {
    this.setPage(topics, name, true);
    this.glossary.setTitle(glossary.title);
    this.glossary
      .place({ height: this.placeScenery(name, this.glossary.heightFor(glossary)) })
      .setData(glossary);
  }

  update(topics: readonly string[], name: string, rules: readonly string[], keys: readonly KeySpec[]): void {
    this.setPage(topics, name, false);
    const beside = this.width >= WIDEST_RULES + LEAST_KEYS;
    const width = beside ? Math.min(WIDEST_RULES + 4, this.width - LEAST_KEYS) : this.width;
    const keysHeight = beside ? keys.length + 4 : Math.ceil(keys.length / 2) + 2;
    const rulesHeight = this.rules.place({ width }).heightFor(rules);
    const needed = beside ? Math.max(rulesHeight, keysHeight) : rulesHeight + keysHeight;
    const height = this.placeScenery(name, needed);
    this.rules.place({ height: beside ? height : height - keysHeight }).setData(rules);
    this.keys
      .place(
        beside
          ? { top: 1, left: width, height }
          : { top: 1 + height - keysHeight, left: 0, height: keysHeight },
      )
      .setData({ keys, columns: beside ? 1 : 2 });
  }

  private setPage(topics: readonly string[], name: string, ofGlossary: boolean): void {
    this.setHeader('Help', this.tip);
    this.tabs.setData({ labels: topics.map(capitalised), chosen: topics.indexOf(name) });
    this.glossary.showIf(ofGlossary);
    this.rules.showIf(!ofGlossary);
    this.keys.showIf(!ofGlossary);
  }

  /** Returns the rows that are left for the panels. */
  private placeScenery(name: string, needed: number): number {
    const room = this.body.height - 1;
    const height = fitsScenery(this, room - needed) ? needed : room;
    this.scenery
      .showIf(height < room)
      ?.place({ top: 1 + height })
      .setSubject(name);
    return height;
  }
}
