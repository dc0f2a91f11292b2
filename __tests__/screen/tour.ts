import fs from 'node:fs';
import path from 'node:path';
import { startGame } from '../../src/engine/launch';
import { descentOn, SURE } from '../games/descent/support';
import { KEY, type Emulator } from '../support/emulator';
import { fixDice } from '../support/fixed-dice';
import { scratchFolder } from '../support/scratch';
import { Seat, type SeatOptions } from '../support/seat';

export interface Shape {
  /** The title of a frame that covers others. */
  readonly overlay?: string;
  /** Whether it is one question, whose text stays small in a big window. */
  readonly compact?: boolean;
  /** Whether it is a picture and a few words, with no frame. */
  readonly frameless?: boolean;
}

export interface Stop extends Shape {
  readonly screen: string;
  /** Leads here from the stop before. */
  go(seat: Seat): Promise<unknown>;
  /** Tells that the screen has been reached, in any character set. */
  readonly shows: string | RegExp;
}

const { enter, escape, space, right } = KEY;

function keys(...pressed: string[]) {
  return (seat: Seat) => seat.press(...pressed);
}

async function playUntil(seat: Seat, key: string, wanted: RegExp) {
  for (let presses = 0; !seat.shows(wanted); presses++) {
    if (presses > 1000) throw new Error(`Never came to ${wanted} on:\n${seat.text}`);
    await seat.press(key);
    if (!seat.shows(wanted)) await seat.wait(150);
  }
}

/** With no delay, as the frames of a whole quest would take as long as the rest of the tour. */
function finishQuest(seat: Seat) {
  seat.session.ownSeat!.match.delay = 0;
  return playUntil(seat, enter, /Result/);
}

/** On floors whose every plan has a known end. */
async function startDescent(seat: Seat) {
  await startGame(seat.manager, descentOn(SURE, 'advanced', seat.session.name));
  await seat.settle();
}

export function isMainMenu(seat: Emulator) {
  return seat.shows(/ Settings /) && seat.shows(/ Exit /) && seat.shows(/q exit$/);
}

/** Goes back to the main menu, and from there chooses items. */
function fromMainMenu(...labels: string[]) {
  return async (seat: Seat) => {
    for (let presses = 0; presses < 6 && !isMainMenu(seat); presses++) await seat.press(escape);
    await seat.choose(...labels);
  };
}

