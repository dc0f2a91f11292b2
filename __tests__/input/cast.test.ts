import { existsSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { encode } from 'iconv-lite';
import { readCast } from '../../src/input/cast';
import { decode } from '../../src/input/decode';
import { MAX_FILE_BYTES } from '../../src/input/file';
import { scratchFolder } from './support';

const { path, write, refusal } = scratchFolder();
const hero = write('hero.txt', '24,7,2,1,Ada\n');
const TEXT = '1500,9,0,Flamingo, Sr.\r\n8,3,6,Hérisson d’Or\r\n';
const ENEMIES = [
  { name: 'Flamingo, Sr.', hp: 1500, atk: 9, def: 0 },
  { name: 'Hérisson d’Or', hp: 8, atk: 3, def: 6 },
];
const enemiesOf = async (file: string) => (await readCast(hero, file)).cast.enemies;
const onUnix = existsSync('/dev/zero') ? test : test.skip;

test('two files make a cast, with the enemies in file order', async () => {
  expect((await readCast(hero, write('enemies.txt', TEXT))).cast).toEqual({
    hero: { name: 'Ada', hp: 24, atk: 7, def: 2, med: 1 },
    enemies: ENEMIES,
  });
});

test.each([
  ['utf8', true],
  ['utf16le', true],
  ['utf16le', false],
  ['utf16be', true],
  ['utf16be', false],
  ['utf32le', true],
  ['utf32be', true],
  ['windows-1252', false],
])('%s is read (byte order mark: %s)', async (encoding, addBOM) => {
  expect(await enemiesOf(write('encoded.txt', encode(TEXT, encoding, { addBOM })))).toEqual(ENEMIES);
});

test.each([
  ['windows-1251', false],
  ['utf8', true],
  ['utf16be', true],
  ['utf32le', true],
])('a label names the encoding unless a mark does: %s', async (encoding, addBOM) => {
  expect(await decode(encode('7,4,1,Заяц', encoding, { addBOM }), 'windows-1251')).toBe('7,4,1,Заяц');
});

test.each(['unicode-text.txt', 'windows-1252.csv', 'wiki.md'])(
  'the export %s is read as it stands',
  async (name) => {
    expect(await enemiesOf(join(__dirname, '../fixtures/inputs', name))).toEqual(ENEMIES);
  },
);

test.each(['Cr\x01\x02\x07ab', `Crab${'\0'.repeat(40)}`])(
  'control characters in %j make no binary file',
  async (name) => {
    expect(await enemiesOf(write('controls.txt', `9,3,4,${name}\n\x1a`))).toMatchObject([{ name: 'Crab' }]);
  },
);

test('files that cannot be opened are named by what they were for', async () => {
  expect(await refusal(readCast(path('gone\x1b[2J.txt'), join(write('folder/file', ''), '..')))).toBe(
    'gone.txt: cannot read the hero file: no such file\nfolder: cannot read the enemies file: it is a directory',
  );
});

test.each([
  [/\.xlsx.*save it as CSV/, Buffer.from('PK\x03\x04\x14\0[Content_Types].xml')],
  [/\.xls\b/, Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  [/rich text/, Buffer.from('{\\rtf1 9,3,4,Crab}')],
  [/gzip/, gzipSync(TEXT)],
  [/binary file/, Buffer.from(Array.from({ length: 999 }, (_, index) => (index * 37) % 256))],
  [/binary file/, Buffer.alloc(100)],
])('a file that is not text is refused as %s', async (message, bytes) => {
  expect(await refusal(enemiesOf(write('other.csv', bytes)))).toMatch(message);
});

test('16 MiB are read, and a byte more is refused', async () => {
  const file = write('large.txt', '9,3,4,Crab\n#'.padEnd(MAX_FILE_BYTES, '.'));
  expect(await enemiesOf(file)).toHaveLength(1);
  truncateSync(file, MAX_FILE_BYTES + 1);
  expect(await refusal(enemiesOf(file))).toMatch(/^large.txt: .* limit of 16 MiB$/);
});

onUnix('an endless file is refused', async () => {
  expect(await refusal(enemiesOf('/dev/zero'))).toMatch(/limit of 16 MiB/);
});

test.each([
  ['without', '24,7,2,1,Ada', TEXT],
  ['with', 'Name,HP,ATK,DEF,MED\nAda,24,7,2,1', 'Name,HP,ATK,DEF\nCrab,9,3,4'],
])('swapped files %s headers are named as such', async (_, heroText, enemiesText) => {
  expect(await refusal(readCast(write('e.txt', enemiesText), write('h.txt', heroText)))).toBe(
    'e.txt: the files are swapped: this one holds enemies and h.txt holds a hero; give the hero file first',
  );
});

test('the ten problems are shared between the files', async () => {
  const reading = readCast(write('h', '0,1,1,1,Ada\n'.repeat(20)), write('e', '0,1,1,Crab\n'.repeat(20)));
  expect((await refusal(reading)).replace(/:.*\n?/g, '')).toBe('hhhhheeeee');
});
