import fc from 'fast-check';
import { SeededDiceBox } from '../../../../src/engine/dice';
import { Battle, enemyOfFight, type BattleEvent } from '../../../../src/games/battle/rules';
import type { Cast, Enemy, Hero } from '../../../../src/input/stats';
import { CRITICAL, HIT, MEDICINE, MISS, play, scriptedBox, SHIELD, SWORD } from '../../script';

function castOf(hero: Partial<Hero>, ...enemies: Partial<Enemy>[]): Cast {
  return {
    hero: { name: 'Alice', hp: 20, atk: 6, def: 3, med: 0, ...hero },
    enemies: enemies.map((enemy) => ({ name: 'Dodo', hp: 4, atk: 8, def: 2, ...enemy })),
  };
}

function fought(cast: Cast, fights: number[]) {
  const battle = new Battle(cast);
  return { events: play(battle, scriptedBox({ fights })), position: battle.position };
}

test('the hero strikes first, the sides alternate, and the last fight has its reward too', () => {
  const { events, position } = fought(castOf({}, { hp: 12 }), [HIT, CRITICAL, MISS, MISS, CRITICAL, SWORD]);
  expect(events).toEqual([
    { type: 'fight', enemy: 'Dodo' },
    { type: 'attack', by: 'hero', outcome: 'hit', damage: 4, hp: 8 },
    { type: 'attack', by: 'enemy', outcome: 'critical', damage: 13, hp: 7 },
    { type: 'attack', by: 'hero', outcome: 'miss', damage: 0, hp: 8 },
    { type: 'attack', by: 'enemy', outcome: 'miss', damage: 0, hp: 7 },
    { type: 'attack', by: 'hero', outcome: 'critical', damage: 10, hp: 0 },
    { type: 'defeated', enemy: 'Dodo' },
    { type: 'reward', item: 'sword', atk: 9, def: 3, med: 0 },
    { type: 'end', result: 'win' },
  ]);
  expect(position).toMatchObject({ defeated: 1, turns: 5, heroAttacks: 3, damageDealt: 14, result: 'win' });
});

test('each step is one screen', () => {
  const battle = new Battle(castOf({}, {}));
  const dice = scriptedBox({ fights: [MISS, MISS, HIT, SWORD] });
  const screens = [battle.position.phase];
  while (!battle.over) {
    battle.step(dice);
    screens.push(battle.position.phase);
  }
  expect(screens).toEqual(['welcome', 'status', 'fight', 'fight', 'fight', 'defeated', 'reward', 'over']);
});

test("the file's last enemy is fought first, and rewards add up", () => {
  const cast = castOf({}, { name: 'top' }, { name: 'middle' }, { name: 'bottom' });
  const { events, position } = fought(cast, [HIT, SHIELD, HIT, MEDICINE, HIT, SHIELD]);
  const order = ['bottom', 'middle', 'top'];
  expect(events.flatMap((event) => (event.type === 'fight' ? event.enemy : []))).toEqual(order);
  expect([0, 1, 2, 3].map((fight) => enemyOfFight(cast, fight)?.name)).toEqual([...order, undefined]);
  expect(position).toMatchObject({ atk: 6, def: 8, med: 1 });
});

test('HP carries over, and the hero strikes first again', () => {
  const { events, position } = fought(castOf({}, {}, {}), [MISS, HIT, HIT, SWORD, HIT, SWORD]);
  expect(events.flatMap((event) => (event.type === 'attack' ? event.by : []))).toEqual([
    'hero',
    'enemy',
    'hero',
    'hero',
  ]);
  expect(position.hp).toBe(15);
});

test("a medicine just won is taken at the start of the next fight's first turn", () => {
  const { events } = fought(castOf({}, {}, { atk: 17 }), [MISS, HIT, HIT, MEDICINE, HIT, SWORD]);
  expect(events.slice(6, 9)).toMatchObject([
    { type: 'fight' },
    { type: 'medicine', hp: 20, med: 0 },
    { by: 'hero' },
  ]);
});

test('at 0 HP no medicine revives the hero', () => {
  const { events, position } = fought(castOf({ med: 5 }, { atk: 23 }), [MISS, HIT]);
  expect(events.at(-1)).toEqual({ type: 'end', result: 'slain' });
  expect(position).toMatchObject({ hp: 0, med: 5, defeated: 0 });
});

test('a hero who is too weak loses before any attack', () => {
  expect(fought(castOf({}, { def: 12 }), []).events).toEqual([
    { type: 'fight', enemy: 'Dodo' },
    { type: 'end', result: 'too-weak' },
  ]);
});

test('a hero who can wound only by critical hits fights on', () => {
  expect(fought(castOf({}, { hp: 1, def: 11 }), [HIT, MISS, CRITICAL, SWORD]).position.result).toBe('win');
});

test('weakness is judged when each fight starts, with the swords won so far', () => {
  const cast = castOf({}, { def: 12 }, {});
  expect(fought(cast, [HIT, SHIELD]).position).toMatchObject({ result: 'too-weak', defeated: 1 });
  expect(fought(cast, [HIT, SWORD, CRITICAL, SWORD]).position.result).toBe('win');
});

test('in a long campaign ATK stops growing and critical hits stay exact', () => {
  const cast = castOf({}, ...new Array(60).fill({}));
  const { events, position } = fought(cast, new Array(60).fill([CRITICAL, SWORD]).flat());
  expect(position.atk).toBe(999_999_999);
  expect(events.findLast(({ type }) => type === 'attack')).toMatchObject({ damage: 1_999_999_996 });
});

test('any battle ends properly, and the same whether or not it is rebuilt from a snapshot at every step', () => {
  const stats = {
    name: fc.constant('X'),
    hp: fc.integer({ min: 1, max: 30 }),
    atk: fc.nat(12),
    def: fc.nat(8),
  };
  const casts = fc.record({
    hero: fc.record({ ...stats, med: fc.nat(3) }),
    enemies: fc.array(fc.record(stats), { minLength: 1, maxLength: 5 }),
  });
  const property = fc.property(casts, fc.string(), (cast, seed) => {
    const dice = new SeededDiceBox(seed);
    const events: BattleEvent[] = [];
    let battle = new Battle(cast);
    while (!battle.over) {
      events.push(...play(battle, dice, 1));
      battle = new Battle(cast, JSON.parse(JSON.stringify(battle.snapshot())));
      const { hp, med, enemyHp } = battle.position;
      expect(hp <= cast.hero.hp && Math.min(hp, med, enemyHp) >= 0).toBe(true);
    }
    expect(events).toEqual(play(new Battle(cast), new SeededDiceBox(seed)));
    const { result, defeated, hp } = battle.position;
    expect(result === 'win').toBe(defeated === cast.enemies.length);
    expect(result === 'slain').toBe(hp === 0);
    expect(events.filter(({ type }) => type === 'reward')).toHaveLength(defeated);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
