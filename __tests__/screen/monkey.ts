import { KEY, type Operated } from '../support/emulator';
import { isMainMenu } from './tour';

const INPUTS: readonly (readonly [weight: number, choices: readonly string[]])[] = [
  [25, [KEY.enter]],
  [20, [KEY.down, KEY.up, 'j', 'k']],
  [10, [KEY.left, KEY.right, '\t', '\x1b[Z', '\x1b[H', KEY.end, '\x1b[5~', '\x1b[6~', '\x1b[3~']],
  [8, [KEY.space]],
  [4, [KEY.escape]],
  [14, [...'abdhnprswy?+-']],
  [1, ['q']],
  [4, [...'05.Z{%\\', '猫', '👩‍🔧', '\u0301', KEY.backspace, '\x15', '\x0c', '\x1a', '\x00']],
  [1, ['\x1b[', '\x1bO', '\x1b[200~Mad\nHatter 🎩\x1b[201~', '\x1b[201~', 'March Hare\r', '\r\r\r', 'jjj\r']],
];

/** Under `npm run test:quick` a monkey stops as soon as it has seen every screen. */
export function mayStop(unseen: ReadonlyMap<string, unknown>) {
  return 'QUICK_RUN' in globalThis && unseen.size === 0;
}

function randomSize(chance: Chance.Chance): [columns: number, rows: number] {
  const between = (min: number, max: number) => chance.integer({ min, max });
  const sizes: [number, number][] = [
    [80, 24],
    [between(80, 120), between(24, 40)],
    [between(1, 300), between(1, 80)],
    [between(1, 5), between(1, 5)],
  ];
  return chance.weighted(sizes, [12, 4, 3, 1]);
}

export async function act(seat: Operated, chance: Chance.Chance) {
  const { cols, rows } = seat.terminal;
  // Too small a window takes no keys and a huge one is slow, so neither is kept for long.
  const usual = cols >= 80 && rows >= 24 && cols * rows <= 120 * 40;
  if (chance.bool({ likelihood: usual ? 2 : 30 })) return seat.resize(...randomSize(chance));
  const weights = INPUTS.map(([weight]) => weight);
  await seat.press(chance.pickone([...chance.weighted([...INPUTS], weights)[1]]));
  await seat.wait(chance.weighted([0, 30, 200, 1500], [40, 30, 28, 2]));
}

export async function returnToMainMenu(seat: Operated) {
  await seat.resize(80, 24);
  for (let presses = 0; presses < 8 && !isMainMenu(seat); presses++)
    await seat.press(
      /Leave (this game|room \w+)\?/.test(seat.text)
        ? 'y'
        : seat.shows('Save the changes?')
          ? 'n'
          : KEY.escape,
    );
  if (!isMainMenu(seat)) throw new Error(`Esc does not lead to the main menu from:\n${seat.text}`);
}
