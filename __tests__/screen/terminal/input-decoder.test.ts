import { InputDecoder } from '../../../src/screen/terminal/input-decoder';
import { KeyReader } from '../../../src/screen/terminal/keys';
import { FakeClock } from '../../support/clock';

const report = (x: number, y: number) => Buffer.from([0x1b, 0x5b, 0x4d, 32, x + 33, y + 33]);

function keysIn(reads: readonly Buffer[]) {
  const keys: unknown[] = [];
  const reader = new KeyReader(new FakeClock(), ({ at, text }) => keys.push(at ?? text));
  const decoder = new InputDecoder();
  for (const bytes of reads) reader.read(decoder.decode(bytes));
  return keys;
}

test('an old-style mouse report reaches every column and row that a byte can name', () => {
  // From 95 on, a row's byte can complete a UTF-8 character that the column's byte begins.
  const cells = Array.from({ length: 223 }, (_, x) => [0, 95, 130, 222].map((y) => ({ x, y }))).flat();
  expect(keysIn(cells.map(({ x, y }) => report(x, y)))).toEqual(cells);
});

test('text and reports are the same wherever the input is cut', () => {
  const bytes = Buffer.concat([Buffer.from('é'), report(162, 136), Buffer.from('猫'), report(3, 200)]);
  for (let cut = 1; cut < bytes.length; cut++)
    expect(keysIn([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual([
      'é',
      { x: 162, y: 136 },
      '猫',
      { x: 3, y: 200 },
    ]);
});

test('a report that breaks off leaves the text after it alone', () => {
  expect(new InputDecoder().decode(Buffer.from('\x1b[M \x1b[Aé'))).toBe('\x1b[M \x1b[Aé');
});
