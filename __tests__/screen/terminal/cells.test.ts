import fc from 'fast-check';
import { Pen } from '../../../src/screen/pen';
import { Display } from '../../../src/screen/terminal/blessed';
import { profileOf } from '../../../src/screen/terminal/profile';
import { Widget } from '../../../src/screen/widgets/widget';
import { Emulator } from '../../support/emulator';
import { runsOf } from '../../support/exhaustive';

const [COLUMNS, ROWS] = [12, 2];
const PATTERN = [17, 17, 16, 196, 46, 21, 196, 226, 0, 46, 16, 21];

function screen(columns = COLUMNS, rows = ROWS) {
  const display = new Display(profileOf({ TERM: 'xterm-256color', LANG: 'C.UTF-8' }));
  const terminal = new Emulator(columns, rows);
  display.reset(columns, rows, 'dark', false);
  const pen = new Pen(new Widget({ parent: display }));
  terminal.write(display.nextFrame());
  /** Sends a frame, and returns what the terminal then shows. A blank has no ink to be seen. */
  const shown = () => {
    terminal.write(display.nextFrame());
    return Array.from({ length: columns * rows }, (_, at) => {
      const cell = terminal.cell(at % columns, Math.floor(at / columns));
      return `${cell.getBgColor()} ${cell.getChars().trim() && cell.getChars() + cell.getFgColor()}`;
    });
  };
  return { pen, terminal, shown };
}

const words = fc
  .tuple(
    fc.integer({ min: -1, max: 6 }),
    fc.nat(ROWS - 1),
    fc.array(fc.constantFrom('a', ' ', '─', '漢', '字', '🐇', '🎩', 'e\u0301', 'o\u0301'), { maxLength: 3 }),
    fc.constantFrom('plain', 'bad'),
  )
  .map(
    ([x, y, letters, style]) =>
      (pen: Pen) =>
        pen.text(x, y, letters.join(''), style),
  );

/** A pattern at some distance from the left, and a movement that need not be true. */
const pictures = fc.tuple(fc.nat(3), fc.constantFrom(-2, -1, 1, 2), fc.nat(3)).map(([left, by, from]) => {
  const pixels = Uint8Array.from(
    { length: COLUMNS * 2 * ROWS },
    (_, at) => PATTERN[(at % COLUMNS) - left] ?? 17,
  );
  const movement = { from, to: COLUMNS - 1, by, top: 0, bottom: 2 * ROWS };
  return (pen: Pen) => pen.picture({ width: COLUMNS, height: 2 * ROWS, pixels }, [movement]);
});

test('whatever is written over whatever else, the frames of changes add up to the whole', () => {
  const frames = fc.array(fc.array(fc.oneof(words, words, pictures, pictures), { maxLength: 3 }), {
    maxLength: 8,
  });
  const property = fc.property(frames, (strokes) => {
    const [stepwise, atOnce] = [screen(), screen()];
    for (const frame of strokes) {
      for (const stroke of frame) for (const { pen } of [stepwise, atOnce]) stroke(pen);
      stepwise.shown();
    }
    expect(stepwise.shown()).toEqual(atOnce.shown());
  });
  fc.assert(property, { seed: 1, numRuns: runsOf(200) });
});

test('one emoji takes the place of another', () => {
  const { pen, terminal, shown } = screen();
  for (const name of ['🐇 Pat', '🎩 Pat']) {
    pen.text(0, 0, name);
    shown();
    expect(terminal.lines[0]).toBe(name);
  }
});

test('a frame of a large window is sent whole', () => {
  const { pen, terminal, shown } = screen(200, 100);
  const rows = Array.from({ length: 100 }, (_, y) => `${y}─`.padEnd(200, 'x'));
  pen.lines(0, 0, rows);
  shown();
  expect(terminal.lines).toEqual(rows);
});
