import fs from 'node:fs';
import path from 'node:path';
import { makeCode, makeDailyCode } from '../../../src/engine/codes';
import { dayAfter } from '../../../src/engine/clock';
import { KEY } from '../../support/emulator';
import { scratchFolder } from '../../support/scratch';
import { Lesson } from './lesson';
import { Classroom } from './support';

const CODE = makeCode('G1', '0123456789');

async function dealtBy({ host: { arcade } }: Classroom, code: string) {
  return (await arcade.games.deal(arcade.workers, arcade.games.gameOfCode(code, 'Ann'), [])) as any;
}

test.each([CODE, makeCode('Q1', '0123456789')])(
  'a round of the code %s is the game that the code gives',
  async (code) => {
    const { at, owner } = await Lesson.open(['Ann', 'Bob'], `--puzzle ${code.toLowerCase()}`);
    await at.begin(owner);
    const { game, seed, setup } = await dealtBy(at, code);
    expect(at.matchOf('Ann').record).toMatchObject({ game, seed, setup });
  },
);

test('the owner is told that it is not secret, and the players get its code only when it is over', async () => {
  const lesson = await Lesson.open(['Ann']);
  const { at, owner, pupils } = lesson;
  const [reader, screen] = [await at.join('Bob', { pty: false }), await at.bigScreen()];
  await owner.choose('Puzzle', 'A challenge code');
  await owner.press(...CODE, KEY.enter);
  await owner.sees('not secret');
  await at.begin(owner);
  await at.fight(pupils.Ann, at.puzzle.bestPlan);
  const printed = async () => (await at.host.run(`standings ${at.code} --json`)).stdout;
  for (const text of [pupils.Ann.raw, reader.raw, screen.raw, await printed()])
    expect(text).not.toContain(CODE);
  await lesson.end();
  await Promise.all([pupils.Ann.sees(CODE), screen.sees(CODE), reader.reads(`Its code is ${CODE}.`)]);
  expect(JSON.parse(await printed()).challenge).toBe(CODE);
  expect(at.room.state.terms.puzzle).toBeUndefined();
});

test('an owner who tries the puzzle leaves no replay, and sits out its round even after choosing another in between', async () => {
  const at = await Classroom.start();
  const owner = await at.open('Tea', `--puzzle ${CODE}`);
  const [ann] = [await at.join('Ann'), await at.join('Bob')];
  await owner.press(KEY.down);
  await owner.choose('Try it first', 'Yes');
  const { bestPlan } = (await dealtBy(at, CODE)).setup.puzzle;
  await at.fight(owner, bestPlan);
  await owner.press(KEY.enter);
  await owner.sees('solves the gauntlet');
  await owner.press('r');
  await at.fight(owner, bestPlan);
  await owner.press(KEY.enter);
  await owner.sees('solves the gauntlet');
  await owner.press(KEY.escape);
  await owner.choose('Puzzle', 'A fresh one', 'Puzzle', 'A challenge code');
  await owner.press(...CODE, KEY.enter);
  await at.begin(owner);
  await owner.sees('you sit out');
  await at.fight(ann, bestPlan);
  at.room.end();
  expect(await at.table()).toEqual([
    ['Ann', 1, 1],
    ['Tea', null, 0],
    ['Bob', null, 0],
  ]);
  await at.host.settle();
  expect(await at.host.frontOf('Tea').session.store.history.all()).toEqual([]);
  await at.begin(owner);
  expect(at.matchOf('Tea')).toBeDefined();
});

test("a campaign's round outlives a restart after its files have changed", async () => {
  const saves = scratchFolder();
  const folder = path.join(saves, 'campaigns', 'year-9');
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'hero.txt'), '30, 6, 3, 0, Alice');
  fs.writeFileSync(path.join(folder, 'enemies.txt'), '30, 8, 3, Ogre\n8, 4, 1, Rat\n9, 5, 1, Bat');
  const lesson = await Lesson.open(['Ann', 'Bob'], '--puzzle Year 9', { saves });
  const { at } = lesson;
  await at.begin(lesson.owner);
  const { puzzle } = at;
  await lesson.choose('Ann', puzzle.bestPlan);
  fs.writeFileSync(path.join(folder, 'enemies.txt'), '1, 1, 1, Flea');
  await at.restart();
  await (await at.join('Bob')).sees(/Rat[^]*Bat[^]*Ogre/);
  expect(at.puzzle).toEqual(puzzle);
  at.room.end();
  expect((await at.standings()).players[0]).toMatchObject({ name: 'Ann', score: 100 });
});

test("a past day's puzzle is played as no daily game", async () => {
  const { at, owner } = await Lesson.open(['Ann', 'Bob']);
  const day = dayAfter(at.host.arcade.calendar.today, -1);
  const code = makeDailyCode('GD', day);
  await owner.choose('Puzzle', 'A challenge code');
  await owner.press(...code, KEY.enter);
  await at.begin(owner);
  expect(at.puzzle).toEqual((await dealtBy(at, code)).setup.puzzle);
  expect(JSON.stringify([at.matchOf('Ann').record.setup, at.room.standings().title])).not.toContain(day);
});

test('what names no puzzle for a round is refused, with the cause, before a room opens', async () => {
  const { host } = await Classroom.start();
  const refusals = {
    [`--puzzle ${CODE.slice(0, -2)}00`]: 'has a typo',
    [`--puzzle ${CODE.slice(1)}`]: 'a code has 12 characters, not 11',
    [`--puzzle ${makeCode('R1', '0123456789')}`]: 'That is the code of a race',
    [`--puzzle ${makeDailyCode('GD', host.arcade.calendar.today)}`]: 'once that day is over',
    [`quest --puzzle ${CODE}`]: 'That puzzle is a gauntlet, not a quest',
    '--puzzle nonesuch': 'neither a challenge code nor',
    '--puzzle the': 'could be',
    '--puzzle': '--puzzle needs',
  };
  for (const [words, cause] of Object.entries(refusals)) {
    const { status, stderr } = await host.run(`room new ${words}`);
    expect([words, status, stderr]).toEqual([words, 2, expect.stringContaining(cause)]);
  }
  expect(host.server.services.rooms.all).toEqual([]);
});
