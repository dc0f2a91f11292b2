import { rulesOf } from '../../src/engine/help';
import fs from 'node:fs';
import path from 'node:path';
import { afterWarnings } from '../../src/app/warnings';
import { capitalised } from '../../src/text/format';
import { inMenuOrder, loadApp } from '../../src/app/main-menu';
import { GAMES } from '../../src/games';
import { KEY } from '../support/emulator';
import { definitionOf } from '../support/games';
import { scratchFolder } from '../support/scratch';
import { Seat } from '../support/seat';

async function mainItems(seat: Seat) {
  const labels = [];
  await seat.press(KEY.home);
  do {
    labels.push(seat.selected);
    await seat.press('j');
  } while (seat.selected !== labels[0]);
  return labels;
}

async function finishBattle(seat: Seat) {
  await seat.choose('Battle', 'Down');
  await seat.press('s');
  await seat.waitFor('Result');
  await seat.press(KEY.escape);
}

test('the main menu has its items in order, and Continue only when a game waits', async () => {
  const seat = await Seat.open();
  const always = [
    'Daily gauntlet',
    ...inMenuOrder(GAMES).map(({ name }) => capitalised(name)),
    'Play a code',
    'Record',
    'Top 5',
    'Reset top 5',
    'Replays',
    'Workshop',
    'Settings',
    'Exit',
  ];
  expect(await mainItems(seat)).toEqual(always);
  await seat.choose('Race', 'Start');
  await seat.press(KEY.escape);
  expect(await mainItems(seat)).toEqual(always);
  await seat.choose('Race', 'Start');
  await seat.press(KEY.space, KEY.escape);
  expect(await mainItems(seat)).toEqual(['Continue', ...always]);
  await seat.press(KEY.up, KEY.enter);
  expect(await seat.manager.done).toBe('exit');
});

test('Reset asks first, and its default is no', async () => {
  const seat = await Seat.open();
  await finishBattle(seat);
  await seat.choose('Reset', 'No', 'Top 5');
  expect(seat.text).toMatch(/\[Down the Rabbit Hole\][^]*> 1 +Player 1/);
  await seat.press(KEY.escape);
  await seat.choose('Reset');
  expect(seat.selected).toBe('No, keep them');
  await seat.choose('Yes', 'Top 5');
  expect(seat.text).toContain('Nobody yet. Reach the exit');
});

test('every list has a tab, and an empty one says how to get on it', async () => {
  const seat = await Seat.open();
  await seat.choose('Top 5');
  const tabs = [];
  for (let tab = 0; tab < 10; tab++, await seat.press(KEY.right)) {
    tabs.push(/\[(.*)\]/.exec(seat.lines[1])![1]);
    expect(seat.text).toMatch(/Nobody yet\. (Reach|Play|Finish)/);
  }
  expect(tabs).toEqual(
    expect.arrayContaining([
      'Beginner',
      'Intermediate',
      'Advanced',
      "The Queen's Guard",
      'Quest',
      'Daily 03-01',
    ]),
  );
});

test('the help has all the rules and keys of each game within 80×24', async () => {
  const seat = await Seat.open();
  await seat.moveTo(capitalised(GAMES[0].name));
  await seat.press('?');
  for (const [game, { keys }] of (await loadApp(GAMES)).screens) {
    const words = seat.text.replace(/[│\s]+/g, ' ');
    for (const paragraph of rulesOf(definitionOf({ game }), false)) expect(words).toContain(paragraph);
    for (const { shown, label, help } of keys) expect(words).toContain(`${shown} ${help ?? label}`);
    await seat.press(KEY.right);
  }
});

test('settings apply at once and are remembered', async () => {
  const seat = await Seat.open();
  const paper = seat.cell(0, 0).getBgColor();
  await seat.choose('Settings', 'Theme');
  expect(seat.cell(0, 0).getBgColor()).not.toBe(paper);
  await seat.choose('ASCII');
  expect(seat.text).toMatch(/^[ -~\n]*$/);
  await seat.choose('Race delay');
  await seat.press(...'-1', KEY.enter);
  expect(seat.text).toContain('The delay must be a number');
  await seat.press(KEY.backspace, KEY.backspace, ...'2.5', KEY.enter);
  await seat.leave();

  const later = await Seat.open({ saves: seat.saves });
  await later.choose('Settings');
  expect(later.text).toMatch(/Theme +Light[^]*ASCII only +On[^]*Race delay +2.5 s/);
});

