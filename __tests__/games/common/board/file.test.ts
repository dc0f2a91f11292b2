import { boardLines } from '../../../../src/games/common/board/board';
import { parseBoard, readBoard } from '../../../../src/games/common/board/file';
import { QUEST_BOARD } from '../../../../src/games/quest/rules/world';
import { RACE_BOARD } from '../../../../src/games/race/rules/boards';
import { boardWith } from '../../script';
import { outcome, scratchFolder } from '../../../input/support';

const { path, write, refusal } = scratchFolder();
// Rows 3 and 15 start with a life, and row 5 is nothing else.
const BOARD = boardWith({ 3: 'OH', 40: '#', 80: '#'.repeat(20), 280: '#' });
const LINES = boardLines(BOARD);
const drawn = (separator = '', lines = LINES): string =>
  lines.map((line) => [...line].join(separator)).join('\n');
const read = (text: string, game: 'race' | 'quest' = 'race') =>
  outcome(
    (source, problems) => parseBoard(source, game === 'race' ? RACE_BOARD : QUEST_BOARD, problems),
    text,
  );
const withItems = (items: Record<number, string>): string => drawn(' ', boardLines(boardWith(items)));
const withRow = (row: number, line: string): string => drawn('', LINES.with(row, line));

test.each([
  ['no spaces', drawn()],
  ['spaces', drawn(' ')],
  ['commas and empty rows', `,,,\n${drawn(',')},\n,,,`],
  ['semicolons', drawn(';')],
  ['tabs', drawn('\t')],
  ['quotes', drawn(',').replace(/[^,\n]/g, '"$&"')],
  ['CR and blank lines', drawn().replaceAll('\n', '\r\r')],
  [
    'full-width symbols',
    drawn().replace(/./g, (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0)),
  ],
  ['the bars of a Markdown table', drawn('|').replace('\n', `\n${'|:-:'.repeat(20)}|\n`)],
  ['a sentence below', `${drawn()}\n\nMade by Ann for the school fair`],
  ['the brackets of a JSON list', JSON.stringify(LINES, null, 1)],
  ['small letters', drawn().toLowerCase()],
  [
    'a title and column numbers',
    `My maze\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20\n${drawn(' ')}`,
  ],
  ['comments', `# start\n${drawn().replace('\n', '\n# the second row runs backwards\n#\n')}\n# end`],
  ['banners as wide as a row', `${'#'.repeat(20)}\n${drawn()}\n${'#'.repeat(20)}`],
  ['a row commented out', drawn().replace('\n', `\n# ${'O'.repeat(20)}\n`)],
])('a board with %s is read', (_, text) => {
  expect(read(text)).toEqual(BOARD);
});

test.each([
  ['no rows', '', /^f: a board has 15 rows of 20 symbols, but this file has none$/],
  ['a row too few', drawn('', LINES.slice(1)), /^f: .* has 14$/],
  ['a row too many', `${drawn()}\n${LINES[1]}`, /^f: .* has 16$/],
  ['a short row', withRow(1, '***'), /^f:2: row 2 has 3 symbols, but needs 20$/],
  ['a long row that starts with #', withRow(2, '#'.padEnd(21, '*')), /^f:3: row 3 has 21 symbols/],
  [
    'a zero',
    `\n${withRow(2, '#0'.padEnd(20, '*'))}`,
    /^f:4: row 3, column 2: .* not "0"; a trap is the letter O$/,
  ],
  ['no entrance', drawn().replace('S', '#'), /^f:1: row 1, column 1: .* must be the entrance "S", not "#"$/],
  ['no exit', drawn().replace('E', '*'), /^f:15: row 15, column 20: .* must be the exit "E"/],
  [
    'a second exit',
    withItems({ 21: 'E' }),
    /^f:2: row 2, column 19: the exit "E" belongs in the bottom right/,
  ],
  [
    'a second entrance',
    withItems({ 1: 'S' }),
    /^f:1: row 1, column 2: the entrance "S" belongs in the top left/,
  ],
])('a board with %s is refused', (_, text, message) => {
  expect(read(text)).toMatch(message);
});

test('monsters belong to Quest and poison to Race', () => {
  expect(read(withItems({ 5: 'M' }), 'quest')).toEqual(boardWith({ 5: 'M' }));
  expect(read(withItems({ 5: 'M' }), 'race')).toMatch(/column 6: a Race board has no monsters/);
  expect(read(withItems({ 5: '!' }), 'race')).toEqual(boardWith({ 5: '!' }));
  expect(read(withItems({ 5: '!' }), 'quest')).toMatch(/column 6: a Quest board has no poison/);
});

test.each(['race', 'quest'] as const)('an unplayable %s board names the cells that block it', (game) => {
  expect(read(withItems({ 17: 'OOOOOO' }), game)).toBe(
    'f:1: the board is not playable: the way to the exit is blocked at row 1 column 18, row 1 column 19, ' +
      'row 1 column 20, row 2 column 20, row 2 column 19 and row 2 column 18',
  );
});

test('a board file is decoded like any other', async () => {
  expect(
    await readBoard(write('board.txt', Buffer.from(`\ufeff${drawn('\t')}`, 'utf16le')), QUEST_BOARD),
  ).toEqual(BOARD);
  expect(await refusal(readBoard(path('gone.txt'), RACE_BOARD))).toBe(
    'gone.txt: cannot read the board file: no such file',
  );
});
