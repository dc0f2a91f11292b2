import { menuDigit } from '../support/menu-digit';
import { wonderland } from '../support/command';
import { scratchFolder } from '../support/scratch';

const NOW = ['--delay', '0'];
const SAMPLE = ['hero.txt', 'enemies.txt'];
const enters = (times: number) => '\n'.repeat(times);

test('a piped Battle finishes and scores with no input, a sentence a line', async () => {
  const { status, stdout, lines, saves } = await wonderland([...SAMPLE, '0']);
  expect(status).toBe(0);
  expect(stdout).not.toMatch(/[\x00-\x09\x0b-\x1f]/);
  expect(lines).toEqual(
    expect.arrayContaining([
      'Hero: Arlen, HP 20, ATK 6, DEF 3, MED 1.',
      'Enemy 1: Dormouse, HP 6, ATK 4, DEF 1.',
    ]),
  );
  expect(lines).toContain('Player 1 is number 1 in the top 5!');
  expect((await wonderland(['scores'], { saves })).stdout).toMatch(
    /The Queen's Guard\n +# +Name +Defeated.*\n +1 +Player 1 +\d/,
  );
});

test('plain mode tells the same game as --json, with where the player stands', async () => {
  const events = (await wonderland(['race', '--seed', 'tea', '--json'])).json();
  const { lines } = await wonderland(['race', '--seed', 'tea', '--auto', ...NOW]);
  const throws = lines.filter((line) => / throws \d/.test(line));
  expect(throws.map((line) => Number(/throws (\d)/.exec(line)![1]))).toEqual(
    events.filter(({ type }) => type === 'roll').map(({ die }) => die),
  );
  for (const line of throws) expect(line).toMatch(/(?=.*\d li(fe|ves)).*Now on cell \d+ of 299/);
  expect(lines).toContain('Unranked: the seed was chosen.');
});

test('the end of input saves a race, and Continue finishes it with the same dice', async () => {
  const throwsOf = (lines: string[]) => lines.filter((line) => / throws \d/.test(line));
  const whole = await wonderland(['race', '--seed', 'tea', '--auto', ...NOW]);
  const begun = await wonderland(['race', '--seed', 'tea', ...NOW], { input: enters(3) });
  expect([begun.status, throwsOf(begun.lines).length]).toEqual([0, 6]);
  const rest = await wonderland(NOW, { input: 'continue\na\n', saves: begun.saves });
  expect(throwsOf([...begun.lines, ...rest.lines])).toEqual(throwsOf(whole.lines));
  expect(rest.stdout.split('Wonderland Arcade.').at(-1)).not.toContain('Continue');
});

test('the menus work by number and by name, and Exit says goodbye', async () => {
  const input = [
    'settings',
    'name',
    'Dinah',
    'b',
    menuDigit('battle'),
    'the queen',
    'top',
    'b',
    'nonsense',
    're',
    'reset',
    '',
    'exit',
    '',
  ].join('\n');
  const { status, stdout, lines } = await wonderland(NOW, { input });
  expect(status).toBe(0);
  expect(stdout).toContain("3. The Queen's Guard: 36%.");
  expect(stdout).toContain("1. Battle · The Queen's Guard, place 1: Dinah.");
  expect(stdout).toContain('"nonsense" is not one of the choices.');
  expect(stdout).toContain('"re" could be Record, Reset top 5 or Replays.');
  expect(stdout).not.toContain('empty again');
  expect(lines.at(-1)).toBe('Thank you and see you next time');
});

test('a hint asks first', async () => {
  const { stdout } = await wonderland(['quest', ...NOW], { input: 'h\nyes\n' });
  expect(stdout).toMatch(/Take a hint\?\n.*unranked[^]*Hint: /);
});

test('a quest is played by letters, and ends with its review', async () => {
  const { status, stdout } = await wonderland(['quest', '--seed', 'letters', ...NOW], {
    input: 'b\n'.repeat(1000),
  });
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Turn \d+, on cell \d+\. Pick a die, a or b \(Enter for a\):\na\. Move \d to cell .*\nb\. Move/,
  );
  expect(stdout).toMatch(/Pick a reward, a, b or c \(Enter for .\):\na\. Sword: .*\nb\. Shield: /);
  expect(stdout).toMatch(
    /beats the Queen in \d+ turns!\n\d+ turns = par .*\n(Turn \d+: took .*\n){3}Unranked: the seed was chosen.\n$/,
  );
});

test('a replay is told again line for line', async () => {
  const story = (lines: string[]) => lines.filter((line) => /HP/.test(line));
  const saves = scratchFolder();
  const played = await wonderland([...SAMPLE, '0'], { saves });
  const replayed = await wonderland(NOW, { input: 'replays\n1\n', saves });
  expect(story(replayed.lines)).toEqual(story(played.lines));
});

test('the chance to win is told on request, and q saves', async () => {
  const board = ['--board', '__tests__/fixtures/classic.board.txt'];
  const { stdout, lines } = await wonderland(['race', ...board, ...NOW], { input: 'i\n\nq\n' });
  expect(stdout).toContain("Player 1 on 0, Computer on 0.\nPlayer 1's chance to win is 51%.");
  expect(lines.at(-1)).toBe('The game is saved. Choose Continue in the main menu to go on.');
});

test('a first quest gives tips, and i tells what lies ahead', async () => {
  const board = ['--board', '__tests__/fixtures/quest.board.txt'];
  const { stdout } = await wonderland(['quest', ...board, ...NOW], { input: 'i\n' });
  expect(stdout).toContain('Tip: Each turn, move by one of two dice.');
  expect(stdout).toContain('with 0 swords and 0 shields.\nIn the next 18 cells: Frog Footman in 11.');
});

test('a changed setting is all that is said again', async () => {
  const { stdout } = await wonderland([], { input: 'settings\ntheme\n' });
  expect(stdout).toMatch(/go back\.\n2\. Theme: Light\..*\nType a number.*\nThank you/);
});

test('LANG=C makes it ASCII', async () => {
  const { stdout } = await wonderland(['race', '--auto', '--name', 'Zoë 猫', ...NOW], { env: { LANG: 'C' } });
  expect(stdout).toMatch(/^[ -~\n]*$/);
  expect(stdout).toContain('Zoe _ throws');
});