test("the picker offers the player's own campaigns, and says what is wrong with a broken one", async () => {
  const saves = scratchFolder();
  for (const [name, enemies] of [
    ['Mine', '3,1,0,Gnat'],
    ['Torn', '3,-1,0,Gnat'],
  ]) {
    const folder = path.join(saves, 'campaigns', name);
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'hero.txt'), '9,5,1,0,Me');
    fs.writeFileSync(path.join(folder, 'enemies.txt'), enemies);
  }
  const seat = await Seat.open({ saves });
  await seat.choose('Battle', 'Torn');
  expect(seat.text).toContain('enemies.txt:1: ATK must be a whole number from 0 to 1,000,000, not "-1"');
  await seat.choose('Mine');
  expect(seat.text).toContain('Me sets out against 1 enemy.');
});

test('a campaign that is repaired while the menu is open plays, with no note of its error', async () => {
  const folder = path.join(scratchFolder(), 'campaigns', 'Torn');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'hero.txt'), '9,5,1,0,Me');
  fs.writeFileSync(path.join(folder, 'enemies.tx'), '3,1,0,Gnat');
  const seat = await Seat.open({ saves: path.join(folder, '../..') });
  await seat.choose('Battle', 'Torn');
  expect(seat.text).toContain('no such file');
  fs.renameSync(path.join(folder, 'enemies.tx'), path.join(folder, 'enemies.txt'));
  await seat.press(KEY.enter);
  expect(seat.text).toContain('Me sets out against 1 enemy.');
  expect(seat.text).not.toContain('no such file');
});

test('warnings about the files wait to be read before the game starts', async () => {
  const warnings = [1, 2, 3, 4].map((line) => `/far/away/e.txt:${line}: warning: ${'odd '.repeat(60)}`);
  const seat = await Seat.open({
    first: async (front) => afterWarnings(front, warnings, () => front.home()),
  });
  expect(seat.text).toMatch(/│ e\.txt:3: odd[^]*1 more warning[^]*> Play[^]*Leave/);
  await seat.press(KEY.enter);
  expect(seat.text).toContain('Replays');
});

test('a replay steps forward and back, changes speed, and plays to the recorded end', async () => {
  const seat = await Seat.open();
  await finishBattle(seat);
  await seat.choose('Top 5');
  await seat.press(KEY.enter, KEY.space);
  expect(seat.lines[0]).toMatch(/Replay · Battle.*PAUSED/);
  const frames = [];
  for (let step = 0; step < 6; step++) {
    await seat.press(KEY.right, 'x');
    frames.push(seat.text);
  }
  expect(new Set(frames).size).toBe(6);
  for (const frame of frames.reverse()) {
    expect(seat.text).toBe(frame);
    await seat.press(KEY.left);
  }
  await seat.press(KEY.space, '+');
  expect(seat.lines[0]).toContain('delay 0.75 s');
  await seat.waitFor(/the end\n[^]*Alice (wins|loses)/);
  await seat.press(KEY.escape, KEY.escape);
  await seat.choose('Replays');
  await seat.press(KEY.enter);
  expect(seat.lines[0]).toContain('Replay · Battle · Down the Rabbit Hole');
});

test.each(['Race', 'Battle', 'Quest', 'Gauntlet'])(
  "? on %s and in its menu opens that game's help",
  async (game) => {
    const seat = await Seat.open();
    await seat.moveTo(game);
    await seat.press('?');
    expect(seat.text).toContain(`[${game}]`);
    await seat.press(KEY.escape, KEY.enter, '?');
    expect(seat.text).toContain(`[${game}]`);
    await seat.leave();
  },
);
