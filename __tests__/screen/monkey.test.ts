import Chance from 'chance';
import { Seat } from '../support/seat';
import { act, mayStop, returnToMainMenu } from './monkey';

const ACTIONS = 20_000;
const ACTIONS_A_ROUND = 125;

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
  record: /^ Record/,
  'code form': /Type or paste/,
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
  workshop: /^ Workshop . /,
  notice: /[─-] Note [─-]/,
  'too small': /too small/,
};

/** Left to itself, the monkey would stay near the top of the menu and never finish a quest. */
async function beginRound(seat: Seat, chance: Chance.Chance) {
  seat.session.launch = { auto: chance.bool() };
  // The odds take longer than all the rest.
  seat.session.change({ showOdds: chance.bool({ likelihood: 15 }) });
  await seat.choose(
    chance.pickone([
      'Race',
      'Battle',
      'Quest',
      'Quest',
      'Play a code',
      'Record',
      'Top 5',
      'Reset',
      'Replays',
      'Workshop',
      'Settings',
    ]),
  );
}

test('20,000 random keys and resizes visit every screen, break none, and never lose the main menu', async () => {
  const chance = new Chance(1865);
  const unseen = new Map(Object.entries(SCREENS));
  let seat = await Seat.open();
  for (let action = 1; action <= ACTIONS; action++) {
    if (action % ACTIONS_A_ROUND === 1 && mayStop(unseen)) break;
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
