import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { typedValue } from '../../../../src/games/battle/workshop/cells';
import { enemiesText, heroText } from '../../../../src/input/writing';
import { outcome, parseEnemies, parseHero } from '../../../input/support';
import { wonderland } from '../../../support/command';
import { ROOT, scratchFolder } from '../../../support/scratch';

const TEA = path.join(ROOT, 'assets/campaigns/2-a-mad-tea-party');

function folderWith(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({
    'hero.txt': '20,6,3,1,Ada',
    'enemies.txt': '30,8,3,Crab',
    ...files,
  }))
    fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

test("new makes a real contest among the player's campaigns, and never a second time", async () => {
  const { saves, json } = await wonderland(['campaign', 'new', 'Croquet: II', '--json']);
  expect(json()).toEqual([{ title: 'Croquet: II', folder: path.join(saves, 'campaigns', 'Croquet- II') }]);
  const [checked] = (await wonderland(['campaign', 'check', 'Croquet: II', '--json'], { saves })).json();
  expect(checked).toMatchObject({ title: 'Croquet: II', warnings: [], unplayable: [], exact: true });
  expect(Math.abs(checked.win - 0.6)).toBeLessThan(0.2);
  expect(await wonderland(['campaign', 'new', 'Croquet: II'], { saves })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is there already'),
  });
});

test('new takes a path as it stands', async () => {
  const folder = path.join(scratchFolder(), 'far', 'pool');
  await wonderland(['campaign', 'new', folder]);
  expect(fs.readdirSync(path.dirname(folder))).toEqual(['pool']);
  expect(fs.readdirSync(folder).sort()).toEqual(['about.txt', 'enemies.txt', 'hero.txt']);
});

test('check lists problems, or warnings and the odds', async () => {
  const broken = await wonderland(['campaign', 'check', folderWith({ 'enemies.txt': '0,1,1,A\n1,x,1,B' })]);
  expect(broken).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/enemies.txt:1: HP.*\n.*enemies.txt:2: ATK/),
  });
  const folder = folderWith({ 'portraits.txt': '[Crabb]\n(oo)', 'crab.png': 'no picture' });
  const { status, stdout, stderr } = await wonderland(['campaign', 'check', folder]);
  expect(status).toBe(0);
  expect(stderr).toMatch(/"Crabb".*nearest name is "Crab"[^]*crab.png: warning/);
  expect(stdout).toMatch(/: 2 warnings\.\n/);
  expect(stdout).toContain((await wonderland(['odds', 'battle', folder])).stdout);
});

test('tune writes a copy that meets the target, with its art', async () => {
  const out = path.join(scratchFolder(), 'copy');
  const [told] = (
    await wonderland(['campaign', 'tune', TEA, '--target', '60%', '--out', out, '--json'])
  ).json();
  const [{ win }] = (await wonderland(['odds', 'battle', out, '--json'])).json();
  expect(Math.abs(win - 0.6)).toBeLessThanOrEqual(0.02);
  expect(told).toMatchObject({ folder: out, before: expect.closeTo(0.7115), win: expect.closeTo(win, 6) });
  expect(told.changes.length).toBeGreaterThan(0);
  expect(fs.readdirSync(out)).toEqual(fs.readdirSync(TEA));
  for (const name of ['mad-hatter.png', 'about.txt', 'portraits.txt', 'hero.txt'])
    expect(fs.readFileSync(path.join(out, name))).toEqual(fs.readFileSync(path.join(TEA, name)));
});

test('a bundled campaign is found by its title', async () => {
  const { json } = await wonderland(['campaign', 'check', 'a mad tea party', '--json']);
  expect(json()).toMatchObject([{ title: 'A Mad Tea Party', win: expect.closeTo(0.7115) }]);
});

test("check tells of a fighter's picture in another format, and of a prize that a Gauntlet refuses", async () => {
  const enemies = 'HP,ATK,DEF,Prize,Name\n30,8,3,,Crab\n9,4,1,teapot,Duck';
  const folder = folderWith({ 'enemies.txt': enemies, 'Duck.JPG': '', 'holiday.jpg': '' });
  expect((await wonderland(['campaign', 'check', folder, '--json'])).json()).toMatchObject([
    {
      warnings: [expect.stringContaining('Duck.JPG: warning: only PNG files are used')],
      unplayable: [{ game: 'gauntlet', problem: expect.stringMatching(/enemies.txt:3: .* not "teapot"/) }],
    },
  ]);
});

