import Chance from 'chance';
import { KEY } from '../support/emulator';
import { Seat } from '../support/seat';
import { fixSeeds } from './seeds';
import { isMainMenu } from './tour';

const ACTIONS = 20_000;
const ACTIONS_A_ROUND = 125;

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

/** Each kind of screen by what only it shows, in any theme and character set. */
const SCREENS: Readonly<Record<string, RegExp>> = {
  'main menu': / Exit [^]*q exit$/,
  'saved games': /^ Continue/,
  'race setup': /Start the race/,
  campaigns: /Pick a campaign/,
  'quest setup': /New quest/,
  settings: /Reduced motion/,
  field: /Enter done +Esc cancel$/,
  dialog: /y yes/,
  help: /^ Help/,
  'top 5': /^ Top 5/,
  replays: /^ Replays/,
  race: /^ Race .*turn \d/,
  battle: /^ Battle .*fight \d/,
  quest: /^ (Daily )?quest .*turn \d/i,
  'quest fight': /skip the fight/,
  'quest reward': /pick a reward/,
  'race ending': /^ Race .*the end\n.* Result /,
  'battle ending': /^ Battle .*the end\n.* Result /,
  'quest ending': /Costliest choices/,
  'race replay': /^ Replay . Race/,
  'battle replay': /^ Replay . Battle/,
  'quest replay': /^ Replay . (Daily )?quest/i,
  notice: /[─-] Note [─-]/,
  'too small': /too small/,
};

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

async function act(seat: Seat, chance: Chance.Chance) {
  const { cols, rows } = seat.terminal;
  // Too small a window takes no keys and a huge one is slow, so neither is kept for long.
  const usual = cols >= 80 && rows >= 24 && cols * rows <= 120 * 40;
  if (chance.bool({ likelihood: usual ? 2 : 30 })) return seat.resize(...randomSize(chance));
  const weights = INPUTS.map(([weight]) => weight);
  await seat.press(chance.pickone([...chance.weighted([...INPUTS], weights)[1]]));
  await seat.wait(chance.weighted([0, 30, 200, 1500], [40, 30, 28, 2]));
}

async function returnToMainMenu(seat: Seat) {
  await seat.resize(80, 24);
  for (let presses = 0; presses < 8 && !isMainMenu(seat); presses++) await seat.press(KEY.escape);
  if (!isMainMenu(seat)) throw new Error(`Esc does not lead to the main menu from:\n${seat.text}`);
}

/** Left to itself, the monkey would stay near the top of the menu and never finish a quest. */
async function beginRound(seat: Seat, chance: Chance.Chance) {
  seat.visit.wishes = { auto: chance.bool() };
  // The odds take longer than all the rest.
  seat.visit.change({ showOdds: chance.bool({ likelihood: 15 }) });
  await seat.choose(
    chance.pickone(['Race', 'Battle', 'Quest', 'Quest', 'Top 5', 'Reset', 'Replays', 'Settings']),
  );
}

test('20,000 random keys and resizes visit every screen, break none, and never lose the main menu', async () => {
  const chance = new Chance(1865);
  fixSeeds('monkey');
  const unseen = new Map(Object.entries(SCREENS));
  let seat = await Seat.open();
  for (let action = 1; action <= ACTIONS; action++) {
    if (action % ACTIONS_A_ROUND === 1) await beginRound(seat, chance);
    // A seat rethrows whatever the arcade throws.
    await act(seat, chance);
    if (seat.manager.stopped) {
      expect(await seat.manager.done).toBe('exit');
      seat = await Seat.open({ saves: seat.saves, clock: seat.clock });
    }
    const text = unseen.size > 0 ? seat.text : '';
    for (const [screen, sign] of unseen) if (sign.test(text)) unseen.delete(screen);
    if (action % ACTIONS_A_ROUND === 0) await returnToMainMenu(seat);
    seat.raw = '';
  }
  await seat.leave();
  expect([...unseen.keys()]).toEqual([]);
}, 900_000);
