import fc from 'fast-check';
import { toAscii } from '../../src/text/ascii';
import { graphemes, padEnd, shorten, widthOf, wrap } from '../../src/text/width';

test.each([
  ['', 0, 0],
  ['Dodo', 4, 4],
  ['Che\u0301f', 4, 4],
  ['♥█╭', 3, 3],
  ['柴郡猫', 3, 6],
  ['🐱', 1, 2],
  ['👩‍🔧', 1, 2],
  ['❤️', 1, 2],
  ['किरण', 3, 4],
  ['น้ำ', 1, 2],
  ['ｶﾞﾊﾟ', 2, 4],
  ['\u1112\u1161\u11ab', 1, 2],
])('%p has %i characters in %i columns', (text, characters, columns) => {
  expect([graphemes(text).length, widthOf(text)]).toEqual([characters, columns]);
});

test.each([
  ['March Hare', 10, 'March Hare'],
  ['March Hare', 9, 'March Ha…'],
  ['March Hare', 7, 'March…'],
  ['March Hare', 1, 'M'],
  ['March Hare', 0, ''],
  ['柴郡猫', 4, '柴…'],
])('%p shortened to %i columns is %p', (text, columns, short) => {
  expect(shorten(text, columns)).toBe(short);
});

test('padding counts columns and never cuts', () => {
  expect([padEnd('猫', 4), padEnd('Dodo', 2)]).toEqual(['猫  ', 'Dodo']);
});

test('lines break at spaces, and inside a word only when it is too wide', () => {
  expect(wrap('off with her head', 8)).toEqual(['off with', 'her head']);
  expect(wrap('a Bandersnatch is', 5)).toEqual(['a', 'Bande', 'rsnat', 'ch is']);
});

test('a character that is wider than a line gets a line of its own', () => {
  const wide = `क${'ा'.repeat(5)}`;
  expect(wrap(`a${wide}b ${wide}`, 3)).toEqual(['a', wide, 'b', wide]);
});

test('wrapped and shortened text always fits, and wrapping loses only spaces', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', ' ', '猫', '👩‍🔧', 'e\u0301'), maxLength: 30 });
  const property = fc.property(texts, fc.integer({ min: 2, max: 12 }), (text, columns) => {
    const lines = wrap(text, columns);
    expect(Math.max(...[...lines, shorten(text, columns)].map(widthOf))).toBeLessThanOrEqual(columns);
    expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['plain', 'plain'],
  ['┌─♥─┐', '+-*-+'],
  ['Queen’s Chéf…', "Queen's Chef..."],
  ['Straße', 'Strasse'],
  ['CÆSAR Œuf Łódź', 'CAESAR OEuf Lodz'],
  ['Þór €™🇬🇧', 'Thor ___'],
  ['é\r\ne', 'e\r\ne'],
  ['Заяц 猫 👩‍🔧', '____ _ _'],
  ['╭╮╰╯├┼│ ▁▂▃▄▅▆▇█░▀ ●✓·•× ←→↑↓▲▼‹›≈', "..''++| ..--==##.' ox-** <>^v^v<>~"],
])('%p in ASCII is %p', (text, ascii) => {
  expect(toAscii(text)).toBe(ascii);
});

test('nothing but ASCII is ever left', () => {
  const property = fc.property(fc.string({ unit: 'binary' }), (text) => /^[\0-\x7f]*$/.test(toAscii(text)));
  fc.assert(property, { seed: 1 });
});
