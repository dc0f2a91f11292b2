import Chance from 'chance';
import { mainMenu } from '../../src/app/main-menu';
import { GAMES } from '../../src/games';
import { EndingScreen } from '../../src/screen/screens/ending';
import type { MenuScreen } from '../../src/screen/screens/menu';
import { KEY } from '../support/emulator';
import { Seat } from '../support/seat';
import { everyScreen, EXHAUSTIVE, Monkey, returnToMainMenu, SERVER_SCREENS, topScreenOf } from './monkey';

const PASSES = EXHAUSTIVE ? 8 : 2;
const ACTIONS_A_ROUND = EXHAUSTIVE ? 45 : 6;

/** The start of a menu item's label, or something to do. No step reads the terminal, which is kept from drawing. */
type Step = string | ((seat: Seat) => Promise<unknown>);

afterEach(() => jest.restoreAllMocks());

function keys(...pressed: string[]): Step {
  return (seat) => seat.press(...pressed);
}

function playUntil(key: string, reached: (position: any) => boolean): Step {
  return async (seat) => {
    const { match } = seat.session.ownSeat!;
    // A game on other dice may end first. The first pass has a seed, and checks the screen that is reached.
    while (!reached(match.step.position) && !match.over)
      await (match.awaited.length > 0 ? seat.press(key) : seat.wait(100));
  };
}

const finish: Step = async (seat) => {
  const { match } = seat.session.ownSeat!;
  for (const index of match.seats.keys())
    if (!match.isAutomatic(index)) match.bus.emit('command', { type: 'auto', seat: index });
  await seat.settle();
  match.bus.emit('command', { type: 'skip' });
  do await seat.settle();
  while (!(topScreenOf(seat.manager) instanceof EndingScreen) && seat.clock.fireNext());
};

/** Best plans, until one of them wins. */
const clearFloor: Step = async (seat) => {
  const { match } = seat.session.ownSeat!;
  while (!match.over && match.step.position.floor === 1) {
    const choice = match.definition.autoChoice!(match.step.position, 0, match.solution);
    match.bus.emit('command', { type: 'choose', seat: 0, choice });
    await seat.settle();
    await seat.press('s');
  }
};

const RACE = ['Race', 'Start the race'];
const CAUCUS = ['Race', 'Caucus race', 'Start the race'];
const BATTLE = ['Battle', keys(KEY.enter)];
const QUEST = ['Quest', 'New quest'];
const GAUNTLET = ['Gauntlet', 'Beginner'];
const DESCENT = ['Descent', 'Alice'];
const FIRST_SHOWING = [...DESCENT, keys(KEY.enter, 'f', 'y')];
const SAVED_RACE = [...RACE, keys(KEY.space, KEY.escape)];
// Always the left die, so that the review has mistakes to list.
const POOR_QUEST = [...QUEST, playUntil(KEY.left + KEY.enter, ({ turns }) => turns > 5), finish];

