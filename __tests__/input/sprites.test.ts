import { readCampaign } from '../../src/input/campaigns';
import { unpack, type Picture } from '../../src/input/picture';
import { decodePng } from '../../src/input/png';
import { block, PAINTS, pngOf } from '../games/common/arena/support';
import { scratchFolder } from './support';

const scratch = scratchFolder();
let folders = 0;

async function campaignWith(files: Record<string, string | Uint8Array>) {
  const folder = `campaign-${folders++}`;
  const all = { 'hero.txt': '20,6,3,1,Ann\n', 'enemies.txt': '9,4,1,Mad Hatter\n', ...files };
  for (const [name, contents] of Object.entries(all)) scratch.write(`${folder}/${name}`, contents);
  const { art, warnings } = await readCampaign(scratch.path(folder));
  return { art, warnings: warnings.map((warning) => warning.split(`${folder}/`).at(-1)) };
}

test.each(['Mad Hatter.png', 'mad-hatter.png', 'MAD_HATTER.PNG', 'madhatter.png'])(
  "%s is the Mad Hatter's sprite",
  async (file) => {
    const { art, warnings } = await campaignWith({ [file]: block('r'), 'backdrop.png': block('g') });
    expect(warnings).toEqual([]);
    expect(art!.sprites.map(({ name }) => name)).toEqual(['madhatter']);
    expect([...new Set(unpack(art!.sprites[0]).pixels)]).toEqual([PAINTS.r.number]);
    expect([...new Set(unpack(art!.backdrop!).pixels)]).toEqual([PAINTS.g.number]);
  },
);

test('a sprite for nobody gets a warning with the nearest name, and so does a second for one fighter', async () => {
  const { warnings } = await campaignWith({
    'hatter.png': block('r'),
    'Ann.png': block('r'),
    'ann.png': block('b'),
  });
  expect(warnings).toEqual([
    'ann.png: warning: "Ann.png" is used in its place',
    'hatter.png: warning: no fighter is named "hatter"; the nearest name is "Mad Hatter"',
  ]);
});

const damaged = block('r').fill(7, 45, 55);

test.each([
  ['the file is empty', Buffer.alloc(0)],
  ['it is not a PNG file', Buffer.from('a drawing')],
  ['it is a JPEG file, not a PNG; export it as PNG', Buffer.from([0xff, 0xd8, 0xff, 0xe0])],
  ['the PNG is cut short; export it again', block('r').subarray(0, 50)],
  ['the PNG is damaged; export it again', damaged],
  ['every pixel is transparent', block('.')],
  ['it has 1,025 by 2 pixels, and the limit is 1,024 by 1,024', pngOf(1025, 2, () => 'r')],
  ['it is larger than the limit of 2 MiB', Buffer.concat([block('r'), Buffer.alloc(2 ** 21)])],
])('the campaign plays without a picture of which it is said: %s', async (cause, bytes) => {
  const { art, warnings } = await campaignWith({ 'ann.png': bytes, 'mad hatter.png': block('b') });
  expect(warnings).toEqual([`ann.png: warning: cannot use the picture: ${cause}`]);
  expect(art!.sprites.map(({ name }) => name)).toEqual(['madhatter']);
});

test('a sprite that was exported at eight times its size is read as it was drawn', () => {
  const chequered = (times: number) =>
    pngOf(20 * times, 20 * times, (x, y) =>
      (Math.floor(x / times) + Math.floor(y / times)) % 2 ? 'r' : '.',
    );
  expect(decodePng(chequered(8))).toEqual(decodePng(chequered(1)));
  expect((decodePng(chequered(8)) as Picture).width).toBe(20);
});

test.each([
  ['white', 'w', 231],
  ['green', 'g', 46],
  ['magenta', 'm', 0],
] as const)(
  '%s paper around a sprite is transparent, and inside it only if magenta',
  async (_, paper, inside) => {
    const ring = pngOf(5, 5, (x, y) => (Math.max(Math.abs(x - 2), Math.abs(y - 2)) === 1 ? 'r' : paper));
    const { art } = await campaignWith({ 'ann.png': ring });
    expect([...unpack(art!.sprites[0]).pixels.subarray(10, 15)]).toEqual([0, 196, inside, 196, 0]);
  },
);

test('a small drawing on a large canvas keeps every pixel', async () => {
  const drawing = (x: number, y: number) => (x >= 24 || y >= 24 ? '.' : (x + y) % 2 ? 'r' : 'b');
  const { art } = await campaignWith({ 'ann.png': pngOf(256, 256, drawing) });
  expect(unpack(art!.sprites[0])).toEqual(decodePng(pngOf(24, 24, drawing)));
});
