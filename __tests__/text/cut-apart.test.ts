import { cutApart } from '../../src/text/cut-apart';

const [A, C] = ['Christopher Robinson A', 'Christopher Robinson C'];
const within = (columns: number) => (text: string) => text.length <= columns;

test('only names that begin alike keep their ends', () => {
  expect(cutApart([A, C, 'Tweedledum the Elder', 'Ann'], within(11))).toEqual([
    'Christo…n A',
    'Christo…n C',
    'Tweedledum…',
    'Ann',
  ]);
  expect(cutApart([A, A], within(11))).toEqual(['Christophe…', 'Christophe…']);
});

test('so they do after a place, before a mark, and in rows of different widths', () => {
  const texts = [`1st ${A}`, `2nd ${C} (away)`];
  expect(cutApart(texts, (text, row) => text.length <= 12 + row, [A, C])).toEqual([
    '1st Chri…n A',
    '2nd Chris…n C',
  ]);
});