/** Each kind of screen: what only it shows, in any theme and character set, and the way there from the main menu. */
const SCREENS: Readonly<Record<string, readonly [sign: RegExp, ...way: Step[]]>> = {
  'main menu': [/ Exit [^]*q exit$/],
  'saved games': [/^ Continue/, ...SAVED_RACE, ...SAVED_RACE, 'Continue'],
  'race setup': [/Start the race/, 'Race'],
  race: [/^ Race .*turn \d/, ...RACE],
  'race ending': [/^ Race .*the end\n.* Result /, ...RACE, finish],
  'race replay': [/^ Replay . Race/, ...RACE, finish, keys('w')],
  'caucus setup': [/Name 3/, 'Race', 'Caucus race'],
  caucus: [/^ Caucus race /, ...CAUCUS],
  'caucus ending': [/^ Caucus race .*the end\n.* Result /, ...CAUCUS, finish],
  'caucus replay': [/^ Replay . Caucus/, ...CAUCUS, finish, keys('w')],
  campaigns: [/Pick a campaign/, 'Battle'],
  battle: [/^ Battle .*fight \d/, ...BATTLE, keys(...'nnnn')],
  'battle ending': [/^ Battle .*the end\n.* Result /, ...BATTLE, finish],
  'battle replay': [/^ Replay . Battle/, ...BATTLE, finish, keys('w')],
  'quest setup': [/New quest/, 'Quest'],
  quest: [/^ Quest .*turn \d/, ...QUEST],
  'quest fight': [/skip the fight/, ...QUEST, playUntil(KEY.enter, ({ phase }) => phase === 'fight')],
  'quest reward': [/pick a reward/, ...QUEST, playUntil(KEY.enter, ({ phase }) => phase === 'reward')],
  'quest ending': [/Costliest choices/, ...POOR_QUEST],
  'quest replay': [/^ Replay . Quest/, ...POOR_QUEST, keys('w')],
  'gauntlet setup': [/Daily gauntlet/, 'Gauntlet'],
  gauntlet: [/take up to 3/, ...GAUNTLET],
  'gauntlet pinned plan': [/ Pinned /, ...GAUNTLET, keys('1', 'p', '2')],
  'help on traits': [/ Traits /, ...GAUNTLET, keys('?', KEY.down)],
  'gauntlet fight': [
    /fight 1 of/,
    ...GAUNTLET,
    keys('f', 'y'),
    playUntil('s', ({ phase }) => phase !== 'ready'),
  ],
  'hundred heroes': [/This plan wins/, ...GAUNTLET, keys('f', 'y', 's')],
  'gauntlet ending': [/^ Gauntlet .*the end\n.* Result /, ...GAUNTLET, finish],
  'daily ending': [/the end[^]*Next daily gauntlet/, 'Daily gauntlet', finish],
  'gauntlet replay': [/^ Replay . Gauntlet/, ...GAUNTLET, finish, keys('w')],
  'descent setup': [/White Knight +locked/, 'Descent'],
  descent: [/The way down/, ...DESCENT],
  'descent floor': [/take up to 3/, ...DESCENT, keys(KEY.enter)],
  'descent charms': [/Tab charm/, ...DESCENT, clearFloor, keys(KEY.enter, KEY.enter, KEY.enter)],
  'descent fight': [
    / plan [─-][^]*> [A-Z][^]*skip all/,
    ...FIRST_SHOWING,
    playUntil('s', ({ phase }) => phase !== 'ready'),
  ],
  'descent verdict': [/This plan wins/, ...FIRST_SHOWING, keys('s')],
  'descent ending': [/^ Descent .*the end\n.* Result /, ...DESCENT, finish],
  'descent replay': [/^ Replay . Descent/, ...DESCENT, finish, keys('w')],
  'code form': [/Type or paste/, 'Play a code'],
  record: [/^ Record/, 'Record'],
  'past days': [/^ Record . past days/, 'Record', keys(KEY.enter)],
  'top 5': [/^ Top 5/, 'Top 5'],
  replays: [/^ Replays/, 'Replays'],
  'workshop menu': [/New campaign/, 'Workshop'],
  workshop: [/^ Workshop . /, 'Workshop', keys(KEY.down, KEY.enter)],
  'workshop help': [/\[Workshop\]/, 'Workshop', keys(KEY.down, KEY.enter, '?')],
  help: [/^ Help/, keys('?')],
  settings: [/Reduced motion/, 'Settings'],
  field: [/Enter done +Esc cancel$/, 'Settings', 'Name'],
  dialog: [/y yes/, 'Reset top 5'],
  notice: [/[─-] Note [─-]/, 'Reset top 5', keys('y')],
  'too small': [/too small/, (seat) => seat.resize(60, 20)],
};

async function take(seat: Seat, step: Step) {
  if (typeof step !== 'string') return step(seat);
  const { items } = (topScreenOf(seat.manager) as MenuScreen).element.list;
  const index = items.findIndex(({ label }) => label.startsWith(step));
  if (index < 0) throw new Error(`No item "${step}" among ${items.map(({ label }) => label)}`);
  await seat.press(`\x1b[H${KEY.down.repeat(index)}${KEY.enter}`);
}

/** A link that is behind gets no frames. */
async function setBehind(seat: Seat, behind: boolean) {
  seat.behind = behind;
  if (!behind) seat.manager.drained();
  await (behind ? seat.press('\x0c') : seat.settle());
}

test('random keys, bursts, clicks and resizes visit every screen, break none, and never lose the main menu', async () => {
  const chance = new Chance(1865);
  const monkey = new Monkey(chance);
  let seat = await Seat.open();
  const comeBackIfGone = async () => {
    if (!seat.manager.stopped) return;
    expect(await seat.manager.done).toBe('exit');
    seat = await Seat.open({ saves: seat.saves, clock: seat.clock });
  };
  // A seat rethrows whatever the arcade throws.
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [screen, [sign, ...way]] of Object.entries(SCREENS)) {
      // One seed means one board to solve, and the odds take longer than all the rest.
      seat.session.launch = {
        delay: 0.1,
        seed: pass < 2 && /quest|gauntlet|heroes|descent/.test(screen) ? 'monkey' : undefined,
      };
      seat.session.change({ showOdds: chance.bool({ likelihood: EXHAUSTIVE ? 15 : 5 }) });
      // The ways count on animations, which an earlier round may have turned off.
      if (pass === 0) seat.session.change({ reducedMotion: false });
      await setBehind(seat, true);
      for (const step of way) await take(seat, step);
      // After the first pass, the burst comes before the screen's first frame.
      if (pass === 0) {
        await setBehind(seat, false);
        expect([screen, seat.text]).toEqual([screen, expect.stringMatching(sign)]);
      }
      await monkey.burst(seat);
      await setBehind(seat, false);
      await comeBackIfGone();
      for (let action = 0; action < ACTIONS_A_ROUND; action++) {
        await monkey.act(seat);
        await comeBackIfGone();
      }
      await returnToMainMenu(seat);
      seat.raw = '';
    }
  }
  const entered = [...Object.values(SCREENS).flat(), 'Exit'];
  const { items } = await mainMenu(seat.manager, GAMES).page();
  await seat.leave();
  expect(items.filter(({ label }) => !entered.includes(label))).toEqual([]);
  expect(
    everyScreen()
      .filter((name) => !monkey.visited.has(name))
      .sort(),
  ).toEqual(SERVER_SCREENS);
}, 900_000);
