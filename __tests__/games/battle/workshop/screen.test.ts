import fs from 'node:fs';
import path from 'node:path';
import { percent } from '../../../../src/text/format';
import { wonderland } from '../../../support/command';
import { KEY } from '../../../support/emulator';
import { ROOT, scratchFolder } from '../../../support/scratch';
import { Seat } from '../../../support/seat';

const { enter, escape, up, down, left, right } = KEY;
const ENEMIES = '30,8,3,Crab\n9,4,1,Duck\n';

async function editing(enemies = ENEMIES) {
  const saves = scratchFolder();
  const folder = path.join(saves, 'campaigns', 'Pool');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'hero.txt'), '20,6,3,1,Ada\n');
  fs.writeFileSync(path.join(folder, 'enemies.txt'), enemies);
  const seat = await Seat.open({ saves });
  await seat.choose('Workshop', 'Pool');
  const stored = (name = 'Pool') =>
    fs.readFileSync(path.join(saves, 'campaigns', name, 'enemies.txt'), 'utf8');
  return { seat, folder, stored };
}

async function oddsOf(folder: string) {
  return (await wonderland(['odds', 'battle', folder, '--json'])).json()[0];
}

/** The table's rows, without their bars. */
function rowsOf(seat: Seat) {
  return seat.lines
    .filter((line) => /░|▇ +\d+\.\d%/.test(line) && !line.includes('Gauntlet:'))
    .map((line) =>
      line
        .replace(/[│>▇░·]|(← )?wall/g, '')
        .trim()
        .replace(/ +/g, ' '),
    );
}

const proseOn = (seat: Seat) => seat.text.replace(/[│\s]+/g, ' ');

test('a campaign is made, edited, tuned, saved and opened again', async () => {
  const seat = await Seat.open();
  await seat.choose('Workshop', 'New campaign');
  await seat.press(...'Croquet', enter);
  const [before] = rowsOf(seat);
  await seat.press(
    '+',
    '+',
    down,
    'a',
    ...'Flamingo',
    enter,
    right,
    ...'17',
    enter,
    right,
    enter,
    up,
    up,
    enter,
  );
  expect(rowsOf(seat)[0]).not.toBe(before);
  await seat.press('[', down, down, 'd');
  expect(rowsOf(seat).map((row) => row.replace(/ \S+%$/, ''))).toEqual([
    'Alice 24 6 3 1 2',
    '2 Flamingo 17 6 1 shield',
    '1 Dormouse 8 4 1 sword',
    'Jabberwock 28 10 4 the boss',
  ]);
  await seat.press('t', ...'35', enter);
  await seat.waitFor(/Tuned from .* to 3\d\.\d%/);
  await seat.press('s');
  expect(seat.lines[0]).toMatch(/Croquet +saved$/);
  await seat.press(up);
  const table = rowsOf(seat);
  await seat.leave();

  const { win, beats } = await oddsOf(path.join(seat.saves, 'campaigns', 'Croquet'));
  expect(Math.abs(win - 0.35)).toBeLessThanOrEqual(0.02);
  expect(table.map((row) => row.split(' ').at(-1))).toEqual(
    [win, ...beats].map((chance) => percent(chance, 1)),
  );
  const again = await Seat.open({ saves: seat.saves });
  await again.choose('Workshop', 'Croquet');
  expect(rowsOf(again)).toEqual(table);
});

test('every change can be undone and redone, and a bad number is refused', async () => {
  const { seat } = await editing();
  const first = rowsOf(seat);
  await seat.press(down, '0', enter);
  expect(seat.text).toContain('HP must be a whole number from 1 to 1,000,000');
  await seat.press(escape, '-', ']', 'd');
  const last = rowsOf(seat);
  expect(last).toHaveLength(2);
  await seat.press('u', 'u', 'u', 'u');
  expect([rowsOf(seat), seat.shows('not saved')]).toEqual([first, false]);
  await seat.press('r', 'r', 'r');
  expect(rowsOf(seat)).toEqual(last);
});

