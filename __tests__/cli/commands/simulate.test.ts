import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { simulate as runSimulation } from '../../../src/cli/commands/simulate';
import type { Context, Options, System } from '../../../src/cli/context';
import { GAMES } from '../../../src/games';
import { boardLines } from '../../../src/games/common/board/board';
import { readFighters } from '../../../src/input/cast';
import { toAscii } from '../../../src/text/ascii';
import { widthOf } from '../../../src/text/width';
import { boardOf, fixture, reference, WALL } from '../../games/setups';

// Time is counted in questions, so that a busy machine changes no result.
const deadline = jest.spyOn(jest.requireActual('../../../src/engine/deadline'), 'deadline');
function allowChecksPerSecond(rate: number): void {
  deadline.mockImplementation((milliseconds: any) => {
    let checks = 0;
    return () => ++checks > (rate * milliseconds) / 1000;
  });
}

const folder = mkdtempSync(join(tmpdir(), 'odds-commands-'));
beforeEach(() => allowChecksPerSecond(1000));
afterEach(() => jest.useRealTimers());
afterAll(() => rmSync(folder, { recursive: true }));

function file(name: string, lines: readonly string[]): string {
  writeFileSync(join(folder, name), lines.join('\n'));
  return join(folder, name);
}

const entryOf = (game: string) => GAMES.find(({ name }) => name === game)!;
const odds = (game: string, files: string[], context: Context) => entryOf(game).odds!.run(files, context);
const simulate = (game: string, files: string[], context: Context) =>
  runSimulation(entryOf(game).simulate!, files, context);

function fakeContext(options: Options) {
  const out: string[] = [];
  const err: string[] = [];
  const ascii = options.ascii === true;
  const context: Context = {
    options,
    ascii,
    root: folder,
    system: { stderr: { write: (text: string) => err.push(text) }, env: {} } as unknown as System,
    print: (...lines) => out.push(...(ascii ? lines.map(toAscii) : lines)),
    warn: (...lines) => err.push(...lines),
    printJson: (value) => out.push(JSON.stringify(value)),
    fighters: (files) => readFighters(files, options),
  };
  return { context, out, err };
}

async function lines(command: any, game: string, files: string[], options: Options = {}): Promise<string[]> {
  const { context, out } = fakeContext(options);
  await command(game, files, context);
  return out;
}

async function json(command: any, game: string, files: string[], options: Options = {}): Promise<any> {
  return JSON.parse((await lines(command, game, files, { ...options, json: true })).join('\n'));
}

const hero = file('hero.txt', [reference.battle[0].hero]);
const sample = [hero, file('enemies.txt', reference.battle[0].enemies)];
const classic = [fixture('classic.board.txt')];

function near(value: any): any {
  if (Array.isArray(value)) return value.map(near);
  if (typeof value === 'number') return expect.closeTo(value, 6);
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, near(field)]));
}

