import fc from 'fast-check';
import { KeyQueue } from '../../../src/screen/key-queue';
import { ESCAPE_WAIT_MS, KeyReader, type Key } from '../../../src/screen/terminal/keys';
import { FakeClock } from '../../support/clock';
import { KEY } from '../../support/emulator';
import { Seat } from '../../support/seat';
import { modesOf } from '../modes';

function marked(text: string) {
  return `\x1b[200~${text}\x1b[201~`;
}

/** The keys in some reads, with `gapMs` between them. */
function keysIn(reads: readonly string[], gapMs = 0) {
  const clock = new FakeClock();
  const keys: Key[] = [];
  const reader = new KeyReader(clock, (key) => keys.push(key));
  for (const text of reads) {
    reader.read(text);
    clock.advance(gapMs);
  }
  clock.advance(60_000);
  return keys.map(({ name, text }) => (name === 'paste' ? `paste ${text}` : name));
}

async function inNameField() {
  const seat = await Seat.open();
  await seat.choose('Settings', 'Name');
  return seat;
}

test.each([['\r'], ['\n'], ['\r\n'], ['\r', '\n'], ['\x1bOM']].map((reads) => [reads]))(
  'Enter sent as %j is one action',
  async (reads) => {
    const seat = await Seat.open();
    await seat.moveTo('Race');
    await seat.press(...reads);
    expect(seat.selected).toBe('Start the race');
    await seat.leave();
  },
);

test.each([
  [['\x1b', '[B']],
  [['\x1b[', 'B']],
  [['\x1b', '[', 'B']],
  [['\x1b', 'O', 'B']],
  [['\x1b[1;', '5B']],
])('an arrow key split as %j is one move', async (reads) => {
  const seat = await Seat.open();
  await seat.choose('Settings');
  for (const text of reads) {
    seat.manager.input(text);
    await seat.wait(ESCAPE_WAIT_MS - 1);
  }
  await seat.wait(10_000);
  await seat.settle();
  expect(seat.selected).toBe('Theme');
  await seat.leave();
});

test('keys are the same wherever the input is cut', () => {
  const units = [
    KEY.up,
    '\x1bOB',
    '\x1b[5~',
    '\x1b[[A',
    '\x1b[I',
    '\x1b]11;rgb:0/0/0\x1b\\',
    '\x1bP>|q\x1b\\',
    '\x1b[M#qq',
    '\x1b[<0;9;9M',
    '\x1b[27u',
    '\r\n',
    'j',
    marked('a\x1b[Ab'),
  ];
  const property = fc.property(
    fc.array(fc.constantFrom(...units)),
    fc.integer({ min: 1, max: 3 }),
    (sent, size) => {
      const reads = sent.join('').match(new RegExp(`[^]{1,${size}}`, 'g')) ?? [];
      expect(keysIn(reads, 10)).toEqual(keysIn(sent, 10));
    },
  );
  fc.assert(property, { seed: 1 });
});

