import { readCast } from '../../src/input/cast';
import { wonderland } from '../support/command';
import { scratchFolder } from './support';

const { path, write } = scratchFolder();
const hero = write('tea/hero.txt', '24,7,2,1,Ada\n');
const enemies = write('tea/enemies.txt', 'HP,ATK,DEF,Prize,Name\n9,3,4,,Crab\n\n5,2,0, Teapot ,Duck\n');
const bare = write('bare.txt', '9,3,4,Crab\n5,2,0,Duck\n');

test('prizes are kept as they were written, with their lines', async () => {
  expect((await readCast(hero, enemies)).prizes).toEqual({
    file: enemies,
    columns: [
      [
        { text: '', line: 2 },
        { text: 'Teapot', line: 4 },
      ],
    ],
  });
  expect((await readCast(hero, bare)).prizes.columns).toEqual([]);
});

test('--columns names the column of prizes', async () => {
  const file = write('drops.csv', 'Name,HP,ATK,DEF,Prize,Drop\nCrab,9,3,4,1st,sword\n');
  const { prizes } = await readCast(hero, file, { columns: { prize: 'drop' } });
  expect(prizes.columns).toEqual([[{ text: 'sword', line: 2 }]]);
});

test.each([
  ['battle', '--json', '--seed', 'a'],
  ['odds', 'battle', '--json'],
  ['simulate', 'battle', '--games', '20', '--seed', 'a', '--json'],
])('%s ignores prizes, and takes a folder for the two files', async (...command) => {
  const expected = await wonderland([...command, hero, bare]);
  expect(expected).toMatchObject({ status: 0, stderr: '' });
  for (const files of [[hero, enemies], [path('tea')]])
    expect(await wonderland([...command, ...files])).toMatchObject({ stdout: expected.stdout, stderr: '' });
});

test('a folder and a delay need no command', async () => {
  const { json } = await wonderland([path('tea'), '0', '--json']);
  expect(json()[0]).toMatchObject({ game: 'battle', hero: { name: 'Ada' } });
});