test('the odds follow a number while it is typed, and Esc takes it back', async () => {
  const { seat } = await editing();
  const first = rowsOf(seat);
  await seat.press('1');
  expect(rowsOf(seat)[0]).toMatch(/ <0\.1%$/);
  await seat.press(escape);
  expect(rowsOf(seat)).toEqual(first);
});

test('clicks pick a cell, and a value from the chart', async () => {
  const { seat, stored } = await editing();
  await seat.click(/30(?= +8)/, /36(?= +│)/, 's save');
  expect(stored()).toBe('36,8,3,Crab\n9,4,1,Duck\n');
});

test('a campaign is edited with the mouse alone', async () => {
  const { seat, stored } = await editing();
  await seat.click(
    />99\.9%/,
    /\+(?=\/-)/,
    /\](?= move)/,
    'a add',
    'Enter done',
    'd remove',
    'u undo',
    's save',
  );
  expect(stored()).toBe('10,4,1,New enemy\n10,4,1,Duck\n30,8,3,Crab\n');
  expect(seat.text).toMatch(/│ Saved in .* │/);
});

test('a sprite that is drawn meanwhile is used by the fighter who takes its name', async () => {
  const { seat, folder } = await editing();
  fs.copyFileSync(
    path.join(ROOT, 'assets/campaigns/2-a-mad-tea-party/mad-hatter.png'),
    path.join(folder, 'lory.png'),
  );
  await seat.press(down, left, enter, ...'Lory', enter, 'w');
  expect(seat.session.ownSeat!.match.record.setup).toMatchObject({ art: { sprites: [{ name: 'lory' }] } });
});

test('prizes are edited and kept', async () => {
  const { seat, stored } = await editing('Name;HP;ATK;DEF;Prize\nCrab;30;8;3;teapot\nDuck;9;4;1;sword\n');
  await seat.press(down, right, right, right, '+', 's');
  expect(stored()).toBe('HP,ATK,DEF,Prize,Name\n30,8,3,teapot,Crab\n9,4,1,shield,Duck\n');
});

test.each([
  [`# boss first\n${ENEMIES}`, 'has comments'],
  [`The Pool\n${ENEMIES}`, 'has comments'],
  ['Name,HP,ATK,DEF,Notes\nCrab,30,8,3,big\nDuck,9,4,1,', 'has other columns'],
  ['Name,HP,ATK,DEF,\nCrab,30,8,3,big\nDuck,9,4,1,', 'has other columns'],
])('%j is never overwritten: a copy is offered', async (text, why) => {
  const { seat, stored } = await editing(text);
  await seat.press(down, '+', 's');
  expect(seat.text.replace(/[│\s]+/g, ' ')).toContain(why);
  await seat.press(...'Pool', enter);
  expect(seat.text).toContain('of that name already');
  await seat.press(...' 2', enter, '+', 's');
  expect([stored(), stored('Pool 2')]).toEqual([text, '30,8,3,Crab\n11,4,1,Duck\n']);
});

test('a change by another program is not overwritten', async () => {
  const { seat, folder, stored } = await editing();
  fs.writeFileSync(path.join(folder, 'enemies.txt'), '5,5,5,Lory\n');
  await seat.press(down, '+', 's', enter);
  expect([stored(), stored('Pool (copy)')]).toEqual(['5,5,5,Lory\n', '30,8,3,Crab\n10,4,1,Duck\n']);
});

test('a bundled campaign is saved as a copy, with its art, which the Battle menu offers', async () => {
  const bundled = path.join(ROOT, 'assets/campaigns/2-a-mad-tea-party');
  const seat = await Seat.open();
  await seat.choose('Workshop', 'A Mad Tea Party');
  await seat.press('+', escape, 'y', enter, escape);
  const copy = path.join(seat.saves, 'campaigns', 'A Mad Tea Party (copy)');
  expect(fs.readdirSync(copy)).toEqual(fs.readdirSync(bundled));
  const heroes = [bundled, copy].map((folder) => fs.readFileSync(path.join(folder, 'hero.txt'), 'utf8'));
  expect(heroes).toEqual(['20,7,3,1,White Rabbit\n', '21,7,3,1,White Rabbit\n']);
  await seat.choose('Battle');
  expect(seat.text).toContain('A Mad Tea Party (copy)');
});

