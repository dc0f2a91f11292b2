import { ANNOUNCEMENT_MS } from '../../../src/engine/session';
import { figuresOf } from '../../../src/games/common/puzzle/solver/figures';
import { percent } from '../../../src/text/format';
import { KEY } from '../../support/emulator';
import { Lesson } from './lesson';

const NAMES = ['Quentin', 'Xavier', 'Yolanda'];
const TITLES = [
  'The puzzle',
  'How the scores fell',
  'The commonest plans',
  'A hundred heroes',
  'Why the best is best',
  'fights, 1 of 3',
];

/** Quentin has solved it at his second try, and the others share a poor plan. */
async function afterGauntlet() {
  const lesson = await Lesson.open(NAMES);
  await lesson.play((at) => {
    const { plan } = at.poorPlan();
    return { Quentin: [[], at.puzzle.bestPlan], Xavier: [plan], Yolanda: [plan] };
  });
  const { puzzle } = lesson.at;
  const poor = lesson.at.poorPlan();
  return { lesson, ...lesson, puzzle, poor, wins: percent(figuresOf(puzzle, poor.plan).chance) };
}

test("the owner's arrows turn the pages on the big screen and on every player's, and no page has a name", async () => {
  const { at, owner, pupils, puzzle, poor, wins } = await afterGauntlet();
  const screen = await at.bigScreen();
  await owner.choose('Debrief');
  const pages = [];
  for (const title of TITLES) {
    if (title === TITLES[3]) await owner.press(KEY.space);
    await at.host.wait(8000);
    for (const each of [owner, screen, pupils.Xavier]) {
      await each.sees(title);
      expect(each.text).not.toMatch(/Quentin|Xavier|Yolanda/);
    }
    pages.push(screen.text);
    await pupils.Xavier.press(KEY.right);
    await screen.press(KEY.right);
    await owner.press(KEY.right);
  }
  for (const { name } of [...puzzle.guards, puzzle.boss]) expect(pages[0]).toContain(name.slice(0, 12));
  expect(pages[1]).toContain(`and ${Math.round((100 + 2 * poor.score) / 3)} in the end`);
  expect(pages[2]).toContain('the best try of 2 of the 3 players');
  expect(pages[2]).toContain(`It wins ${wins}, and the best plan ${percent(puzzle.best)}.`);
  expect(pages[3]).toMatch(
    new RegExp(`The favourite: ${poor.plan.join(' ')} .* A best plan: ${puzzle.bestPlan.join(' ')}`),
  );
  expect(pages[4]).toContain('The best plan');
  await owner.press(KEY.left);
  await screen.sees(TITLES[4]);
  await owner.press(KEY.escape);
  await Promise.all([screen.sees('Round 1 is over'), pupils.Xavier.sees('You are 2nd')]);
});

test('the owner picks a showing by name, and all watch its best try without the name', async () => {
  const { at, owner, pupils, poor } = await afterGauntlet();
  await owner.choose('Debrief');
  await owner.press(...Array(6).fill(KEY.right));
  await pupils.Xavier.sees(`The fights, 1 of 3: plan ${at.puzzle.bestPlan.join(' ')}, score 100`);
  await owner.press('c');
  await owner.choose('Yolanda');
  await pupils.Yolanda.sees(`Your fights, 3 of 3: plan ${poor.plan.join(' ')}`);
  pupils.Xavier.raw = '';
  await at.host.waitUntil(() => at.room.stage.debrief!.showing!.game.ended);
  await pupils.Xavier.sees(`Score ${poor.score}`);
  expect(pupils.Xavier.raw).not.toContain('Yolanda');
});

