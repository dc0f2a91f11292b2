import { newBattle } from '../../../../src/games/battle/definition';
import { INK } from '../../../../src/games/common/arena/effects';
import { readCampaign } from '../../../../src/input/campaigns';
import type { Settings } from '../../../../src/storage/settings';
import { scratchFolder } from '../../../input/support';
import { Emulator } from '../../../support/emulator';
import { seedWhere, starting, stepsOf } from '../../../support/plans';
import { Seat, type SeatOptions } from '../../../support/seat';
import { block, boxOf, PAINTS, pixelsOf } from './support';

// The hero is a blue square and the Knave a red one, before a green wall.
const [HERO, ENEMY, WALL] = [PAINTS.b.number, PAINTS.r.number, PAINTS.g.number];
const SQUARES = { 'ann.png': block('b', 24), 'knave.png': block('r', 24), 'backdrop.png': block('g') };
const scratch = scratchFolder();
let folders = 0;

async function battleWith(files: Record<string, string | Uint8Array> = SQUARES) {
  const folder = `campaign-${folders++}`;
  const all = { 'hero.txt': '20,9,3,1,Ann\n', 'enemies.txt': '30,9,3,Rook\n20,11,3,Knave\n', ...files };
  for (const [name, contents] of Object.entries(all)) scratch.write(`${folder}/${name}`, contents);
  return newBattle(await readCampaign(scratch.path(folder)), 'Alice');
}

interface Watching extends SeatOptions {
  settings?: Partial<Settings>;
  files?: Parameters<typeof battleWith>[0];
}

/** A battle at the first frame of the first step that begins with such an event, in the fight with the Knave. */
async function watch(event: object, { settings = {}, files, ...options }: Watching = {}) {
  const plan = await battleWith(files);
  const stepIn = (seed: string) => {
    const steps = stepsOf(plan, seed);
    const matches = (each: any) => Object.entries(event).every(([key, value]) => each[key] === value);
    const found = steps.slice(2).find(({ events }) => matches(events[0]));
    const later = steps.filter(({ events }) => events[0]?.type === 'fight')[1];
    return found && later && found.number < later.number ? found.number : undefined;
  };
  const seed = seedWhere(stepIn);
  const seat = await Seat.open({ ...options, seed, delay: 1, first: starting(plan) });
  seat.session.change(settings);
  await seat.wait(1000 * stepIn(seed)!);
  return seat;
}

/** What `look` sees in each frame of the present step. */
async function framesOf<Seen>(seat: Seat, look: () => Seen) {
  const [seen, end] = [[look()], seat.clock.time + 999];
  while (seat.clock.fireNext(end)) seen.push(await seat.settle().then(look));
  return seen;
}

const HIT = { by: 'hero', outcome: 'hit' };

test.each([
  [80, 24, 24],
  [120, 36, 48],
  [200, 60, 72],
])(
  'at %i×%i a sprite is %i pixels high, and the scene is as wide as the window',
  async (columns, rows, height) => {
    const seat = await watch(HIT, { columns, rows });
    await seat.wait(999);
    expect(boxOf(seat, HERO)).toMatchObject({ height });
    expect(boxOf(seat, WALL)).toMatchObject({ left: 0, width: columns });
    expect(seat.text).toMatch(
      /Ann +█.* HP \d+\/20 +ATK 9[^]*Knave +█.* HP \d+\/20 +ATK 11[^]*Ann hits Knave[^]*Rook/,
    );
  },
);

test('for a hit the hero lunges, the enemy flashes and a number rises', async () => {
  const seat = await watch(HIT);
  const frames = await framesOf(seat, () => ({
    hero: boxOf(seat, HERO)!.left,
    flash: boxOf(seat, INK.flash)?.height ?? 0,
    number: boxOf(seat, INK.hurt)?.top,
  }));
  expect(frames[0].hero).toBeGreaterThan(frames.at(-1)!.hero + 4);
  expect(frames.map(({ flash }) => flash > 12)).toEqual([false, true, false, false, false]);
  const [, low, higher, top] = frames.map(({ number }) => number!);
  expect(low > higher && higher > top).toBe(true);
});

test('a critical hit turns the whole enemy white, and knocks it back', async () => {
  const seat = await watch({ by: 'hero', outcome: 'critical' });
  const frames = await framesOf(seat, () => [ENEMY, INK.flash, INK.hurt].map((ink) => boxOf(seat, ink)));
  const right = ({ left = 0, width = 0 } = {}) => left + width;
  expect(frames[1][0]).toBeUndefined();
  expect(frames[1][1]).toMatchObject({ height: 24 });
  expect(right(frames[2][2])).toBeGreaterThan(right(frames[0][0]));
  expect(seat.text).toContain('!! CRITICAL');
});

