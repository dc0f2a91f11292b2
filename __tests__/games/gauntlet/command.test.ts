import { scratchFolder } from '../../input/support';
import { wonderland } from '../../support/command';
import { BEGINNER_FOLDER } from './support';

const { write } = scratchFolder();
const hero = write('hero.txt', '44,7,3,0,Alice\n');
const FILES = [BEGINNER_FOLDER, '--limit', '3'];
let written = 0;
const enemies = (text: string) => [hero, write(`enemies-${written++}.txt`, text)];
const gauntlet = (...args: string[]) => wonderland(['gauntlet', ...args]);
const plain = (input: string) => wonderland(['gauntlet', ...FILES, '--delay', '0', '--seed', 'a'], { input });

test('--json plays one try: a best plan, or the one given', async () => {
  const events = (await gauntlet(...FILES, '--json')).json();
  expect(events[0]).toMatchObject({
    type: 'start',
    game: 'gauntlet',
    limit: 3,
    boss: { name: 'Jabberwock' },
  });
  expect(events[0].guards[0]).toEqual({ name: 'Dormouse', hp: 38, atk: 8, def: 3, prize: 'medicine' });
  expect(events[1]).toEqual({ type: 'plan', plan: [4, 5, 1] });
  expect(events.at(-1)).toEqual({ type: 'end', score: 100, tries: 1, plan: [4, 5, 1] });
  expect((await gauntlet(...FILES, '--json', '--plan', '1,5,4')).json().slice(-2)).toMatchObject([
    { type: 'tried', chance: expect.closeTo(0.207, 3), score: 28 },
    { type: 'end', score: 28, tries: 1, plan: [1, 5, 4] },
  ]);
});

test('the dice of a showing change its result, and never its score', async () => {
  const tried = [];
  for (const seed of 'abcdefgh')
    tried.push((await gauntlet(...FILES, '--json', '--seed', seed)).json().at(-2));
  expect(new Set(tried.map(({ result, score }) => `${result} ${score}`))).toEqual(
    new Set(['win 100', 'slain 100']),
  );
});

test('without a Prize column the prizes go round', async () => {
  const [start] = (
    await gauntlet(...enemies('9,3,1,Boss\n1,1,0,A\n1,1,0,B\n1,1,0,C\n1,1,0,D\n'), '--json')
  ).json();
  expect(start.guards.map(({ name, prize }: any) => `${name} ${prize}`)).toEqual([
    'A sword',
    'B shield',
    'C medicine',
    'D sword',
  ]);
  expect(start.limit).toBe(4);
});

test('a prize may be in capitals, in the plural or called a potion', async () => {
  const files = enemies(
    'HP,ATK,DEF,Prize,Name\n9,3,1,-,Boss\n1,1,0,SHIELD,A\n1,1,0,Swords,B\n1,1,0,potion,C\n',
  );
  const [{ guards }] = (await gauntlet(...files, '--json')).json();
  expect(guards).toMatchObject([{ prize: 'shield' }, { prize: 'sword' }, { prize: 'medicine' }]);
});

const HEADING = 'HP,ATK,DEF,Prize,Name\n9,3,1,,Boss\n';
const UNBEATABLE = enemies('9,3,99,Wall\n1,1,0,A\n');

test.each([
  [[...FILES, '--plan', '9'], 'there is no guard 9: they go from 1 to 5'],
  [[...FILES, '--plan', '1,1'], 'guard 1 is named twice'],
  [[...FILES, '--plan', '1,2,3,4'], 'it names 4 guards, and the limit is 3'],
  [[...FILES, '--plan', '451'], 'write 4,5,1'],
  [[...FILES, '--plan', 'Gryphon'], "guards' numbers such as 4,5,1"],
  [['--difficulty', 'beginner', '--plan', '6'], 'there is no guard 6'],
  [['--limit', '2'], '--limit is for a gauntlet from files'],
  [[...FILES, '--daily'], 'takes no files'],
  [['--daily', '--seed', 'a'], 'cannot be used with --seed'],
  [
    enemies(`${HEADING}5,2,0,teapot,Duck\n`),
    'the Prize of "Duck" must be sword, shield or medicine, not "teapot"',
  ],
  [enemies(`${HEADING}5,2,0,Sword,Duck\n5,2,0,,Dodo\n`), 'but it is empty'],
  [UNBEATABLE, 'no plan has any chance to beat Wall'],
  [enemies('9,3,1,Foe\n'.repeat(30)), 'more than 1,000,000 plans; --limit 3'],
])('gauntlet %j is refused', async (args, cause) => {
  expect(await gauntlet(...args, '--json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('odds reports a puzzle that nothing wins', async () => {
  const { status, json } = await wonderland(['odds', 'gauntlet', ...UNBEATABLE, '--json']);
  expect([status, json()[0]]).toMatchObject([0, { best: 0, chance: 0, tolls: [null] }]);
});

describe('plain mode', () => {
  test('tells tolls for nothing, and charges no try for a slip or a repeat', async () => {
    const { stdout } = await plain('?4 5\n9\n1 2\n1,2\n4 5 1\n');
    expect(stdout).toContain('Gryphon: toll 12, health left 25. With its sword, ATK 17 and DEF 3.');
    expect(stdout).toContain('That is no plan: there is no guard 9');
    expect(stdout).toContain(
      'Try 1 wins 1% and scores 1. Of 100 heroes, 56 fall to Jabberwock and 43 to Dormouse.',
    );
    expect(stdout).toContain('That plan has been tried, so it costs no try.');
    expect(stdout).toContain('solves the gauntlet in 2 tries');
  });

  test('ends after the fifth try, with the best of them beside a best plan', async () => {
    const { stdout } = await plain('1\n4 5\n2\nnone\n3\n4 5 1\n');
    expect(stdout).not.toContain('Try 6');
    expect(stdout).toMatch(/Your best plan is 4 5\.[^]*A best plan is 4 5 1\. It wins 73%/);
    expect(stdout).toContain(
      'The best plan also fights Dormouse, and so meets Jabberwock with MED 1, not 0.',
    );
  });

  test('gives a hint from the best try', async () => {
    expect((await plain('4 5\n2\nh\nstop\n')).stdout).toContain(
      'Hint: starting from try 1, also fight Dormouse (1), after Gryphon (5).',
    );
  });
});