test('a latecomer follows, a player may look away and come back, and the next round ends it', async () => {
  const { at, owner, pupils } = await afterGauntlet();
  await owner.choose('Debrief');
  await owner.press(KEY.right);
  const late = await at.host.call('Quentin', { key: at.host.keyOf('Quentin'), command: `room ${at.code}` });
  await late.sees(TITLES[1]);
  await pupils.Xavier.press(KEY.escape);
  await owner.press(KEY.right);
  await pupils.Xavier.choose('Back to the debrief');
  await pupils.Xavier.sees(TITLES[2]);
  at.room.start(at.memberCalled('Tea').id);
  await at.host.wait(3000);
  await Promise.all([late.sees('Toll'), pupils.Xavier.sees('try 1 of 5')]);
  expect(at.room.stage.debrief).toBeUndefined();
});

test("a big screen with the owner's key turns the pages too, and ends the debrief", async () => {
  const { at, owner } = await afterGauntlet();
  const screen = await at.host.call('Tea', { key: at.host.keyOf('Tea'), command: `standings ${at.code}` });
  await owner.choose('Debrief');
  await screen.sees(TITLES[0]);
  await screen.press(KEY.right);
  await owner.sees(TITLES[1]);
  await screen.press(KEY.escape);
  await Promise.all([screen.sees('Round 1 is over'), owner.sees('> Debrief')]);
});

test('plain mode steps through every page whole, for the owner and for a player', async () => {
  const { at, puzzle, poor, wins } = await afterGauntlet();
  const [owner, reader] = [await at.join('Tea', { pty: false }), await at.join('Xavier', { pty: false })];
  await owner.press('debrief\n');
  reader.raw = reader.raw.slice(reader.raw.indexOf('page 1 of 6'));
  await owner.press(...Array(6).fill('\n'));
  for (const each of [owner, reader]) {
    await each.reads(`Boss: ${puzzle.boss.name}`);
    await each.reads('Score 100: 1 player.');
    await each.reads(`Plan ${poor.plan.join(' ')}: 2 players. It wins ${wins} and scores ${poor.score}.`);
    await each.reads(`A best plan: ${puzzle.bestPlan.join(' ')}. Of 100 heroes`);
    await each.reads(`The favourite is ${poor.plan.join(' ')}. It wins ${wins}.`);
    await each.reads('A player solves the gauntlet');
  }
  expect(reader.raw).not.toContain('Quentin');
  await owner.press('end\n');
  expect(at.room.stage.debrief).toBeUndefined();
});

test('a player reads an earlier round alone, after a restart, with no showing but their own', async () => {
  const { lesson, at, poor } = await afterGauntlet();
  await lesson.win('Yolanda');
  await at.restart();
  const [xavier, other] = [await at.join('Xavier'), await at.join('Quentin')];
  await xavier.choose('Debrief', 'Round 1');
  await xavier.press(...Array(6).fill(KEY.right), KEY.down, 'c');
  await xavier.sees(`Your fights: plan ${poor.plan.join(' ')}`);
  expect(other.text).toContain('You are');
});

test('a removed player is in no page', async () => {
  const { at, owner, poor } = await afterGauntlet();
  await owner.choose('Debrief');
  await owner.press(KEY.escape);
  await at.remove(owner, 'Quentin');
  await owner.choose('Debrief');
  await owner.press(KEY.right);
  await owner.sees(`and ${poor.score} in the end`);
});

test('homework has a debrief only once it has ended', async () => {
  const { at, owner, pupils } = await Lesson.open(NAMES, '--keep --title Maths');
  await at.room.homework.set({ day: '2099-01-01', at: '2099-01-02T00:00:00.000Z' });
  const { match } = at.room.homework.partFor(at.memberCalled('Xavier'))!;
  match.bus.emit('command', { type: 'choose', seat: 0, choice: [1] });
  await at.host.settle();
  await expect(owner.choose('Debrief')).rejects.toThrow('No item');
  at.room.homework.end();
  await at.host.settle();
  await owner.choose('Debrief');
  await owner.press(KEY.right, KEY.right);
  await pupils.Yolanda.sees(/commonest plans[^]*1 of the 1 player/);
});