test('changes are given up only when asked, and Ctrl-C keeps them aside', async () => {
  const { seat, stored } = await editing();
  await seat.press(down, '+', escape, 'n');
  await seat.choose('Pool');
  await seat.press(down, '-', KEY.ctrlC);
  await seat.leave();
  expect(fs.readdirSync(path.join(seat.saves, 'campaigns'))).toEqual(['Pool', 'Pool (unsaved)']);
  expect([stored(), stored('Pool (unsaved)')]).toEqual([ENEMIES, '30,8,3,Crab\n8,4,1,Duck\n']);
});

test('a trial plays the unsaved draft unranked, returns to it, and leaves nothing to continue', async () => {
  const { seat } = await editing();
  await seat.press(...'77', enter, 'w', 's');
  await seat.waitFor('Unranked: a trial');
  await seat.press('r');
  expect(seat.session.ownSeat!.match).toMatchObject({
    unranked: 'trial',
    record: { setup: { cast: { hero: { hp: 77 } } } },
  });
  await seat.press(escape);
  expect(rowsOf(seat)[0]).toMatch(/^Ada 77 /);
  expect(await seat.session.store.saves.ids()).toEqual([]);
});

const TO_PRIZE = [right, right, right];
const TO_TRAIT = [left, left];
const TO_LIMIT = TO_TRAIT;

test('a Gauntlet is played with the numbers, prizes, traits and limit that the table shows', async () => {
  const { seat } = await editing('HP,ATK,DEF,Trait,Name\n30,8,3,twin,Crab\n9,4,1,,Duck\n6,3,1,Thief,Lory\n');
  await seat.press(...TO_LIMIT, '-', down, ']', left, '+', right, up, enter, ...'gh', enter);
  expect(rowsOf(seat).map((row) => row.replace(/ \S+%$/, ''))).toEqual([
    'Ada 20 6 3 1 1',
    '2 Duck 9 4 1 shield ghostly',
    '1 Lory 6 3 1 shield thief',
    'Crab 30 8 3 the boss twin',
  ]);
  await seat.press('g');
  expect(seat.session.ownSeat!.match).toMatchObject({
    unranked: 'trial',
    record: {
      setup: {
        puzzle: {
          limit: 1,
          boss: { name: 'Crab', trait: 'twin' },
          guards: [
            { name: 'Lory', prize: 'shield', trait: 'thief' },
            { name: 'Duck', prize: 'shield', trait: 'ghostly' },
          ],
        },
      },
    },
  });
  await seat.press(escape);
  expect(seat.lines[0]).toMatch(/Workshop · Pool +not saved/);
});

test("the Gauntlet's best follows a change, and is what odds gives for the saved folder", async () => {
  const { seat, folder } = await editing('60,9,3,Crab\n9,4,1,Duck\n6,3,1,Lory\n');
  const shown = async () => {
    await seat.press('s');
    const { best, plan } = (await wonderland(['odds', 'gauntlet', folder, '--json'])).json()[0];
    await seat.waitFor(new RegExp(`Gauntlet: best plan ${plan.join(' ')} [ ▇░]+${percent(best, 1)}`));
    return best;
  };
  const usual = await shown();
  await seat.press(...TO_LIMIT, '1', enter);
  const limited = await shown();
  await seat.press(up, '+');
  expect([limited < usual, (await shown()) < limited]).toEqual([true, true]);
  expect(seat.text).toMatch(/A simple rule solves it: "[\w ]+ first" scores 100\./);
});

test('guards without a prize are named, in the table and on trying to play', async () => {
  const { seat } = await editing(`HP,ATK,DEF,Prize,Name\n30,8,3,,Crab\n${'6,3,1,sword,Lory\n'.repeat(2)}`);
  await seat.press(down, ...TO_PRIZE, enter, ...'none', enter);
  await seat.waitFor('Gauntlet: Guard 2 needs a prize: sword, shield or medicine.');
  await seat.press('g');
  expect(seat.session.ownSeat).toBeUndefined();
});

