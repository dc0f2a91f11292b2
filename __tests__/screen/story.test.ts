import { BattleStoryteller } from '../../src/games/battle/view/story';
import type { RaceEvent } from '../../src/games/race/rules';
import { RaceStoryteller } from '../../src/games/race/view/story';
import { battleOf, raceOn, starting, stepsOf } from '../support/plans';
import { Seat } from '../support/seat';

const hero = { name: 'Alice', hp: 30, atk: 8, def: 3, med: 1 };
const enemy = (name: string, hp = 10, atk = 5, def = 1) => ({ name, hp, atk, def });

async function ending(plan, seed = 'story', size = {}) {
  const seat = await Seat.open({ seed, first: starting(plan), ...size });
  await seat.press('s');
  await seat.waitFor('At the start');
  return seat;
}

test("a race's story counts what the board did, and the lead after each round", () => {
  const teller = new RaceStoryteller(raceOn('beginner').setup('any'));
  const events: RaceEvent[] = [
    { type: 'roll', player: 0, die: 3, cell: 3 },
    { type: 'trap', player: 0, by: 9, cell: 0 },
    { type: 'roll', player: 1, die: 2, cell: 2 },
    { type: 'life', player: 1, lives: 6 },
    { type: 'roll', player: 0, die: 5, cell: 5 },
    { type: 'ladder', player: 0, by: 7, cell: 12 },
    { type: 'poison', player: 0, lives: 0 },
    { type: 'end', winner: 1, reason: 'no-lives' },
  ];
  for (const event of events) teller.see(event);
  const { title, rows, notes } = teller.story();
  expect(title).toBe('The lead changed once');
  expect(rows.map(({ cells }) => cells.join('|'))).toEqual([
    'Last cell|12|2',
    'Turns ahead|1|1',
    'Ladders|1 (+7)|0',
    'Traps|1 (-3)|0',
    'Poisons|1|0',
    'Lives found|0|1',
  ]);
  expect(notes).toEqual(['Alice led by up to 10 cells.', 'Computer led by up to 2 cells.']);
});

test("a battle's story accounts for every attack and every HP", () => {
  const cast = { hero: { ...hero, med: 0 }, enemies: [enemy('Last'), enemy('Ogre', 900, 40), enemy('Imp')] };
  const steps = stepsOf(battleOf(cast), 'story');
  const teller = new BattleStoryteller(cast);
  for (const event of steps.flatMap(({ events }) => events)) teller.see(event);
  const [imp, ogre, last] = teller.story().rows.map(({ cells }) => cells);
  expect([imp[0], ogre[0], ogre[3], last]).toEqual(['✓ Imp', '! Ogre', 'slain', ['  Last']]);
  expect(Number(imp[1]) + Number(ogre[1])).toBe(steps.at(-1).position.heroAttacks);
  expect(Number(imp[2]) + Number(ogre[2])).toBe(hero.hp);
});

test('a long list of enemies shows where the battle ended', async () => {
  const many = (name: string) => Array.from({ length: 30 }, () => enemy(name, 1, 0, 0));
  const seat = await ending(
    battleOf({ hero, enemies: [...many('Late'), enemy('Wall', 9, 0, 999_999), ...many('Early')] }),
  );
  expect(seat.text).toMatch(/Beaten: 30 of 61[^]* \d+ before[^]*✓ Early[^]*! Wall .*too weak[^]* 30 more/);
});

test.each(['a', 'b', 'c'])(
  'the turning point of race %s favours its winner, beside the chart',
  async (seed) => {
    const seat = await ending(raceOn('advanced'), seed);
    const [from, to] = /Chance for Alice: \D?(\d+)% to \D?(\d+)%/.exec(seat.text)!.slice(1).map(Number);
    expect(to > from).toBe(seat.shows('Alice wins'));
    expect(seat.text).toMatch(
      /The lead .* Chance to win for Alice[^]*Turning point: turn \d+ .*\n. \w+ throws \d/,
    );
  },
);
