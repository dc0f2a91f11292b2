import { playCode } from '../../src/app/play-code';
import { makeDailyCode, parseCode } from '../../src/engine/codes';
import { startDaily } from '../../src/engine/daily/start';
import { shareOf } from '../../src/engine/share';
import { playDaily, RESTORED } from '../server/support';
import { Browser, webHost } from '../server/web/support';
import { Desk } from '../storage/support';
import { wonderland } from '../support/command';
import { KEY, until, type Emulator } from '../support/emulator';
import { Seat } from '../support/seat';

const CODE = makeDailyCode('GD', '2026-03-01');
const RESULT = 'Wonderland Gauntlet 2026-03-01 █···· 100, streak 1';
const LINE = `${RESULT}, code ${CODE}`;

function clipboardOf(emulator: Emulator) {
  const copied: string[] = [];
  emulator.terminal.parser.registerOscHandler(52, (data) => {
    copied.push(data.replace(/(?<=;).*/, (text) => Buffer.from(text, 'base64').toString()));
    return true;
  });
  return copied;
}

test('c copies the line at the ending and in both menus, and it is kept for the exit', async () => {
  const seat = await Seat.open({ first: (front) => startDaily(front, 'gauntlet') });
  const copied = clipboardOf(seat);
  await seat.press(...(seat.session.ownSeat!.match.solution as any).bestPlan.join(''), 'f', 's');
  await seat.waitFor('Score 100');
  await seat.press(KEY.enter);
  await seat.waitFor(`Share: ${LINE}`);
  expect(seat.text).not.toContain('Everyone here');
  expect(seat.session.linesToShare).toEqual([LINE]);
  await seat.press('c', KEY.escape, 'c');
  await seat.choose('Gauntlet');
  await seat.press('c');
  expect(copied).toEqual(Array(3).fill(`c;${LINE}`));
});

test.each([
  LINE,
  `Share: ${RESULT},\n   http://arcade.example:8080/play/${CODE}`,
  `Intermediate, from wonderland01: ${LINE.toLowerCase()}. Beat that, ALICE2026XYZ!`,
])('the code is found in %j', (text) => expect(parseCode(text).code).toBe(CODE));

test.each([
  [RESULT, 'has no code in it'],
  [LINE.replace(/.$/, 'Z'), 'has a typo'],
])('%j is refused', (text, cause) => expect(() => parseCode(text)).toThrow(cause));

test("a descent's whole line gives that descent, in the menu and on the command line", async () => {
  const desk = await Desk.open();
  await playCode(desk, (await wonderland(['descent', '--json'])).json()[0].code);
  const ending = await desk.finish();
  const { line } = shareOf(desk.session, ending)!;
  expect(line).toMatch(/^Wonderland Descent, Alice Beginner \S{6,} 100, code \w{12}$/);
  const [start] = (await wonderland(['play', ...line.split(' '), '--json'])).json();
  expect(start.seed).toBe(ending.replay.seed);

  const seat = await Seat.open();
  await seat.choose('Play a code');
  await seat.press(`\x1b[200~${line}\x1b[201~`, KEY.enter);
  expect(seat.session.ownSeat!.match.record.seed).toBe(ending.replay.seed);
});

test('a server prints the line after the screen has closed, and gives a browser a link', async () => {
  const host = await webHost({ idleTimeout: 1_000_000 });
  const alice = await host.player('Alice');
  await playDaily(alice, 'Alice', 'gauntlet');
  await alice.press('q');
  await until(() => alice.raw.includes('Thank you'));
  expect(alice.raw.split(RESTORED).at(-1)).toContain(`${LINE}\r\nThank you`);

  const browser = new Browser(host);
  const linked = `${RESULT}, ${host.server.services.rooms.addresses.play(CODE).link}`;
  const tab = await browser.named('Bob');
  await playDaily({ host } as any, 'Bob', 'gauntlet');
  const offers = ({ messages }: typeof tab) => JSON.stringify(messages).includes(`"copies":"${linked}"`);
  await until(() => offers(tab));
  const plain = await browser.open('/?plain');
  await plain.press('gauntlet\n');
  await until(() => offers(plain));
});