test.each([
  ['a lone Esc is Esc', ['\x1b'], ['escape']],
  ['two are two', ['\x1b\x1b'], ['escape', 'escape']],
  ['unknown sequences are nothing', ['\x1b[15~\x1b[<0;1;1m\x1b[?1;2c\x00'], []],
  ['Ctrl-C ends half a sequence', ['\x1b[[', '\x03'], ['ctrl-c']],
  ['Ctrl-C ends a paste that never closes', ['\x1b[200~Alice', '\x03'], ['ctrl-c']],
  ['a paste that never closes loses nothing', ['\x1b[200~Alice Liddell'], ['paste Alice Liddell']],
  ['a pasted Ctrl-C is text', [marked('a\x03b')], ['paste a\x03b']],
  ['Caps Lock changes no key', [...'JQ'], ['j', 'q']],
  ['nor does a Russian, Ukrainian or Greek layout', [...'олЙыіξ'], [...'jkqssj']],
  ['nor do full-width forms', [...'ｊＱ？＋１\u3000'], [...'jq?+1', 'space']],
  ['the keypad', [...'kmqpyM'].map((letter) => `\x1bO${letter}`), [...'+-109', 'enter']],
  [
    "kitty's codes",
    ['\x1b[27u\x1b[99;5u\x1b[13u\x1b[9;2u\x1b[106;65u\x1b[47:63;2u'],
    ['escape', 'ctrl-c', 'enter', 'shift-tab', 'j', '?'],
  ],
  [
    "kitty's keypad",
    ['\x1b[57400;129u\x1b[57413u\x1b[57414u\x1b[57420u\x1b[57426u'],
    ['1', '+', 'enter', 'down', 'delete'],
  ],
  [
    'Ctrl-C on a Russian layout, and as xterm numbers it',
    ['\x1b[1089;5u\x1b[27;5;99~'],
    ['ctrl-c', 'ctrl-c'],
  ],
  [
    'a release, a bare Shift and a number past Unicode are nothing',
    ['\x1b[113;1:3u\x1b[1;1:3A\x1b[57441;2u\x1b[9999999u\x1b[u'],
    [],
  ],
  [
    'Alt with a key is nothing',
    ['\x1b\x7f', '\x1bq', '\x1b\r', '\x1bй', '\x1b🐱', '\x1b[113;3u', '\x1b]'],
    [],
  ],
  ['Alt with an arrow is the arrow', ['\x1b\x1b[A', '\x1b[1;3B'], ['up', 'down']],
  ['Esc just before a key is Esc', ['\x1b', 'j'], ['escape', 'j']],
  ['Esc just before a click is Esc', ['\x1b\x1b[<0;1;1M'], ['escape', 'click']],
  ['colour replies are nothing', ['\x1b]11;rgb:1e1e/1e1e/2e2e\x07\x1b]10;rgb:ab/cd/ef\x1b\\j'], ['j']],
  [
    'other replies are nothing',
    ['\x1bP>|tmux 3.3a\x1b\\\x1b_Gi=1;OK\x1b\\\x1b[O\x1b[I\x1b[?1u\x1b[12;1R\x1b[?2026;2$yj'],
    ['j'],
  ],
  ['a long reply is nothing', ['\x1b]52;c;', 'cXVpdA=='.repeat(9000), 'qq\x1b', '\\j'], ['j']],
  ['a long list of abilities is nothing', ['\x1b[?64;1;2;6;9;15;16;17;18;21;22;28;', '29c'], []],
  ['a reply that breaks off loses no key', ['\x1b]11;rgb:', KEY.down], ['down']],
  [
    'old mouse reports are no letters',
    ['\x1b[M qq\x1b[M#qq\x1b[Maqq\x1b[M \ufffdq\x1b[32;81;81Mj'],
    ['click', 'wheel-down', 'j'],
  ],
])('%s', (_, reads, keys) => {
  expect(keysIn(reads)).toEqual(keys);
});

test('Alt with a key that also opens a reply does not swallow what is typed next', () => {
  expect(keysIn(['\x1bP', 'j', '\x1b_', 'k'], ESCAPE_WAIT_MS)).toEqual(['j', 'k']);
});

test('a field takes letters as they are typed, and Alt-Backspace does not close it', async () => {
  const seat = await inNameField();
  await seat.press(...'ОляＱ', '\x1bOq', '\x1b\x7f', KEY.enter);
  expect(seat.session.name).toBe('ОляＱ1');
  await seat.leave();
});

test('the real cursor stands at the caret of a field, and nowhere else', async () => {
  const seat = await inNameField();
  const cursor = () => {
    const { cursorX, cursorY } = seat.terminal.buffer.active;
    return modesOf(seat).cursorShown && [cursorX, cursorY];
  };
  await seat.press('a', '猫');
  const [x, y] = seat.find('a猫');
  expect(cursor()).toEqual([x + 3, y]);
  await seat.press(KEY.backspace, '\x0c');
  expect(cursor()).toEqual([x + 1, y]);
  await seat.resize(40, 10);
  expect(cursor()).toBe(false);
  await seat.resize(80, 24);
  await seat.manager.suspend();
  seat.manager.resume();
  await seat.settle();
  expect(cursor()).toEqual([x + 1, y]);
  await seat.press(KEY.enter);
  expect(cursor()).toBe(false);
  await seat.leave();
});

