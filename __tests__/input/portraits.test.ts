import { parsePortraits } from '../../src/input/portraits';
import { outcome } from './support';

const read = (text: string) =>
  outcome((source, problems) => parsePortraits(source, ['Ada', 'Crab'], problems), text);

test('portraits keep their indents and inner blank rows, under the names of the cast', () => {
  expect(read('# by me\r\n[ada]\r\n\r\n  o  \r\n\r\n#########\r\n\r\n[ Crab ]\r\nV..V')).toEqual([
    { name: 'Ada', art: ['  o', '', '#########'] },
    { name: 'Crab', art: ['V..V'] },
  ]);
});

test('rows in brackets are art, unless they name someone in the cast', () => {
  expect(read('[Ada]\n[oo]\n[..]\n[VV]\n[Crab]\n[_]')).toEqual([
    { name: 'Ada', art: ['[oo]', '[..]', '[VV]'] },
    { name: 'Crab', art: ['[_]'] },
  ]);
});

test('empty portraits and those of others are left out', () => {
  expect(read('[Duck]\n>o\n\n[Crab]\n[Ada]\n o\n\n[Lory]\no>\n[Old Magpie]\n<o')).toEqual([
    { name: 'Ada', art: [' o'] },
  ]);
});

test.each([
  ['o\n[Ada]', 'f:1: expected a [Name] line, not "o"'],
  ['[Ada]\n1\n2\n3\n4\n5\n6', 'f:6: the portrait of "Ada" has more than 4 rows'],
  ['[Ada]\n1234567890', 'f:2: the portrait of "Ada" must be at most 9 columns wide, not 10'],
  ['[Ada]\n(♥)', 'f:2: the portrait of "Ada" must be drawn in printable ASCII, not "♥"'],
  ['[Ada]\n\x1b[2J', 'f:2: the portrait of "Ada" must be drawn in printable ASCII, not "\\x1b"'],
  ['[Ada]\no\n[Ada]\nO', 'f:3: a second portrait of "Ada"'],
])('%j is refused', (text, message) => {
  expect(read(text)).toBe(message);
});
