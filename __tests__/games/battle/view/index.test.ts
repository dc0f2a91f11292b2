import { until, KEY } from '../../../support/emulator';
import { battleOf, seedWhere, starting, stepsOf } from '../../../support/plans';
import { Seat } from '../../../support/seat';

const hero = { name: 'Arlen', hp: 20, atk: 6, def: 3, med: 1 };
const dormouse = { name: 'Dormouse', hp: 5, atk: 4, def: 1 };
const knave = { name: 'Knave', hp: 30, atk: 10, def: 3 };

test('a battle is played with keys from the menu to the result, which waits for a key', async () => {
  const seat = await Seat.open({ name: 'Alice' });
  await seat.choose('Battle');
  await seat.moveTo('Delay');
  await seat.press(KEY.left, KEY.left);
  await seat.choose("The Queen's Guard");
  expect(seat.lines[0]).toMatch(/Battle · The Queen's Guard +fight 1 of 5 · delay 0.5 s/);
  await seat.waitFor('Result');
  expect(seat.text).toMatch(/Arlen (wins|loses)/);
  expect(seat.text).toContain('Alice is number 1 in the top 5!');
  expect(seat.clock.timersRunning).toBe(0);
  await seat.press('x');
  expect(seat.selected).toBe('Battle');
});

test('each of the six screens shows for exactly the delay', async () => {
  const plan = battleOf({ hero, enemies: [dormouse] });
  const seed = seedWhere((each) => (stepsOf(plan, each)[1].events[1] as any).outcome === 'hit');
  const seat = await Seat.open({ seed, delay: 2, first: starting(plan) });
  const screens = [
    'Welcome to the battle!',
    'Enemies, in fighting order',
    'Arlen hits Dormouse for 5',
    'DEFEATED',
    'Reward',
  ];
  for (const [index, shown] of screens.entries()) {
    expect(seat.text).toContain(shown);
    await seat.wait(1999);
    expect(seat.text).toContain(shown);
    expect(seat.text).not.toContain(screens[index + 1] ?? 'Result');
    await seat.wait(1);
  }
  expect(seat.text).toContain('Arlen wins! Every enemy is defeated.');
});

test('the hero is top left, the enemy lower and indented, and a bar drains', async () => {
  const plan = battleOf({ hero, enemies: [knave] });
  const seed = seedWhere((each) => (stepsOf(plan, each, 2)[1].events[1] as any).outcome === 'critical');
  const seat = await Seat.open({ seed, first: starting(plan) });
  const healths = new Set<string | undefined>();
  await seat.waitFor('HP 21/30', () => healths.add(/HP (\d+)\/30/.exec(seat.text)?.[1]));
  expect([...healths]).toEqual([undefined, '30', '27', '24', '21']);
  expect(seat.lines[1]).toMatch(/^ Arlen +█+ +HP 20\/20 +ATK 6 {2}DEF 3 {2}MED 1$/);
  expect(seat.lines[15]).toMatch(/^ {10,}Knave +█+░+ +HP 21\/30 +ATK 10 {2}DEF 3$/);
  expect(seat.text).toContain('!! CRITICAL -9');
  seat.session.change({ ascii: true });
  await seat.settle();
  expect(seat.lines[1]).toMatch(/^\+- Arlen /);
  expect(seat.lines[11]).toMatch(/^ {10,}\+- Knave /);
  expect(seat.text).toContain('!! CRITICAL -9');
});

test('a miss and a medicine have looks of their own', async () => {
  const plan = battleOf({ hero, enemies: [knave] });
  const has = (seed: string, wanted: (event: any) => boolean) =>
    stepsOf(plan, seed).some(({ events }) => events.some(wanted));
  const seed = seedWhere(
    (each) =>
      has(each, (event) => event.outcome === 'miss') && has(each, (event) => event.type === 'medicine'),
  );
  const seat = await Seat.open({ seed, first: starting(plan) });
  let frames = '';
  await seat.waitFor('Result', () => (frames += seat.text));
  expect(frames).toContain('~ miss ~');
  expect(frames).toContain('+ MEDICINE +');
});

test('pause stops time, and n plays one step', async () => {
  const seat = await Seat.open({ first: starting(battleOf({ hero, enemies: [knave] })) });
  await seat.press(KEY.space);
  await seat.wait(60_000);
  expect(seat.text).toMatch(/PAUSED[^]*Welcome to the battle/);
  await seat.press('n');
  await seat.wait(60_000);
  expect(seat.text).toMatch(/PAUSED[^]*in fighting order/);
  await seat.press(KEY.space);
  await seat.wait(1000);
  expect(seat.text).toContain('Knave steps forward.');
});

test('the status screen scrolls through any number of enemies, last line first', async () => {
  const enemies = Array.from({ length: 5000 }, (_, line) => ({ ...dormouse, name: `Line ${line + 1}` }));
  const seat = await Seat.open({ first: starting(battleOf({ hero, enemies })) });
  await seat.waitFor('in fighting order: 1 to 13 of 5,000');
  expect(seat.text).toMatch(/ 1 {2}Line 5000 /);
  await seat.press(KEY.end);
  await seat.wait(60_000);
  expect(seat.text).toMatch(/5,000 {2}Line 1 /);
});

describe('a fight of millions of turns', () => {
  // Only a critical hit hurts, by 1.
  const endless = battleOf({
    hero: { ...hero, atk: 1 },
    enemies: [{ name: 'Wall', hp: 1_000_000, atk: 0, def: 1 }],
  });

  test('can be left in the middle of a skip, and goes on from there', async () => {
    const seat = await Seat.open({ first: starting(endless) });
    const match = seat.session.ownSeat!.match;
    seat.manager.input('s');
    await until(() => match.step.number > 5000);
    await seat.press('q');
    expect(match.over).toBe(false);
    await seat.choose('Continue');
    expect(seat.session.ownSeat!.match.step.position).toEqual(match.step.position);
  });

  test('can be skipped to its end', async () => {
    const long = battleOf({
      hero: { ...hero, atk: 1 },
      enemies: [{ name: 'Wall', hp: 20_000, atk: 0, def: 1 }],
    });
    const seat = await Seat.open({ first: starting(long) });
    await seat.press('s');
    await seat.waitFor('At the start');
    expect(seat.text).toContain('20,000 damage dealt');
  });
});

test('too weak a hero is told why', async () => {
  const seat = await Seat.open({ first: starting(battleOf({ hero, enemies: [{ ...knave, def: 12 }] })) });
  await seat.waitFor('Result');
  expect(seat.text).toContain('Arlen loses, too weak to hurt Knave: ATK 6 cannot get through DEF 12.');
});