test('an unknown trait is told with its line and the nearest name, and is kept until it is mended', async () => {
  const { seat, stored } = await editing('HP,ATK,DEF,Trait,Name\n30,8,3,,Crab\n9,4,1,gostly,Duck\n');
  expect(proseOn(seat)).toMatch(/enemies.txt:3: "gostly" is no Trait for "Duck"; the nearest is ghostly/);
  await seat.waitFor('"gostly" is no trait for guard 1; the nearest is ghostly.');
  await seat.press(down, '+', 's');
  expect(stored()).toContain('10,4,1,gostly,Duck');
  await seat.press(...TO_TRAIT, enter, ...'th', enter);
  expect(proseOn(seat)).toContain('That could be thief or thirsty.');
});

test("another game's Trait column is saved in place, beside our own, and follows its rows", async () => {
  const { seat, folder, stored } = await editing(
    'Name;HP;ATK;DEF;Traits\nCrab;30;8;3;Armoured, slow\nDuck;9;4;1;Flying\nLory;6;3;1;\n',
  );
  expect(proseOn(seat)).toContain('the Trait column is ignored');
  await seat.press(down, ']', 's');
  expect(stored()).toBe(
    'HP,ATK,DEF,Trait,Name\n30,8,3,"Armoured, slow",Crab\n6,3,1,,Lory\n9,4,1,Flying,Duck\n',
  );
  await seat.press(...TO_TRAIT, '+', 's');
  expect(stored()).toBe(
    'HP,ATK,DEF,Trait,Trait,Name\n30,8,3,,"Armoured, slow",Crab\n6,3,1,twin,,Lory\n9,4,1,,Flying,Duck\n',
  );
  expect((await wonderland(['odds', 'gauntlet', folder, '--plan', '1'])).stdout).toContain(
    'Lory (twin, sword)',
  );
});

test('the table and its chance to win stay in view behind a question', async () => {
  const { seat } = await editing();
  const [hero] = rowsOf(seat);
  await seat.press('t');
  expect(seat.text).toContain('Chance to win  60%');
  expect(rowsOf(seat)[0]).toBe(hero);
});

test('a long list scrolls with the cursor', async () => {
  const { seat } = await editing(
    Array.from({ length: 40 }, (_, index) => `2,1,0,Card ${40 - index}\n`).join(''),
  );
  await seat.press(up);
  expect(seat.text).toMatch(/to 40 of 40[^]*> +Card 40/);
});

test('the Battle menu opens on a real contest', async () => {
  const seat = await Seat.open();
  await seat.choose('Battle');
  await seat.waitFor(/> .* \d+%/);
  const chance = Number(/> .*? (\d+)%/.exec(seat.text)![1]);
  expect(Math.abs(chance - 50)).toBeLessThan(25);
});

test("one's own boards are in the menus of the games that they suit", async () => {
  const saves = scratchFolder();
  fs.mkdirSync(path.join(saves, 'boards'));
  const board = (name: string) => fs.readFileSync(path.join(ROOT, '__tests__/fixtures', name), 'utf8');
  const files = {
    'Lawn.board.txt': board('classic.board.txt'),
    'Wood.txt': board('quest.board.txt'),
    'Torn.txt': 'S**',
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(saves, 'boards', name), text);
  const seat = await Seat.open({ saves });
  for (const [game, own, other] of [
    ['Race', 'Lawn', 'Wood'],
    ['Quest', 'Wood', 'Lawn'],
  ]) {
    await seat.choose(game, 'Torn');
    expect(seat.text).toContain('Torn.txt: a board has 15 rows');
    expect(seat.text).not.toContain(other);
    await seat.choose(own);
    expect(seat.session.ownSeat!.match).toMatchObject({
      unranked: 'board',
      record: { game: game.toLowerCase() },
    });
    await seat.press(escape);
  }
});

test('the chart marks a simulated chance', async () => {
  const { seat } = await editing();
  expect(seat.lines.join('\n')).not.toContain('≈');
  const { workers } = seat.session.arcade;
  const estimate = workers.estimate.bind(workers);
  jest
    .spyOn(workers, 'estimate')
    .mockImplementation((job, options) =>
      options.urgent ? estimate(job, options) : Promise.resolve({ chance: 0.88, margin: 0.03 }),
    );
  await seat.press('+');
  await seat.waitFor(/≈88% ≈88%/);
});
