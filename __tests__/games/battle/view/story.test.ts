import { newBattle } from '../../../../src/games/battle/definition';
import { readCampaign } from '../../../../src/input/campaigns';
import { scratchFolder } from '../../../input/support';
import { raceOn, starting } from '../../../support/plans';
import { Seat } from '../../../support/seat';
import { block, boxOf, PAINTS } from '../../common/arena/support';

const [HERO, ENEMY] = [PAINTS.b.number, PAINTS.r.number];
const SQUARES = { 'ann.png': block('b', 24), 'knave.png': block('r', 24) };
const scratch = scratchFolder();
let folders = 0;

async function ending(plan, seed = 'end') {
  const seat = await Seat.open({ seed, columns: 120, rows: 36, first: starting(plan) });
  await seat.press('s');
  await seat.waitFor('At the start');
  return seat;
}

async function battleAgainst(enemies: string, art: object = SQUARES) {
  const folder = `campaign-${folders++}`;
  for (const [name, contents] of Object.entries({
    'hero.txt': '20,9,3,0,Ann',
    'enemies.txt': enemies,
    ...art,
  }))
    scratch.write(`${folder}/${name}`, contents);
  return newBattle(await readCampaign(scratch.path(folder)), 'Alice');
}

const pictured = (seat: Seat) => seat.lines.some((_, y) => seat.pixelsIn(y).includes(true));

test.each([
  ['Ann wins', '1,0,0,Knave\n1,0,0,Imp', [true, false]],
  ['slain by Knave', '1,0,0,Rook\n900,90,0,Knave', [false, true]],
  ['too weak to hurt Knave', '1,0,0,Rook\n9,0,900,Knave', [true, true]],
])('the picture over the chart shows who still stands: %s', async (result, enemies, standing) => {
  const seat = await ending(await battleAgainst(enemies));
  const boxes = [HERO, ENEMY].map((colour) => boxOf(seat, colour)!);
  expect(seat.text).toContain(result);
  expect(boxes.map(({ height }) => height === 24)).toEqual(standing);
  for (const { top, height } of boxes)
    expect(top + height).toBeLessThanOrEqual(2 * seat.find('Chance to win')[1]);
});

test('the picture gives way in a small window and in ASCII', async () => {
  const seat = await ending(raceOn('beginner'));
  expect(pictured(seat)).toBe(true);
  await seat.resize(80, 24);
  expect(pictured(seat)).toBe(false);
  await seat.resize(120, 36);
  seat.session.change({ ascii: true });
  await seat.settle();
  expect(seat.text).toMatch(/The lead .* Chance to win/);
});

test('a campaign of portraits ends without sprites', async () => {
  const seat = await ending(await battleAgainst('1,0,0,Knave', { 'portraits.txt': '[Knave]\n(o.o)\n' }));
  expect(pictured(seat)).toBe(false);
});

test('a blow that helps the hero is explained by the medicine that it brings on', async () => {
  const campaign = await readCampaign('assets/campaigns/2-a-mad-tea-party');
  const seat = await ending(newBattle(campaign, 'Alice'), '2');
  expect(seat.text).toMatch(
    /hits White Rabbit for 5 damage.*\n. At \d HP, a medicine is due.*\n.* 77% to 97%/,
  );
});
