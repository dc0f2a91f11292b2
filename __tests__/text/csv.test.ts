import { parse } from 'csv-parse/sync';
import { csvText } from '../../src/text/csv';

const cellOf = (name: string) => parse(csvText([{ name }], []), { bom: true })[1][0];

test.each([
  ...['=1+1', '+1', '-x', '@SUM(A1)', '＝1', ' =1', '"=1"', '#N/A'],
  ...['007', '1-2', '1e5', '1,5', '.5', '(3)', '$4', '50%', '12:30', '5 May', '１２'],
  ...['May 5', 'SEPT2', 'march-1', 'TRUE', 'false'],
])('%s gets an apostrophe', (name) => expect(cellOf(name)).toBe(`'${name}`));

test.each([
  'Alice',
  'Guest 7',
  'Mark 2',
  'May',
  'R2-D2',
  'a=b',
  'Zoë, "Z"',
  'Truely',
  'x;y',
  '爱丽丝1',
  '***',
])('%s is left as it is', (name) => expect(cellOf(name)).toBe(name));

test.each([
  ['x;=1+1;y', "x;'=1+1;y"],
  ['x; "=1+1";007', `x;' "=1+1";'007`],
  ['=1;=2', "'=1;'=2"],
  ['x\t@y', "x\t'@y"],
])('%j stays text where semicolons or tabs separate cells', (name, cell) => {
  expect(csvText([{ name }], [])).toBe(`name\n"${cell.replaceAll('"', '""')}"\n`);
});

test('numbers, truth values and the program’s own dates keep their types', () => {
  const row = {
    day: '2026-03-01',
    date: '2026-03-01T12:00:00.000Z',
    luck: -1.5,
    won: true,
    opponent: '2026-03-01',
  };
  expect(csvText([row], Object.keys(row))).toBe(
    "day,date,luck,won,opponent\n2026-03-01,2026-03-01T12:00:00.000Z,-1.5,true,'2026-03-01\n",
  );
});
