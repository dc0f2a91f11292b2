import fs from 'node:fs';
import path from 'node:path';
import { Playback } from '../../src/engine/match/playback';
import { ScreenManager } from '../../src/screen/manager';
import type { Screen } from '../../src/screen/screen';
import { EndingScreen } from '../../src/screen/screens/ending';
import { GameScreen } from '../../src/screen/screens/game';
import { clickOn, KEY, type Operated } from '../support/emulator';
import { GAME_LIST } from '../support/games';
import { ROOT } from '../support/scratch';

export { EXHAUSTIVE } from '../support/exhaustive';

const ARROWS = [KEY.up, KEY.down, KEY.left, KEY.right];
/** kitty's code for Esc. A bare Esc before another key would be read as Alt. */
const ESCAPE_IN_BURST = '\x1b[27u';
const CLICK = 'click';

const INPUTS: readonly (readonly [weight: number, choices: readonly string[]])[] = [
  [25, [KEY.enter]],
  [20, [KEY.down, KEY.up, 'j', 'k']],
  [10, [KEY.left, KEY.right, '\t', '\x1b[Z', '\x1b[H', KEY.end, '\x1b[5~', '\x1b[6~', '\x1b[3~']],
  [8, [KEY.space]],
  [4, [KEY.escape]],
  [16, [...'abcdfhmnprstuwxy?+-']],
  [6, [...'123456789']],
  [6, [CLICK, CLICK, KEY.wheelUp, KEY.wheelDown]],
  [1, ['q']],
  [4, [...'05.Z{%\\', '猫', '👩‍🔧', '\u0301', KEY.backspace, '\x15', '\x0c', '\x1a', '\x00']],
  [1, ['\x1b[', '\x1bO', '\x1b[200~Mad\nHatter 🎩\x1b[201~', '\x1b[201~', 'March Hare\r', '\r\r\r', 'jjj\r']],
];

/** Those of `everyScreen` that only a server has. */
export const SERVER_SCREENS = ['DebriefScreen', 'RoomView', 'StandingsScreen'];

/** Read from the source and the list of games, so that a new screen or game fails the tests until a monkey gets to it. */
export function everyScreen() {
  const source = path.join(ROOT, 'src');
  const classes = fs
    .readdirSync(source, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => [
      ...fs
        .readFileSync(path.join(source, file), 'utf8')
        .matchAll(/class (\w+)[^{]*implements[^{]*\b(?:Screen|MenuView)\b/g),
    ]);
  const games = GAME_LIST.playable.flatMap(({ name }) => [name, `${name} ending`, `${name} replay`]);
  return [...classes.map(([, name]) => name), ...games];
}

export function topScreenOf(manager: ScreenManager): Screen | undefined {
  return (manager as any).stack.at(-1);
}

function namesOf(screen: Screen) {
  const names = [screen.constructor.name, screen.element.constructor.name];
  if (screen instanceof EndingScreen) names.push(`${(screen as any).match.record.game} ending`);
  if (screen instanceof GameScreen)
    names.push(screen.game.record.game + (screen.game instanceof Playback ? ' replay' : ''));
  return names;
}

/** Presses random keys, and notes which screens got them. A test that makes one must restore its mocks. */
export class Monkey {
  readonly visited = new Set<string>();
  private pressing = false;

  constructor(private readonly chance: Chance.Chance) {
    const manager = ScreenManager.prototype as any;
    const { handle } = manager;
    const note = (top: Screen | undefined) => {
      if (top && this.pressing) for (const name of namesOf(top)) this.visited.add(name);
    };
    jest.spyOn(manager, 'handle').mockImplementation(function (this: ScreenManager, press) {
      note(topScreenOf(this));
      return handle.call(this, press);
    });
  }

  /** Several keys in one packet. The arrow in front keeps them from being taken for a paste. */
  burst(seat: Operated) {
    const keys = this.chance.n(() => this.key(seat), this.chance.integer({ min: 1, max: 8 }));
    const rest = keys.map((key) => (key === KEY.escape ? ESCAPE_IN_BURST : key));
    return this.press(seat, this.chance.pickone(ARROWS) + rest.join(''));
  }

  /** A key, a burst or a resize. */
  async act(seat: Operated) {
    const { chance } = this;
    const { cols, rows } = seat.terminal;
    // Too small a window takes no keys and a huge one is slow, so neither is kept for long.
    const usual = cols >= 80 && rows >= 24 && cols * rows <= 120 * 40;
    if (chance.bool({ likelihood: usual ? 2 : 30 })) return seat.resize(...this.size());
    await (chance.bool({ likelihood: 40 }) ? this.burst(seat) : this.press(seat, this.key(seat)));
    await seat.wait(chance.weighted([0, 30, 200, 1500], [40, 30, 28, 2]));
  }

  private async press(seat: Operated, packet: string) {
    this.pressing = true;
    await seat.press(packet);
    this.pressing = false;
  }

  private key({ terminal }: Operated) {
    const { chance } = this;
    const weights = INPUTS.map(([weight]) => weight);
    const key = chance.pickone([...chance.weighted([...INPUTS], weights)[1]]);
    if (key !== CLICK) return key;
    return clickOn(chance.natural({ max: terminal.cols - 1 }), chance.natural({ max: terminal.rows - 1 }));
  }

  private size(): [columns: number, rows: number] {
    const between = (min: number, max: number) => this.chance.integer({ min, max });
    const sizes: [number, number][] = [
      [80, 24],
      [between(80, 120), between(24, 40)],
      [between(1, 300), between(1, 80)],
      [between(1, 5), between(1, 5)],
    ];
    return this.chance.weighted(sizes, [12, 4, 3, 1]);
  }
}

/** Esc alone would only close these questions. A room's second answer leaves it, for its owner too. */
const WAYS_OUT = [
  [/Leave this game\?/, 'y'],
  [/Leave room \w+\?/, '2'],
  [/Save the changes\?/, 'n'],
] as const;

/** A notice may cover the items. */
function isMainMenu(seat: Operated) {
  return seat.shows(/Wonderland Arcade[^]*q exit$/);
}

export async function returnToMainMenu(seat: Operated) {
  await seat.resize(80, 24);
  // Ends any half of an escape sequence, which would swallow a digit.
  await seat.press('\x00');
  // The last second of a room's countdown takes no keys, and lasts for ten presses of Esc.
  for (let presses = 0; presses < 24 && !isMainMenu(seat); presses++)
    await seat.press(WAYS_OUT.find(([question]) => seat.shows(question))?.[1] ?? KEY.escape);
  if (!isMainMenu(seat)) throw new Error(`Esc does not lead to the main menu from:\n${seat.text}`);
}
