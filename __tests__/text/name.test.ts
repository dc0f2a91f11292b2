import fc from 'fast-check';
import { cleanName, clipName, isName } from '../../src/text/name';
import { printable } from '../../src/text/printable';

const FAMILY = '👨‍👩‍👧‍👦';

test.each([
  ['colours', '\x1b[31mRed\x1b[0m', 'Red'],
  ['an 8-bit sequence', '\x9b2JRed', 'Red'],
  ['a window title', '\x1b]0;title\x07Red', 'Red'],
  ['a lone escape, a bell and a NUL', 'R\x07e\0d\x1b', 'Red'],
  ['direction overrides', '\u202eRed\u2066', 'Red'],
  ['half a surrogate pair', 'Red\ud83d', 'Red'],
  ['line breaks and tabs', 'Red\r\n\tQueen', 'Red Queen'],
])('printable text loses %s', (_, text, clean) => {
  expect(printable(text)).toBe(clean);
});

test.each(['{red-fg}Hare{/}', '柴郡猫', FAMILY, 'Chéf', 'אליס'])('%s is printable as it is', (text) => {
  expect(printable(text)).toBe(text);
});

test('no control character is ever left', () => {
  const texts = fc.string({ unit: fc.constantFrom(...'\x1b\x9b\x07\n\0[]\\;1ma'), maxLength: 12 });
  const property = fc.property(texts, (text) => !/\p{Control}/u.test(printable(text)));
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a cleaned name has no spaces around it, even behind an escape sequence', () => {
  expect(cleanName('\x1b[1m March Hare\t')).toBe('March Hare');
});

test.each(['a', 'e\u0301', '猫', FAMILY])('a name holds 50 of %s and no more', (character) => {
  expect([0, 1, 50, 51].map((length) => isName(character.repeat(length)))).toEqual([
    false,
    true,
    true,
    false,
  ]);
  expect(clipName(character.repeat(60))).toBe(character.repeat(50));
});

test('endless combining marks are no name', () => {
  expect(isName(`a${'\u0301'.repeat(100_000)}`)).toBe(false);
});
