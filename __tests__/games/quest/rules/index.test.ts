import fc from 'fast-check';
import { SeededDice, SeededDiceBox } from '../../../../src/engine/dice';
import { Quest, questStart, type QuestEvent, type QuestPosition } from '../../../../src/games/quest/rules';
import { foeAt, randomQuestBoard } from '../../../../src/games/quest/rules/world';
import { optionCount } from '../../../support/games';
import { boardWith, CRITICAL, HIT, MEDICINE, MISS, play, scriptedBox, SHIELD, SWORD } from '../../script';

const allowed = (quest: Quest) =>
  [0, 1, 2, 3].filter((choice) => quest.due.includes(0) && quest.allows(choice)).length;

type Items = Record<number, string>;

function questAt(from: Partial<QuestPosition>, items: Items = {}): Quest {
  return new Quest(boardWith(items), { ...questStart(), ...from });
}

function moved(from: Partial<QuestPosition>, items: Items, die: number, carries: number[] = []) {
  const quest = questAt({ ...from, phase: 'pick', dice: [die, die] }, items);
  return { quest, events: play(quest, scriptedBox({ carries }), 1), position: quest.position };
}

/** The hero falls to the next blow, and then draws a reward. */
function lost(from: Partial<QuestPosition>, items: Items, reward: number) {
  const quest = questAt({ ...from, phase: 'fight', hp: 1, enemyHp: 9, heroTurn: false }, items);
  return { events: play(quest, scriptedBox({ fights: [CRITICAL, reward] }), 2), position: quest.position };
}

test('the hero starts on the entrance with 20 HP, ATK 6, DEF 3 and nothing else', () => {
  expect(questStart()).toMatchObject({
    cell: 0,
    hp: 20,
    atk: 6,
    def: 3,
    med: 0,
    swords: 0,
    shields: 0,
    turns: 0,
  });
});

test.each([
  [1, 59, [12, 6, 2]],
  [60, 119, [16, 8, 3]],
  [120, 179, [22, 9, 5]],
  [180, 239, [28, 11, 6]],
  [240, 298, [34, 13, 7]],
  [299, 299, [50, 15, 8]],
])('the foe of cells %i to %i has %j', (first, last, [hp, atk, def]) => {
  const board = boardWith({ 1: 'M'.repeat(298) });
  for (const cell of [first, last]) expect(foeAt(board, cell)).toMatchObject({ hp, atk, def });
});

describe('a turn', () => {
  test.each([
    [0, 2],
    [1, 5],
  ])('throws two dice, and choice %i moves by %i', (choice, die) => {
    const quest = questAt({});
    const dice = scriptedBox({ moves: [2, 5] });
    expect([allowed(quest), play(quest, dice, 1), allowed(quest)]).toEqual([
      0,
      [{ type: 'dice', dice: [2, 5] }],
      2,
    ]);
    expect(play(quest, dice, 1, choice)).toEqual([{ type: 'move', die, cell: die }]);
    expect(quest.position).toMatchObject({ cell: die, turns: 1, phase: 'throw' });
  });

  test.each([undefined, -1, 2, 0.5])('refuses the choice %s and changes nothing', (choice) => {
    const quest = questAt({ phase: 'pick' });
    const before = quest.snapshot();
    expect(() => quest.step(scriptedBox(), undefined, choice)).toThrow(RangeError);
    expect(quest.position).toEqual(before);
  });

  test('passes over items and monsters', () => {
    expect(moved({}, { 1: 'M#OH' }, 5).position).toMatchObject({ cell: 5, med: 0, phase: 'throw' });
  });

  test('follows a chain, and fights the monster at its end in the same turn', () => {
    const { events, position } = moved({ turns: 1 }, { 2: 'H', 9: 'O', 5: 'M' }, 2, [7, 4]);
    expect(events.slice(1)).toEqual([
      { type: 'ladder', by: 7, cell: 9 },
      { type: 'trap', by: 4, cell: 5 },
      { type: 'fight', enemy: 'Frog Footman' },
    ]);
    expect(position).toMatchObject({ phase: 'fight', turns: 1, enemyHp: 12, heroTurn: true });
  });

  test.each([
    [0, 1],
    [2, 3],
    [3, 3],
  ])('on # takes %i medicines to %i', (med, after) => {
    expect(moved({ med }, { 3: '#' }, 3).events[1]).toEqual({ type: 'found', med: after });
  });

  test.each([
    ['a die that reaches it', {}, 2, []],
    ['a die that passes it', {}, 6, []],
    ['a ladder that passes it', { 298: 'H' }, 1, [10]],
  ])('stops on the exit, before the Queen, with %s', (_, items, die, carries) => {
    const { events, position } = moved({ cell: 297 }, items, die, carries);
    expect(events.at(-1)).toEqual({ type: 'fight', enemy: 'Queen of Hearts' });
    expect(position).toMatchObject({ cell: 299, enemyHp: 50, phase: 'fight' });
  });
});