describe('odds', () => {
  test('prints the reference values as JSON', async () => {
    expect(await json(odds, 'battle', sample)).toEqual({ ...near(reference.battle[0].odds), exact: true });
    expect(await json(odds, 'race', classic)).toEqual({ ...near(reference.race[0].odds), exact: true });
    expect(await json(odds, 'quest', [fixture('quest.board.txt')])).toEqual(near(reference.quest[0].odds));
  });

  test('points out the wall of a campaign', async () => {
    const report = await lines(odds, 'battle', sample);
    expect(report.filter((line) => line.includes('← the wall'))).toEqual([
      expect.stringContaining('Jabberwock'),
    ]);
  });

  test('shows a selection of a long campaign, with its wall', async () => {
    const enemies = Array.from({ length: 2000 }, (_, line) =>
      line === 777 ? '1,1000000,0,Boojum' : '1,0,0,Gnat',
    );
    const report = await lines(odds, 'battle', [
      file('bare.txt', ['1,1,0,0,Bare']),
      file('long.txt', enemies),
    ]);
    expect(report.length).toBeLessThan(40);
    expect(report).toContainEqual(expect.stringMatching(/1,223 Boojum .* the wall/));
  });

  test('draws a histogram of race lengths that adds up', async () => {
    const rows = (await lines(odds, 'race', classic)).filter((line) => line.includes('│'));
    const shares = rows.map((row) => Number(/([\d.]+)%/.exec(row)![1]));
    expect(shares.reduce((sum, share) => sum + share)).toBeCloseTo(100, 0);
  });

  test('simulates what it has no time to solve, and says so', async () => {
    allowChecksPerSecond(0.6);
    const battle = await json(odds, 'battle', sample);
    expect(battle).toMatchObject({ exact: false, beats: { length: 5 } });
    expect(Math.abs(battle.win - reference.battle[0].odds.win)).toBeLessThan(battle.margin);
    const race = await json(odds, 'race', classic);
    expect(race.exact).toBe(false);
    expect(Math.abs(race.soloExit - reference.race[0].odds.soloExit)).toBeLessThan(race.margin);
    const report = (await lines(odds, 'battle', sample)).join('\n');
    expect(report).toMatch(/An estimate[^]*±/);
    expect(report).not.toContain('Exact');
  });

  test('admits it when not even one game ends', async () => {
    allowChecksPerSecond(5);
    const walls = [file('walls.txt', boardLines(boardOf(WALL.repeat(25))))];
    expect(await json(odds, 'race', walls)).toMatchObject({
      exact: false,
      margin: 1,
      games: 0,
      expectedTurns: null,
    });
    expect(await lines(odds, 'race', walls)).toContainEqual(expect.stringContaining('No estimate'));
  });
});

describe('simulate', () => {
  test('gives every figure a margin under the same name', async () => {
    const battle = await json(simulate, 'battle', sample, { games: 2000, seed: 'a' });
    expect(battle.games).toBe(2000);
    expect(Object.keys(battle.margins)).toEqual(['win', 'slain', 'tooWeak', 'beats']);
    expect(Math.abs(battle.win - reference.battle[0].odds.win)).toBeLessThan(2 * battle.margins.win);
    const race = await json(simulate, 'race', classic, { games: 300, seed: 'a' });
    expect(Object.keys(race.margins)).toEqual(['firstPlayerWins', 'endsAtExit', 'expectedTurns']);
  });

  test('repeats itself only for the same seed', async () => {
    const run = (seed?: string) => json(simulate, 'race', [], { games: 50, seed });
    expect(await run('a')).toEqual(await run('a'));
    expect((await run()).seed).not.toBe((await run()).seed);
  });

  test('draws boards of the chosen difficulty', async () => {
    const easy = await json(simulate, 'race', [], { games: 200, seed: 'a', difficulty: 'beginner' });
    const hard = await json(simulate, 'race', [], { games: 200, seed: 'a', difficulty: 'advanced' });
    expect(easy.endsAtExit).toBeGreaterThan(hard.endsAtExit + 0.2);
  });

  test('lets the event loop run', async () => {
    let ran = false;
    const { context, out } = fakeContext({ games: 500, seed: 'a' });
    allowChecksPerSecond(1);
    const running = simulate('race', [], context);
    setImmediate(() => (ran = out.length === 0));
    await running;
    expect(ran).toBe(true);
  });

  test.each([false, true])('keeps its columns with wide names (ASCII: %s)', async (ascii) => {
    const names = ['漢'.repeat(50), 'Straße… '.repeat(6), 'Cat 🐱'];
    const files = [
      file('wide.txt', [`20,6,3,1,${names[0]}`]),
      file(
        'foes.txt',
        names.map((name) => `20,9,2,${name}`),
      ),
    ];
    const report = await lines(simulate, 'battle', files, { games: 1, seed: 'a', ascii });
    expect(Math.max(...report.map(widthOf))).toBeLessThanOrEqual(80);
    const rows = report.filter((line) => /^ {2}\d /.test(line));
    expect(new Set(rows.map((row) => widthOf(row.slice(0, row.indexOf('%'))))).size).toBe(1);
  });
});
