import { GameRunner } from '../../../../src/engine/match/runner';
import { COMPUTER, person, type NewGame } from '../../../../src/engine/new-game';
import { EXIT_CELL } from '../../../../src/games/common/board/board';
import { asTravelled } from '../../../../src/games/common/board/walking';
import { newQuest } from '../../../../src/games/quest/new-game';
import { newCaucus } from '../../../../src/games/race/caucus/new-game';
import { newRace } from '../../../../src/games/race/definition';
import { GAME_LIST } from '../../../support/games';
import { boardWith } from '../../script';

test('the entrance and the exit cut a carry short, and a bounce does not', () => {
  const fall = (by: number, cell: number) => ({ type: 'trap', by, cell }) as const;
  const climb = (by: number, cell: number) => ({ type: 'ladder', by, cell }) as const;
  expect(asTravelled(4, [climb(2, 6), fall(9, 0)])).toEqual([climb(2, 6), fall(6, 0)]);
  expect(asTravelled(296, [climb(8, EXIT_CELL)])).toEqual([climb(3, EXIT_CELL)]);
  expect(asTravelled(296, [climb(8, 294)])).toEqual([climb(8, 294)]);
});

const board = boardWith({ 1: 'OOOOO' });
const people = ['Ann', 'Bob', 'Cat'].map((name) => person(name));

test.each<[string, NewGame]>([
  ['Caucus race', newCaucus(people, board)],
  ['Race', newRace([people[0], COMPUTER], board)],
  ['Quest', newQuest('Ann', board)],
])('the log of a %s tells a fall to the entrance as far as it went', (_, newGame) => {
  const texts = [...'abcdefghijkl'].flatMap((seed) => {
    const record = GAME_LIST.newRecord(newGame, ['user-ann'], seed);
    const definition = GAME_LIST.definitionOf(record);
    const runner = new GameRunner(definition, record);
    const next = () =>
      runner.step(
        runner.due.length > 0 ? { seat: 0, choice: newGame.game === 'quest' ? 0 : 'throw' } : undefined,
      );
    return [next(), next()].flatMap((step) => definition.narrate(record.setup, step).map(({ text }) => text));
  });
  expect(texts.join('\n')).toMatch(/(\d) and falls \1 back/);
  for (const text of texts) expect(text).not.toMatch(/falls ([6-9]|10) back/);
});