describe('a fight won', () => {
  test.each([
    [0, { atk: 9, def: 3, med: 0, swords: 1, shields: 0 }],
    [1, { atk: 6, def: 5, med: 0, swords: 0, shields: 1 }],
    [2, { atk: 6, def: 3, med: 1, swords: 0, shields: 0 }],
  ])('lets the player choose reward %i, and the hero recovers', (choice, after) => {
    const { quest } = moved({}, { 1: 'M' }, 1);
    const events = play(quest, scriptedBox({ fights: [CRITICAL, HIT, HIT] }), 4);
    expect(events).toMatchObject([{ hp: 2 }, { hp: 17 }, { hp: 0 }, { type: 'defeated' }]);
    expect(allowed(quest)).toBe(3);
    play(quest, scriptedBox(), 1, choice);
    expect(quest.position).toMatchObject({ ...after, hp: 20, cell: 1, phase: 'throw' });
  });

  test.each([0, 1, 2])('gives no fourth of reward %i', (choice) => {
    const laden = { swords: 3, shields: 3, med: 3, atk: 21, def: 12 };
    const quest = questAt({ ...laden, phase: 'reward' });
    play(quest, scriptedBox(), 1, choice);
    expect(quest.position).toMatchObject(laden);
  });

  test('does not give back the medicine used in it', () => {
    const quest = questAt({ phase: 'fight', cell: 1, hp: 6, med: 2, enemyHp: 1 }, { 1: 'M' });
    expect(play(quest, scriptedBox({ fights: [HIT] }), 3)[0]).toEqual({ type: 'medicine', hp: 20, med: 1 });
    expect(quest.position).toMatchObject({ med: 1, phase: 'throw' });
  });

  test('leaves the monster on the board, to be fought again at full HP', () => {
    const quest = questAt({ phase: 'reward', cell: 5 }, { 5: 'MO' });
    const events = play(quest, scriptedBox({ moves: [1, 1], carries: [1], fights: [MISS] }), 4);
    expect(events.slice(-2)).toMatchObject([{ type: 'fight' }, { by: 'hero', hp: 12 }]);
  });

  test('against the Queen ends the quest, with no reward', () => {
    const quest = questAt({ phase: 'fight', cell: 299, atk: 9, enemyHp: 1, turns: 70 });
    expect(play(quest, scriptedBox({ fights: [HIT] })).slice(1)).toEqual([
      { type: 'defeated', enemy: 'Queen of Hearts' },
      { type: 'end', turns: 70 },
    ]);
  });
});

describe('a fight lost', () => {
  test.each([
    [50, 40],
    [11, 1],
    [4, 0],
    [298, 288],
    [299, 279],
  ])('on cell %i sends the hero back to %i', (cell, back) => {
    expect(lost({ cell }, { [cell]: 'M' }, SWORD).events[1]).toEqual({ type: 'retreat', cell: back });
  });

  test.each([...'OH#M'])('ends on %s without its effect', (symbol) => {
    const { position } = lost({ cell: 50 }, { 40: symbol, 50: 'M' }, SWORD);
    expect(position).toMatchObject({ cell: 40, med: 0, phase: 'throw' });
  });

  test.each([
    [SWORD, { atk: 14, def: 3, med: 0 }],
    [SHIELD, { atk: 9, def: 5, med: 0 }],
    [MEDICINE, { atk: 9, def: 3, med: 1 }],
  ])('costs all medicine and no sword, and then face %i draws the reward', (face, after) => {
    const { position } = lost({ cell: 50, med: 3, swords: 1, atk: 9 }, { 50: 'M' }, face);
    expect(position).toMatchObject({ ...after, hp: 20 });
  });
});

test('any quest keeps its limits, and goes the same whether or not it is rebuilt from a snapshot at every step', () => {
  const property = fc.property(fc.string(), (seed) => {
    const board = randomQuestBoard(new SeededDice(seed, 'board'));
    const run = (between: (quest: Quest) => Quest): QuestEvent[] => {
      const [dice, chooser] = [new SeededDiceBox(seed), new SeededDice(seed, 'choices')];
      const events: QuestEvent[] = [];
      for (let quest = new Quest(board); !quest.over; quest = between(quest)) {
        events.push(
          ...play(
            quest,
            dice,
            1,
            optionCount(quest.position) && chooser.roll(optionCount(quest.position)) - 1,
          ),
        );
      }
      return events;
    };
    const positions: QuestPosition[] = [];
    const events = run((quest) => {
      positions.push(quest.snapshot());
      return new Quest(board, JSON.parse(JSON.stringify(positions.at(-1))));
    });
    expect(events).toEqual(run((quest) => quest));
    expect(events.at(-1)).toEqual({
      type: 'end',
      turns: events.filter(({ type }) => type === 'dice').length,
    });
    const isPlayable = ({ atk, def, swords, shields, med, cell, hp, phase }: QuestPosition): boolean =>
      atk === [6, 9, 14, 21][swords] &&
      def === [3, 5, 8, 12][shields] &&
      med >= 0 &&
      med <= 3 &&
      cell >= 0 &&
      cell <= 299 &&
      (phase !== 'throw' || hp === 20);
    expect(positions.filter((position) => !isPlayable(position))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});
