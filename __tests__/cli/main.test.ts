import fs from 'node:fs';
import path from 'node:path';
import { version } from '../../package.json';
import { wonderland } from '../support/command';
import { filesIn, scratchFolder } from '../support/scratch';

const SAMPLE = ['hero.txt', 'enemies.txt'];
const CLASSIC = '__tests__/fixtures/classic.board.txt';

test.each([
  [['hero.txt'], 'missing arguments ENEMIES and DELAY'],
  [SAMPLE, 'missing argument DELAY'],
  [[...SAMPLE, '1', 'more'], 'unexpected argument "more"'],
  [[...SAMPLE, 'soon'], 'DELAY must be a number of seconds from 0 to 3600, not "soon"'],
  [[...SAMPLE, '-1'], 'DELAY must be a number of seconds from 0 to 3600, not "-1"'],
  [['battle', ...SAMPLE, '-0.5'], 'DELAY must be a number of seconds from 0 to 3600, not "-0.5"'],
  [[...SAMPLE, '3601'], 'DELAY must be'],
  [[...SAMPLE, ''], 'DELAY must be'],
  [[...SAMPLE, '0x10'], 'DELAY must be'],
  [[...SAMPLE, '1', '--delay', '1'], 'DELAY and --delay are one setting'],
  [['nobody.txt', 'enemies.txt', '1'], 'nobody.txt: cannot read the hero file: no such file'],
  [['battle', 'hero.txt'], 'missing argument ENEMIES'],
  [['rase'], '"rase" is neither a command nor a file'],
  [['race', '--delay', '-2'], '--delay must be'],
  [['race', '--difficulty', 'hard'], '--difficulty must be beginner, intermediate or advanced, not "hard"'],
  [['race', '--players', '9'], '--players must be a whole number from 1 to 8, not "9"'],
  [['race', '--name', ' '], '--name must be 1 to 50 characters long'],
  [['race', '--sead', 'x'], "unknown option '--sead'"],
  [['race', '--board', 'hero.txt'], 'hero.txt'],
  [['quest', '--board', CLASSIC], 'classic.board.txt:1:'],
  [['quest', '--daily', '--seed', 'x'], '--daily cannot be used with --seed'],
  [['--daily'], "unknown option '--daily'"],
  [['--json'], '--json needs a command'],
  [['odds'], 'missing argument GAME'],
  [['odds', 'chess', 'x'], 'GAME must be battle, race, quest or gauntlet'],
  [['odds', 'race'], 'missing argument BOARD'],
  [['simulate', 'race'], 'missing option --games'],
  [['simulate', 'race', '--games', '0'], '--games must be a whole number from 1'],
  [['scores', '--yes'], '--yes goes with --reset'],
  [['replay'], 'missing argument FILE'],
  [['serve', '--trust-proxy', '127.0.0.1'], '--trust-proxy is for browsers, so it needs --web PORT'],
  [['serve', '--web', '0', '--tls-cert', 'cert.pem'], '--tls-cert and --tls-key go together'],
  [['serve', '--web', '0', '--trust-proxy', 'proxy.example.org'], 'an IP address'],
  [['serve', '--web', '0', '--public-url', 'https://example.org/arcade'], 'an address with no path'],
])('%j is refused with status 2 and a message', async (args, message) => {
  const { status, stdout, stderr, saves } = await wonderland(args);
  expect(stderr).toContain(message);
  expect({ status, stdout, stored: filesIn(saves) }).toEqual({ status: 2, stdout: '', stored: [] });
});

test.each(['', 'race', 'battle', 'quest', 'scores', 'replay', 'odds', 'simulate', 'serve'])(
  '"%s" has help with examples, and the version',
  async (command) => {
    const words = command.split(' ').filter(Boolean);
    const help = await wonderland([...words, '--help']);
    expect([help.status, help.stdout]).toEqual([
      0,
      expect.stringMatching(new RegExp(`--saves[^]*Examples:\n  wonderland${command && ` ${command}`}`)),
    ]);
    expect((await wonderland([...words, '--version'])).stdout).toBe(`${version}\n`);
  },
);

