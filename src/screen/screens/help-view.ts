import type { KeySpec } from '../keymap';
import type { Pen } from '../pen';
import { Frame } from '../widgets/frame';
import { Page } from '../widgets/page';
import { Tabs } from '../widgets/tabs';
import { keyName } from '../widgets/window';

class RulesPanel extends Frame<readonly string[]> {
  protected override paint(pen: Pen, rules: readonly string[]): void {
    pen.paragraphs(1, 120, rules);
  }
}

class KeysPanel extends Frame<readonly KeySpec[]> {
  protected override paint(pen: Pen, keys: readonly KeySpec[]): void {
    keys.forEach((key, index) => {
      const [x, y] = [(index % 2) * Math.min(60, pen.width >> 1), index >> 1];
      pen.text(x, y, keyName(this.screen, key), 'key');
      pen.text(x + 7, y, key.help ?? key.label);
    });
  }
}

export class HelpView extends Page {
  private readonly tabs = new Tabs({ parent: this.body, height: 1 });
  private readonly rules = new RulesPanel({ parent: this.body, top: 1, title: 'Rules' });
  private readonly keys = new KeysPanel({ parent: this.body, bottom: 0, title: 'Keys' });

  update(
    labels: readonly string[],
    chosen: number,
    rules: readonly string[],
    keys: readonly KeySpec[],
  ): void {
    const height = Math.ceil(keys.length / 2) + 2;
    this.setHeader('Help', 'q works as Esc · Ctrl-C saves and quits');
    this.tabs.setData({ labels, chosen });
    this.rules.place({ bottom: height }).setData(rules);
    this.keys.place({ height }).setData(keys);
  }
}