test('the short end of a long unmarked paste is no keys, but what is typed later is', () => {
  const long = 'off with her head '.repeat(60);
  expect(keysIn([long, 'q\r'], 5)).toEqual([`paste ${long}`, 'paste q']);
  expect(keysIn([long, 'q\r'], 500)).toEqual([`paste ${long}`, 'q', 'enter']);
});

test.each([
  ['a marked paste', [marked('Queen of Hearts\n')]],
  ['a marked paste in pieces', ['\x1b[20', '0~Queen of', ' Hearts\x1b[2', '01~']],
  ['a marked paste of several lines', [marked('Queen\r\nof\tHearts')]],
  ['an unmarked paste', ['Queen of Hearts']],
])('%s is text in a field', async (_, reads) => {
  const seat = await inNameField();
  await seat.press(...reads);
  expect(seat.text).toMatch(/Queen of Hearts[^]*Enter done/);
  await seat.press(KEY.enter);
  expect(seat.session.name).toBe('Queen of Hearts');
  await seat.leave();
});

test('a huge paste fills a field and no more', async () => {
  const seat = await inNameField();
  await seat.press(marked('Jabberwock'.repeat(100_000)), KEY.enter);
  expect(seat.session.name).toBe('Jabberwock'.repeat(5));
  await seat.leave();
});

describe('a held key', () => {
  const REPEAT_MS = 30;

  test('moves through a menu with one frame for all that came at once', async () => {
    const seat = await Seat.open();
    const items = seat.text.match(/^│ [>\d ] [A-Z]/gm)!.length;
    await seat.moveTo('Record');
    const write = jest.spyOn(seat, 'write');
    await seat.press(KEY.down.repeat(100 * items + 1));
    expect([seat.selected, write.mock.calls.length]).toEqual(['Top 5', 1]);
    await seat.leave();
  });

  test('throws no more once it is let go', async () => {
    const seat = await Seat.open({ seed: 'held' });
    await seat.choose('Race', 'Start');
    for (let repeats = 0; repeats < 40; repeats++) {
      await seat.press(KEY.space);
      await seat.wait(REPEAT_MS);
    }
    const throws = () => seat.text.match(/steps \d+/)![0];
    await seat.press('x');
    const atRelease = throws();
    await seat.wait(60_000);
    expect(atRelease).not.toBe('steps 0');
    expect([throws(), seat.shows('Space throws')]).toEqual([atRelease, true]);
    await seat.leave();
  });

  test('does not carry on through the end screen', async () => {
    const seat = await Seat.open({ seed: 'held', delay: 0 });
    await seat.choose('Race', 'Start');
    for (let repeats = 0; repeats < 200; repeats++) {
      await seat.press(KEY.enter);
      await seat.wait(REPEAT_MS);
    }
    expect(seat.text).toContain('Result');
    await seat.leave();
  });

  test.each([
    ['leaves no backlog behind slow work', 30, ['enter', 'down']],
    ['is not mistaken for a few quick presses', 3, ['enter', 'enter', 'enter', 'down']],
  ])('%s', async (_, presses, expected) => {
    const clock = new FakeClock();
    const handled: string[] = [];
    let finish = () => undefined as void;
    const slow = new Promise<void>((resolve) => (finish = resolve));
    const fail = jest.fn();
    const queue = new KeyQueue(clock, ({ name }) => (handled.push(name), slow), fail, jest.fn());
    for (const name of [...Array<string>(presses).fill('enter'), 'down']) {
      queue.add({ name });
      clock.advance(REPEAT_MS);
    }
    clock.advance(1000);
    finish();
    await new Promise(setImmediate);
    expect([handled, fail.mock.calls]).toEqual([expected, []]);
  });
});