/** Every screen of the arcade, in an order in which a player can reach them. A new screen needs a line here. */
export const STOPS: readonly Stop[] = [
  { screen: 'main menu', go: fromMainMenu(), shows: '> Daily' },
  { screen: 'race help', go: (seat) => seat.moveTo('Race').then(() => seat.press('?')), shows: '[Race]' },
  { screen: 'battle help', go: keys(right), shows: '[Battle]' },
  { screen: 'quest help', go: keys(right), shows: '[Quest]' },
  { screen: 'gauntlet help', go: keys(right), shows: '[Gauntlet]' },
  { screen: 'help on traits', go: keys(KEY.down), shows: 'whatever its prize' },
  { screen: 'help on figures', go: keys(KEY.down), shows: 'meet that foe' },
  { screen: 'descent help', go: keys(right), shows: '[Descent]' },
  { screen: 'empty top 5', go: fromMainMenu('Top 5'), shows: 'list 1 of' },
  { screen: 'code form', go: fromMainMenu('Play a code'), shows: 'Type or paste', compact: true },
  { screen: 'settings', go: fromMainMenu('Settings'), shows: 'Reduced motion' },
  { screen: 'name field', go: keys(enter), shows: 'Esc cancel' },
  { screen: 'race setup', go: fromMainMenu('Race'), shows: 'Start the race' },
  { screen: 'race', go: keys(enter), shows: 'Space throws' },
  { screen: 'race under way', go: (seat) => seat.press('a').then(() => seat.wait(5000)), shows: 'stop auto' },
  { screen: 'main menu with a save', go: fromMainMenu(), shows: '> Continue' },
  { screen: 'race ending', go: keys(enter, 's'), shows: 'Result' },
  { screen: 'race replay', go: keys('w', space, right, right), shows: /Replay . Race/ },
  { screen: 'caucus setup', go: fromMainMenu('Race', 'Caucus race'), shows: 'Name 3' },
  { screen: 'caucus', go: keys(enter, space), shows: 'Turn 1:' },
  { screen: 'caucus help', go: keys('?'), shows: '[Caucus]' },
  { screen: 'caucus ending', go: keys(escape, 's'), shows: 'Places' },
  { screen: 'campaigns', go: fromMainMenu('Battle'), shows: /Guests +\d+%/ },
  { screen: 'battle welcome', go: (seat) => seat.choose('Guests'), shows: 'Welcome to the battle' },
  { screen: 'battle status', go: keys('n'), shows: 'in fighting order' },
  { screen: 'battle fight', go: keys('n', 'n', 'n'), shows: / Enemies / },
  { screen: 'battle reward', go: (seat) => playUntil(seat, 'n', / Reward /), shows: ' Reward ' },
  { screen: 'battle ending', go: keys('s'), shows: 'Result' },
  { screen: 'battle replay', go: keys('w', space, right, right, right), shows: /Replay . Battle/ },
  { screen: 'quest setup', go: fromMainMenu('Quest'), shows: 'Daily quest' },
  { screen: 'quest', go: keys(enter), shows: '> Move' },
  { screen: 'hint dialog', go: keys('h'), shows: 'Take a hint?', overlay: 'Take a hint?' },
  { screen: 'quest hint', go: keys('y'), shows: 'Hint:' },
  { screen: 'quest fight', go: (seat) => playUntil(seat, enter, /skip the fight/), shows: / (hits|misses)/ },
  { screen: 'quest reward', go: (seat) => playUntil(seat, enter, /take it/), shows: 'Beats Queen' },
  { screen: 'quest ending', go: finishQuest, shows: 'Costliest choices' },
  { screen: 'quest replay', go: keys('w', space, right, right), shows: /Replay . Quest/ },
  { screen: 'daily gauntlet', go: fromMainMenu('Daily gauntlet'), shows: 'take up to 4' },
  { screen: 'daily ending', go: keys('f', 'y', 's', 'x', 'y'), shows: 'Share: Wonderland' },
  { screen: 'gauntlet menu', go: fromMainMenu('Gauntlet'), shows: 'Daily gauntlet' },
  { screen: 'gauntlet campaigns', go: (seat) => seat.choose('Campaign'), shows: /Guests +1 guard/ },
  { screen: 'gauntlet from a campaign', go: (seat) => seat.choose('Guests'), shows: 'take up to 1' },
  { screen: 'gauntlet with no try', go: keys('x', 'y'), shows: 'without a try' },
  { screen: 'gauntlet', go: fromMainMenu('Gauntlet', 'Advanced'), shows: 'take up to 5' },
  { screen: 'gauntlet plan', go: keys('1', '2', '3', '4', '5'), shows: 'fought 5th' },
  { screen: 'gauntlet pinned plan', go: keys('p', KEY.left, 'p', KEY.right), shows: 'Pinned' },
  { screen: 'gauntlet fight', go: keys('f', 'y'), shows: 'fight 1 of 6' },
  { screen: 'hundred heroes', go: keys('s'), shows: 'plan the next try' },
  { screen: 'gauntlet ending', go: keys('x', 'y'), shows: 'A best plan' },
  { screen: 'gauntlet replay', go: keys('w', space, right, right), shows: /Replay . Gauntlet/ },
  { screen: 'descent menu', go: fromMainMenu('Descent'), shows: 'locked: ' },
  { screen: 'way down', go: startDescent, shows: 'The way down' },
  { screen: 'first floor', go: keys(enter, '1'), shows: 'fought 1st' },
  { screen: 'stakes', go: keys('f'), shows: 'exact chance is 100%', frameless: true },
  { screen: 'floor cleared', go: keys('s'), shows: 'go down', frameless: true },
  { screen: 'fall', go: keys(enter), shows: 'Down to', frameless: true },
  { screen: 'charm cards', go: keys(enter, enter, '\t', '3'), shows: '> The golden key' },
  { screen: 'life lost', go: keys('f', 'y', 's'), shows: 'plan again' },
  { screen: 'last life', go: keys(enter, 'f', 'y'), shows: 'LAST LIFE: chance' },
  { screen: 'descent ending', go: keys('s', enter), shows: 'First plan' },
  { screen: 'descent replay', go: keys('w', space, right, right), shows: /Replay . Descent/ },
  { screen: 'top 5', go: fromMainMenu('Top 5'), shows: / > 1 / },
  { screen: 'record', go: fromMainMenu('Record'), shows: '[Overview]' },
  { screen: 'past days', go: keys(enter), shows: 'A game now is unranked' },
  { screen: 'record of a game', go: keys(escape, right), shows: ' over time' },
  { screen: 'list of all games', go: keys(KEY.left, KEY.left), shows: 'Game 1 of' },
  { screen: 'foes beaten', go: keys(KEY.left), shows: 'Foes beaten: 2 of' },
  { screen: 'charms that have won', go: keys(enter), shows: 'Charms that have won' },
  { screen: 'replays', go: fromMainMenu('Replays'), shows: 'Finished' },
  { screen: 'workshop menu', go: fromMainMenu('Workshop'), shows: 'New campaign' },
  { screen: 'workshop', go: (seat) => seat.choose('Guests'), shows: /Battle wins[^]*\d%/ },
  { screen: 'workshop help', go: keys('?'), shows: '[Workshop]' },
  { screen: 'workshop cell', go: keys(escape, KEY.left, enter), shows: 'Esc cancel' },
  { screen: 'tuning question', go: keys(escape, 't'), shows: '> Chance to win', overlay: 'Tune' },
  { screen: 'reset dialog', go: fromMainMenu('Reset'), shows: 'Reset the top 5?', overlay: 'Reset the' },
  { screen: 'notice', go: keys('y'), shows: 'empty again', overlay: 'Note' },
];

/** A campaign in which every fighter has the name too. */
function addCampaign(saves: string, name: string) {
  const folder = path.join(saves, 'campaigns', 'guests');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'about.txt'), 'Guests\nThey all answer to one name.\n');
  fs.writeFileSync(path.join(folder, 'hero.txt'), `40,6,3,1,${name}\n`);
  fs.writeFileSync(path.join(folder, 'enemies.txt'), `20,5,2,${name}\n16,4,1,${name}\n`);
}

/** Walks through all screens, and calls `look` at each. */
export async function tour(options: SeatOptions, look: (seat: Seat, stop: Stop) => unknown) {
  const { saves = scratchFolder(), name = 'Alice' } = options;
  addCampaign(saves, name);
  // Only a quest in which a monster is beaten comes to the choice of a reward.
  fixDice('tour');
  const seat = await Seat.open({ ...options, saves, name });
  for (const stop of STOPS) {
    try {
      await stop.go(seat);
      await seat.waitFor(stop.shows);
      await look(seat, stop);
    } catch (error) {
      (error as Error).message = `At "${stop.screen}": ${(error as Error).message}\n${seat.text}`;
      throw error;
    }
  }
  await seat.leave();
  return seat;
}