test('tune keeps prizes, and says what the copy leaves out', async () => {
  const folder = folderWith({
    'enemies.txt': 'Name,HP,ATK,DEF,Prize,Notes\nCrab,30,8,3,,big\nDuck,9,4,1,sword,',
  });
  const out = scratchFolder();
  const { stdout } = await wonderland(['campaign', 'tune', folder, '--target', '30', '--out', out]);
  expect(stdout).toMatch(/Crab: \w+ \d+ → \d+[^]*no comments or other columns/);
  expect(fs.readFileSync(path.join(out, 'enemies.txt'), 'utf8')).toMatch(
    /^HP,ATK,DEF,Prize,Name\n.*,,Crab\n.*,sword,Duck\n$/,
  );
});

test('tune says when a target cannot be reached, and writes nothing', async () => {
  const [folder, out] = [folderWith({ 'hero.txt': '20,0,3,1,Ada' }), path.join(scratchFolder(), 'copy')];
  expect(await wonderland(['campaign', 'tune', folder, '--target', '60%', '--out', out])).toMatchObject({
    status: 1,
    stderr: 'A chance of 60.0% cannot be reached: a hero with no ATK beats nobody.\n',
  });
  expect(fs.existsSync(out)).toBe(false);
});

test.each([
  [[], 'missing argument ACTION'],
  [['bake', TEA], 'ACTION must be new, edit, check or tune'],
  [['check', 'nowhere'], 'nowhere: no such folder'],
  [['check', path.join(TEA, 'hero.txt')], 'this is a file; give the folder'],
  [['check', TEA, '--target', '5%'], 'are for tuning'],
  [['edit', TEA, '--json'], 'has no --json'],
  [['tune', TEA, '--target', '60%'], 'missing option --out'],
  [['tune', TEA, '--target', '0.6'], '--target must be a percentage'],
  [['tune', TEA, '--target', '101%'], '--target must be a percentage'],
  [['tune', TEA, '--target', '60%', '--out', TEA], 'is there already'],
])('campaign %j is refused', async (args, message) => {
  expect(await wonderland(['campaign', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('in plain mode the workshop is a list, to which a game returns', async () => {
  const folder = folderWith({});
  const input = [
    'crab',
    'hp',
    '0',
    '12',
    'b',
    'add',
    'name',
    'Duck',
    'place',
    '1',
    'b',
    'watch',
    'save',
    'leave',
    '',
  ].join('\n');
  const { stdout, status } = await wonderland(['campaign', 'edit', folder, '--delay', '0'], { input });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Chance to win: \d+\.\d%[^]*HP must be a whole number[^]*Duck steps forward[^]*Saved in/,
  );
  expect(fs.readFileSync(path.join(folder, 'enemies.txt'), 'utf8')).toBe('12,8,3,Crab\n12,8,3,Duck\n');
});

test('a trial that is left is not said to be saved', async () => {
  const folder = folderWith({ 'enemies.txt': '30,8,3,Crab\n9,4,1,Duck' });
  const { stdout } = await wonderland(['campaign', 'edit', folder], { input: 'play\nq\nleave\n' });
  expect(stdout).toMatch(/Unranked: a trial[^]*Workshop: /);
  expect(stdout).not.toContain('Continue');
});

test('whatever name can be typed is read back from the files as it was', () => {
  const name = fc
    .string({ unit: fc.constantFrom(...'a1 ,;|"#-{[é猫，`'), minLength: 1 })
    .map((text) => typedValue('name', text))
    .filter((typed) => 'value' in typed)
    .map(({ value }) => String(value));
  const fighter = fc.record({ name, hp: fc.integer({ min: 1, max: 1e6 }), atk: fc.nat(999), def: fc.nat(9) });
  const property = fc.property(
    fc.array(fighter, { minLength: 1 }),
    fc.constantFrom('', 'sword'),
    fc.string({ unit: fc.constantFrom(...'a1 ,;|"#\t\n') }).map((text) => text.trim()),
    (enemies, prize, other) => {
      expect(
        outcome(
          parseEnemies,
          enemiesText(enemies.map((enemy) => ({ ...enemy, prize, trait: '', otherTraits: [other] }))),
        ),
      ).toEqual(enemies);
      expect(outcome(parseHero, heroText({ ...enemies[0], med: 1 }))).toEqual({ ...enemies[0], med: 1 });
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