test('whoever is missed steps aside, and comes back', async () => {
  const seat = await watch({ by: 'enemy', outcome: 'miss' });
  const lefts = await framesOf(seat, () => boxOf(seat, HERO)!.left);
  expect(lefts.at(-1)! - lefts[0]).toBe(7);
  expect(seat.text).toContain('~ miss ~');
});

test('a medicine is drunk before the HP comes back', async () => {
  const seat = await watch({ type: 'medicine' });
  const frames = await framesOf(seat, () => [seat.lines[1].includes('HP 20/20'), !!boxOf(seat, INK.healed)]);
  expect(frames.slice(0, 2)).toEqual([
    [false, false],
    [true, true],
  ]);
});

test('the beaten lie down', async () => {
  const seat = await watch({ type: 'defeated' });
  expect(boxOf(seat, ENEMY)).toMatchObject({ width: 24, height: 15 });
  expect(seat.text).toContain('DEFEATED');
});

test.each(['sword', 'shield'])('the hero carries a %s from when it has arrived', async (item) => {
  const seat = await watch({ type: 'reward', item });
  const carries = () =>
    pixelsOf(seat)
      .slice(4, 30)
      .some((row) => row.slice(0, 40).some((colour) => colour !== HERO && colour !== WALL));
  expect(await framesOf(seat, carries)).toEqual([false, false, false, true]);
  await seat.waitFor('Rook steps forward');
  expect(carries()).toBe(true);
});

test.each([0.05, 0.4, 1, 5])('at a delay of %d s, a battle takes that long for each step', async (delay) => {
  const plan = await battleWith();
  const seat = await Seat.open({ seed: 'tea', delay, first: starting(plan) });
  const start = seat.clock.time;
  await seat.waitFor('Result');
  expect(seat.clock.time - start).toBeCloseTo(1000 * delay * stepsOf(plan, 'tea').length);
});

test('with reduced motion nothing moves during a step, which still shows its number', async () => {
  const seat = await watch(HIT, { settings: { reducedMotion: true } });
  expect(new Set(await framesOf(seat, () => pixelsOf(seat).join())).size).toBe(1);
  expect(boxOf(seat, INK.hurt)).toBeDefined();
});

test.each<[string, Watching]>([
  ['in ASCII', { settings: { ascii: true } }],
  ['without colour', { env: { TERM: 'xterm-256color', LANG: 'C.UTF-8', NO_COLOR: '1' } }],
  ['where the campaign has no other art', { files: {} }],
])('%s, the fighters are portraits', async (_, { files = SQUARES, ...options }) => {
  const seat = await watch(HIT, { ...options, files: { ...files, 'portraits.txt': '[Knave]\n(tart)\n' } });
  expect(seat.text).toContain('(tart)');
  expect(seat.text).not.toMatch(/[▀▄].*[▀▄].*\n.*[▀▄].*[▀▄]/);
});

test('beside sprites, a portrait is kept, and a fighter with no art gets a creature', async () => {
  const files = { 'ann.png': block('b', 24), 'backdrop.png': block('g') };
  const drawn = await watch(HIT, { files: { ...files, 'portraits.txt': '[Knave]\n(tart)\n' } });
  expect(drawn.text).toContain('(tart)');
  expect(boxOf(drawn, HERO)).toBeDefined();
  const generated = await watch(HIT, { files });
  const right = pixelsOf(generated)
    .slice(4, 30)
    .flatMap((row) => row.slice(50));
  expect(new Set(right).size).toBeGreaterThan(4);
});

test('the Terminal theme paints the fighters, and nothing behind them', async () => {
  const seat = await watch(HIT, { settings: { theme: 'terminal' } });
  expect(boxOf(seat, HERO)).toBeDefined();
  expect(pixelsOf(seat).map((row) => row[79])).toEqual(Array(48).fill(-1));
});

test('frames that send only changes add up to what a whole frame shows', async () => {
  const seat = await Seat.open({ seed: 'tea', first: starting(await battleWith({})) });
  const whole = await Seat.open({ seed: 'tea', first: starting(await battleWith({})) });
  for (let moments = 0; moments < 150; moments++) {
    await Promise.all([seat.wait(70), whole.wait(70)]);
    whole.raw = '';
    await whole.resize(80, 24);
    const fresh = new Emulator();
    fresh.write(whole.raw);
    expect(pixelsOf(seat).slice(4, 30).join('\n')).toBe(pixelsOf(fresh).slice(4, 30).join('\n'));
  }
});

test('a terminal that is behind is sent nothing, and then only the present', async () => {
  const seat = await watch(HIT);
  seat.behind = true;
  await seat.wait(1000);
  const sent = seat.raw.length;
  await seat.wait(3500);
  expect(seat.raw).toHaveLength(sent);
  seat.behind = false;
  seat.manager.drained();
  await seat.settle();
  const prompt = await watch(HIT);
  await prompt.wait(4500);
  expect(pixelsOf(seat)).toEqual(pixelsOf(prompt));
});
