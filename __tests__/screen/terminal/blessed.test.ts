import blessed from 'blessed';
import ContribGauge from 'blessed-contrib/lib/widget/gauge';
import ContribTable from 'blessed-contrib/lib/widget/table';
import fc from 'fast-check';
import { Tiles } from '../../../src/games/common/widgets/tiles';
import { FighterPanel } from '../../../src/games/common/arena/panels';
import { Plate } from '../../../src/games/common/arena/plate';
import { Display } from '../../../src/screen/terminal/blessed';
import { profileOf } from '../../../src/screen/terminal/profile';
import { Bar } from '../../../src/screen/widgets/bars';
import { ItemList } from '../../../src/screen/widgets/item-list';
import { Table } from '../../../src/screen/widgets/table';
import { Widget } from '../../../src/screen/widgets/widget';
import { Emulator } from '../../support/emulator';

const { Box, List } = blessed.widget as any;

afterEach(() => jest.restoreAllMocks());

function terminalOf(columns: number, rows: number) {
  const display = new Display(profileOf({ TERM: 'xterm-256color', LANG: 'C.UTF-8' }));
  const terminal = new Emulator(columns, rows);
  display.reset(columns, rows, 'dark', false);
  const lines = () => (terminal.write(display.nextFrame()), terminal.lines);
  return { parent: new Widget({ parent: display }), terminal, lines };
}

test("the board and the HP panels are blessed's boxes, and their events work", () => {
  for (const Class of [Tiles, Plate, FighterPanel]) expect(Class.prototype).toBeInstanceOf(Box);
  const panel = new FighterPanel({ parent: terminalOf(40, 8).parent });
  const hidden = jest.fn();
  (panel as any).on('hide', hidden);
  panel.showIf(false);
  expect(hidden).toHaveBeenCalledTimes(1);
});

describe("a menu's list", () => {
  const itemsOf = (length: number) => Array.from({ length }, (_, index) => ({ label: `Item ${index}.` }));

  test("is blessed's, with its events, and makes no element for an item", () => {
    const list = new ItemList({ parent: terminalOf(30, 5).parent, left: 1 });
    const [items, chosen] = [itemsOf(500), jest.fn()];
    list.setItems(items);
    list.on('select', chosen);
    list.enterSelected(321);
    expect(list).toBeInstanceOf(List);
    expect([list.selected, chosen.mock.calls]).toEqual([321, [[items[321], 321]]]);
    expect(list.children).toHaveLength(1);
  });

  test('keeps the selection in view and no row blank, whatever happens to its items and its height', () => {
    const change = fc.tuple(fc.constantFrom('items', 'select', 'height'), fc.integer({ min: 1, max: 12 }));
    const property = fc.property(fc.array(fc.array(change, { maxLength: 3 })), (frames) => {
      const { parent, lines } = terminalOf(30, 12);
      const list = new ItemList({ parent, left: 1, height: 4 });
      list.setItems(itemsOf(9));
      for (const changes of frames) {
        for (const [what, amount] of changes) {
          if (what === 'items') list.setItems(itemsOf(amount));
          else if (what === 'select') list.select(amount - 1);
          else list.place({ height: amount });
        }
        list.update({ covered: false, editor: undefined });
        expect(lines()).toContain(` > Item ${list.selected}.`);
        expect(lines().filter(Boolean)).toHaveLength(Math.min(list.height, list.items.length));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

test("a bar is drawn by blessed-contrib's gauge; only nothing is empty, and only everything full", () => {
  const setPercent = jest.spyOn(ContribGauge.prototype, 'setPercent');
  const { parent, lines } = terminalOf(10, 1);
  const bar = new Bar({ parent });
  const fractions = [0, 0.001, 0.5, 0.999, 1];
  const drawn = fractions.map((fraction) => (bar.setData({ fraction, style: 'good' }), lines()[0]));
  expect(drawn).toEqual(['░░░░░░░░░░', '█░░░░░░░░░', '█████░░░░░', '█████████░', '██████████']);
  expect(setPercent.mock.calls.flat()).toEqual(fractions);
});

test("blessed-contrib's table lays out names in any script, and reads no tags in them", () => {
  const setData = jest.spyOn(ContribTable.prototype, 'setData');
  const { parent, terminal, lines } = terminalOf(20, 7);
  const names = ['{bold}A', '柴郡猫', 'Zoe\u0308', '\ufffc', '猫'.repeat(9)];
  new Table({ parent }).setData({
    headings: ['Name', 'Steps'],
    widths: [8, 5],
    rows: names.map((name) => [name, '7']),
    filled: names.length,
    selected: 1,
    spacing: 1,
  });
  const shown = lines().slice(2);
  expect(shown.map((line) => line.split(' ')[0])).toEqual([...names.slice(0, -1), '猫猫猫…']);
  expect(names.map((_, row) => terminal.cell(10, 2 + row).getChars())).toEqual([...'77777']);
  expect(names.map((_, row) => terminal.cell(19, 2 + row).isInverse() !== 0)).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
  expect(setData).toHaveBeenCalledTimes(1);
});