test('at 80×24 each of the 200 heroes is drawn, and they wait for the owner with nothing to tell the result', async () => {
  const { at, owner, puzzle, poor } = await afterGauntlet();
  const dots = () =>
    [0, 40].map((x) => owner.lines.flatMap((line) => line.slice(x, x + 40).match(/●/g) ?? []).length);
  await owner.choose('Debrief');
  await owner.press(KEY.right, KEY.right, KEY.right);
  await at.host.wait(10_000);
  expect(dots()).toEqual([100, 100]);
  await owner.press(KEY.right);
  expect(owner.text).not.toContain('expect');
  await at.host.wait(10_000);
  const [favourite, best] = [figuresOf(puzzle, poor.plan).chance, puzzle.best].map((chance) =>
    Math.round(100 * chance),
  );
  expect(dots()).toEqual([favourite, best]);
  await owner.sees(
    `expect ${best} to win with a best plan, and ${favourite} with plan ${poor.plan.join(' ')}`,
  );
  await owner.press(KEY.space);
  expect(dots()).toEqual([100, 100]);
  await owner.resize(200, 60);
  expect(owner.text).not.toMatch(/●|a figure is/);
});

test("a study's debrief gives its trait's rule, and what each plan brings to the boss", async () => {
  const lesson = await Lesson.open(NAMES, '--puzzle shelled');
  const { owner } = lesson;
  await lesson.play(() => ({ Quentin: [[3]] }));
  await owner.choose('Debrief');
  await owner.sees(/shelled: no attack takes more than a sixth/);
  await owner.press(...Array(5).fill(KEY.right));
  await owner.sees(/ATK 11 +DEF 4 +MED 0 .* ATK 7 +DEF 9 +MED 0/);
});

test('an old notice does not cover the pages for a player who presses no key', async () => {
  const { at, owner, pupils } = await afterGauntlet();
  at.room.bus.emit('notice', at.memberCalled('Xavier').id, 'Old news.');
  await owner.choose('Debrief');
  await pupils.Xavier.sees(/The puzzle[^]*Old news/);
  await at.host.wait(ANNOUNCEMENT_MS);
  await owner.press(KEY.right);
  await pupils.Xavier.sees('in the end');
  expect(pupils.Xavier.text).not.toContain('Old news');
});

test('the owner chooses which plan is compared, for every screen and for both pages', async () => {
  const lesson = await Lesson.open(NAMES, '--puzzle shelled');
  const { owner, pupils } = lesson;
  await lesson.play(() => ({
    Quentin: [
      [3, 2],
      [4, 1],
    ],
    Xavier: [
      [3, 2],
      [1, 4],
    ],
    Yolanda: [[4, 3]],
  }));
  await owner.choose('Debrief');
  await owner.press(KEY.right, KEY.right);
  await owner.sees('It is a best plan, and wins 78%.');
  await owner.press(KEY.right);
  await pupils.Xavier.sees(/Another plan: 3 2[^]*2 players tried plan 3 2/);
  await owner.press(KEY.down);
  await pupils.Xavier.sees('Another plan: 1 4');
  await owner.press(KEY.down, KEY.right, KEY.right);
  await pupils.Xavier.sees(/Tolls in all 49 .* Tolls in all 30 /);
  await owner.press(KEY.down);
  await pupils.Xavier.sees(/Tolls in all 64 .* Tolls in all 30 /);
});

test("a study's line is held back in its round, and told in the debrief", async () => {
  const line = 'A shell lasts six blows';
  const lesson = await Lesson.open(['Quentin'], '--puzzle shelled');
  const { at, owner, pupils } = lesson;
  const reader = await at.join('Xavier', { pty: false });
  await at.begin(owner);
  await Promise.all([pupils.Quentin.sees('try 1 of 5'), reader.reads('Try 1 of 5')]);
  expect(pupils.Quentin.text + reader.raw).not.toContain(line);
  await lesson.choose('Quentin', [3]);
  await lesson.end();
  await owner.choose('Debrief');
  await owner.press(...Array(5).fill(KEY.right));
  await Promise.all([pupils.Quentin.sees(line), reader.reads(line)]);
});
