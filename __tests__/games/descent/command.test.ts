import path from 'node:path';
import { wonderland } from '../../support/command';
import { replayFilesIn } from '../../support/scratch';

const descent = (...args: string[]) => wonderland(['descent', ...args]);

test('--json plays automatically, with best plans, and tells every floor', async () => {
  const [start, ...events] = (await descent('--json', '--seed', 'tea', '--hero', 'Rabbit')).json();
  expect(start).toMatchObject({
    type: 'start',
    game: 'descent',
    seed: 'tea',
    level: 'beginner',
    lives: 4,
    charms: ['watch'],
  });
  expect(start.hero).toEqual({ name: 'White Rabbit', hp: 32, atk: 8, def: 4, med: 0 });
  expect(start.floors.map(({ limit }: any) => limit)).toEqual([3, 3, 4, 4, 4, 4]);
  expect(start.floors.flatMap(({ offer }: any) => offer)).toHaveLength(14);
  const of = (type: string) => events.filter((event) => event.type === type);
  const [end] = events.slice(-1);
  const wins = of('tried').filter(({ result }) => result === 'win').length;
  expect(end).toEqual({
    type: 'end',
    won: wins === 6,
    floors: wins,
    lives: 4 - of('tried').length + wins,
    score: 100,
  });
  expect(of('floor').map(({ floor }) => floor)).toEqual([1, 2, 3, 4, 5, 6].slice(0, wins + 1));
  of('charm').forEach(({ charm }, index) => expect(start.floors[index + 1].offer).toContain(charm));
  for (const { chance, best, score } of of('tried'))
    expect([chance, score]).toEqual([expect.closeTo(best, 9), 100]);
});

test('a descent given up has a replay that verifies, and prints as it was played', async () => {
  const { saves, stdout } = await wonderland(['descent', '--seed', 'tea', '--delay', '0'], {
    input: '1\nstop\n',
  });
  expect(stdout).toContain('Unranked: the seed was chosen.');
  const file = path.join(saves, replayFilesIn(saves)[0]);
  expect((await wonderland(['replay', file, '--verify'])).stdout).toContain('verified. Alice cleared');
  const events = (await wonderland(['replay', file, '--json'])).json();
  const { score } = events.find(({ type }) => type === 'tried');
  expect(stdout).toContain(`so it scores ${score}.`);
  expect(events.at(-1)).toMatchObject({ type: 'end', won: false, score });
});

test.each([
  [['--hero', 'rabit'], '--hero must be alice, rabbit, hatter or knight, not "rabit"; the nearest is rabbit'],
  [['--hero', 'knite'], 'the nearest is knight'],
  [['--hero', 'Mad Hatter'], 'the nearest is hatter'],
  [['--difficulty', 'expart'], 'the nearest is expert'],
  [['hero.txt'], 'unexpected argument "hero.txt"'],
])('%j is refused', async (args, message) => {
  expect(await descent(...args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('automatic play on a chosen seed earns no trophy and no line to share', async () => {
  const { saves, stdout } = await descent('--seed', 'tea', '--auto', '--plain', '--delay', '0');
  expect(stdout).toContain('Unranked: the choices were automatic.');
  expect(stdout).not.toContain('Wonderland Descent');
  const history = await wonderland(['history'], { saves });
  expect(history.stdout).toContain('unranked (auto)');
  expect(history.stdout).not.toContain('foes beaten');
});

test('plain mode offers the way to the boss, and its replay ends with the verdict and the score', async () => {
  const { saves, stdout } = await wonderland(['descent', '--seed', 'tea', '--delay', '0'], {
    input: '1\nstop\n',
  });
  expect(stdout).toContain('b skip to the boss');
  const replayed = await wonderland(['replay', path.join(saves, replayFilesIn(saves)[0]), '--delay', '0']);
  expect(replayed.stdout).toMatch(/Given up: .*\nScore \d+/);
});
