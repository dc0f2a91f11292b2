import { prompts } from '../../../src/games/descent/prompts';
import type { Level } from '../../../src/games/descent/rules/levels';
import type { Settings } from '../../../src/storage/settings';
import { clearing, played, RISKY, SURE } from './support';

function turnAfter(choices: any[], level?: Level) {
  const { setup, position, solution } = played(SURE, choices, 'a', level);
  return { setup, position, solution, seat: 0 };
}

const ODDS_ON = { showOdds: true } as Settings;
const atOffer = turnAfter([[1]]);

test('a charm is chosen by its number, its word or its name', () => {
  const answers = ['2', 'key', 'the golden key', 'golden key', 'eat me', '4', 'hat', '1 2', '? key', 'key 1'];
  expect(answers.map((answer) => prompts.choiceIn!(atOffer, answer))).toEqual([
    'key',
    'key',
    'key',
    'key',
    'cake',
    ...Array(5).fill(undefined),
  ]);
});

test.each([
  ['kei', 'No charm is called "kei"; the nearest on offer is key.'],
  ['? cak 1', 'the nearest on offer is cake.'],
  ['hat', 'This floor offers cake, key and grin, and not hat.'],
  ['1 2', 'First take a charm'],
  ['? cake 1 2 3', 'it names 3 guards, and the limit is 2'],
  ['? key 1 2 3', 'Executioner: toll'],
  ['? eat me 1', 'health left 50'],
  ['? 1', 'health left 40'],
  [
    '? cake 1 vs 2 vs key 1 2 3',
    'health left 50.\nWith cake. Plan 2: tolls 0, 0; health left 50.\nWith key. Plan 1 2 3',
  ],
  ['? 1 vs hat 1', 'and not hat.'],
  ['? cake', 'Alice, HP 50'],
])('at an offer, %s is answered', (answer, reply) => {
  expect(prompts.reply!(atOffer, answer)!.join('\n')).toContain(reply);
});

test('Expert tells tolls, and not the health left', () => {
  const reply = prompts.reply!(turnAfter([], 'expert'), '? 1 2')!.join();
  expect([reply.includes('toll'), reply.includes('health')]).toEqual([true, false]);
});

test('the end goes floor by floor, with a best plan and each charm', () => {
  const { setup, position, solution } = turnAfter([[3], ...clearing(2), 'stop']);
  expect([...prompts.table!(setup, position, solution, ODDS_ON)]).toEqual([
    'Floor 1: 3 lost at 0% and then 1 won at 100%. A best plan is none, at 100%.',
    'Floor 2: 1 won at 100%. A best plan is none, at 100%.',
    'Its best was 100% with Eat Me (taken), 100% with the golden key and 100% with the Cheshire grin.',
  ]);
});

test('a showing tells its chance after each prize and each round with the boss, unless Settings hide it', () => {
  const { setup, steps, solution } = played(RISKY, [[2, 3, 1]]);
  const showing = steps.slice(0, -1).map(({ position }) => position);
  const told = (settings: Settings) =>
    showing.flatMap((position) => [...prompts.table!(setup, position, solution, settings)]);
  const lines = told(ODDS_ON);
  expect(lines.length).toBeGreaterThan(showing.filter(({ phase }) => phase === 'reward').length);
  expect(lines.filter((line) => !/^The chance is now [<>]?\d+%\.$/.test(line))).toEqual([]);
  expect(new Set(lines).size).toBeGreaterThan(2);
  expect(told({ ...ODDS_ON, showOdds: false })).toEqual([]);
});
