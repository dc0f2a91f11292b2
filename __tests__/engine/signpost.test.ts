import jsQR from 'jsqr';
import { signpostTo } from '../../src/engine/signpost';
import { WHITE } from '../../src/input/picture';
import { Classroom } from '../server/rooms/support';
import type { Emulator } from '../support/emulator';

const DOTS = 4;

/** Reads the screen as a camera would, at two square pixels to a cell. */
function scan(screen: Emulator) {
  const [width, height] = [screen.terminal.cols * DOTS, screen.terminal.rows * 2 * DOTS];
  const image = new Uint8ClampedArray(4 * width * height);
  for (let y = 0; y < height; y++)
    screen.cellsIn(Math.floor(y / (2 * DOTS))).forEach((cell, x) => {
      const inked = cell.getChars() === (y % (2 * DOTS) < DOTS ? '▀' : '▄');
      const start = 4 * (y * width + x * DOTS);
      if ((inked ? cell.getFgColor() : cell.getBgColor()) === WHITE) image.fill(255, start, start + 4 * DOTS);
    });
  return jsQR(image, width, height)?.data;
}

test.each([
  ['http://192.168.1.20:8080/BCDF', '192.168.1.20:8080/BCDF'],
  ['https://arcade.example/BCDF', 'arcade.example/BCDF'],
  ['https://arcade.example:8443/BCDF', 'https://arcade.example:8443/BCDF'],
])('%s is typed as %s', (link, address) => {
  expect(signpostTo(link).address).toBe(address);
});

test.each(['http://192.168.1.20:8080', 'https://arcade.mathematics.school.example'])(
  'at 80×24 a waiting room and its big screen show %s as a QR code and as text, beside the command',
  async (origin) => {
    const at = await Classroom.start();
    at.host.server.services.rooms.addresses.origin = origin;
    const ann = await at.open('Ann');
    const screen = await at.bigScreen();
    const address = `${origin.split('//')[1]}/${at.code}`;
    for (const each of [ann, screen]) {
      expect(scan(each)).toBe(`${origin}/${at.code}`);
      expect(each.text).toContain(`To join: ${each === screen ? ' ' : ''}${address}`);
      expect(each.text).toMatch(new RegExp(`or +ssh -t .* room ${at.code}`));
      expect(each.text).toContain('Ann');
    }
    await at.join('Bob');
    await at.begin(ann);
    await screen.sees('Round 1');
    expect(scan(screen)).toBeUndefined();
    expect(screen.lines[0]).toContain(address);
  },
);