describe('--json', () => {
  test.each([['race'], ['battle'], ['quest']])(
    '%s is the same for one seed, differs without one, and stores nothing',
    async (game) => {
      const [first, second, free, freer] = await Promise.all(
        [['--seed', '1'], ['--seed', '1'], [], []].map((seed) => wonderland([game, '--json', ...seed])),
      );
      expect(first.stdout).toBe(second.stdout);
      expect(free.json()[0].seed).not.toBe(freer.json()[0].seed);
      expect(first.json()[0]).toMatchObject({ type: 'start', game, seed: '1' });
      expect(first.json().filter(({ type }) => type === 'end')).toEqual([first.json().at(-1)]);
      expect(fs.readdirSync(first.saves)).toEqual([]);
    },
  );

  test('a battle starts with its enemies in fighting order', async () => {
    const [start, fight, attack] = (await wonderland([...SAMPLE, '5', '--json'])).json();
    expect(start.hero).toEqual({ name: 'Arlen', hp: 20, atk: 6, def: 3, med: 1 });
    expect(start.enemies[0]).toEqual({ name: 'Dormouse', hp: 6, atk: 4, def: 1 });
    expect([fight, attack]).toMatchObject([
      { type: 'fight', enemy: 'Dormouse' },
      { type: 'attack', by: 'hero' },
    ]);
  });

  test("a race has its board as drawn, and ends with each player's figures", async () => {
    const events = (await wonderland(['race', '--board', CLASSIC, '--name', 'Alice', '--json'])).json();
    expect(events[0].board).toEqual(fs.readFileSync(CLASSIC, 'utf8').replaceAll(' ', '').trim().split('\n'));
    const dice = events.filter(({ type, player }) => type === 'roll' && player === 0).map(({ die }) => die);
    expect(events.at(-1).players[0]).toMatchObject({
      name: 'Alice',
      turns: dice.length,
      steps: dice.reduce((sum, die) => sum + die),
    });
  });

  test('a quest plays the best choices, and its end adds up', async () => {
    const events = (
      await wonderland(['quest', '--board', '__tests__/fixtures/quest.board.txt', '--json'])
    ).json();
    const { turns, par, luck, cost } = events.at(-1);
    expect([events[0].par, par - luck]).toEqual([expect.closeTo(70.50826962, 6), expect.closeTo(turns, 6)]);
    expect([cost, turns]).toEqual([0, events.filter(({ type }) => type === 'dice').length]);
  });
});

test('a board whose chains practically never end is stopped with a message', async () => {
  const cells = ['S', ...'H'.repeat(10), ...'HOOOOOOOOO'.repeat(25), ...'*'.repeat(38), 'E'];
  const rows = Array.from({ length: 15 }, (_, row) => cells.slice(20 * row, 20 * row + 20)).map(
    (row, index) => (index % 2 ? row.reverse() : row),
  );
  const board = path.join(scratchFolder(), 'board.txt');
  fs.writeFileSync(board, rows.map((row) => row.join('')).join('\n'));
  const { status, stderr } = await wonderland(['race', '--board', board, '--json']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('pass a token to and fro without end')]);
});

test('scores prints, and --reset deletes only on a yes', async () => {
  const { saves } = await wonderland([...SAMPLE, '0', '--name', 'Alice']);
  const lists = async () => (await wonderland(['scores', '--json'], { saves })).json()[0].lists;
  expect(await lists()).toMatchObject([
    {
      game: 'battle',
      category: expect.stringMatching(/^\w{12}$/),
      entries: [{ name: 'Alice', date: expect.stringMatching(/^\d{4}-.*Z$/), score: expect.any(Number) }],
    },
  ]);
  expect((await wonderland(['scores', '--reset'], { saves })).status).toBe(2);
  await wonderland(['scores', '--reset'], { saves, input: '\n' });
  expect(await lists()).toHaveLength(1);
  await wonderland(['scores', '--reset', '--yes'], { saves });
  expect(await lists()).toEqual([]);
});

test('--saves outranks WONDERLAND_SAVES', async () => {
  const chosen = scratchFolder();
  const { saves } = await wonderland([...SAMPLE, '0', '--saves', chosen]);
  expect([filesIn(saves), filesIn(chosen)]).toEqual([
    [],
    expect.arrayContaining([expect.stringMatching(/^players\/.*\/replays\/.*json$/)]),
  ]);
});
