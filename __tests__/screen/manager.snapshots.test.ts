// Whole screens, as snapshots. After changing a screen on purpose, run `npx jest screens -u` and read the diff.
import { releasedSaves } from '../released/support';
import { KEY } from '../support/emulator';
import { Terminal } from './screens/terminal';

const { enter, escape, right, space } = KEY;
const BOARD = ['--board', '__tests__/fixtures/quest.board.txt'];

function look(terminal: Terminal, screen: string, shows: string | RegExp) {
  expect(terminal.text).toMatch(shows);
  expect(terminal.picture).toMatchSnapshot(screen);
}

describe.each([
  { columns: 80, rows: 24 },
  { columns: 120, rows: 40 },
])('$columns x $rows', (size) => {
  test('menus', async () => {
    const terminal = await Terminal.run([], size);
    look(terminal, 'main', '> Daily');
    await terminal.pressUntil(KEY.down, '> Race');
    await terminal.press('?');
    look(terminal, 'help', '[Race]');
    for (const [item, shows] of [
      ['Race', 'Start the race'],
      ['Battle', /Guard +\d+%/],
      ['Quest', 'Daily quest'],
      ['Reset', 'Reset the top 5?'],
      ['Settings', 'Reduced motion'],
    ] as const) {
      await terminal.press(escape);
      await terminal.choose(item);
      look(terminal, item, shows);
    }
    await terminal.interrupt();
  });

  test('race', async () => {
    const terminal = await Terminal.run(['race', '--seed', 'tea', '--name', 'Zoë猫'], size);
    for (let turn = 0; turn < 3; turn++) {
      await terminal.press(space);
      await terminal.wait(5000);
    }
    look(terminal, 'under way', 'Computer throws');
    await terminal.press('s');
    look(terminal, 'end', 'Result');
    await terminal.interrupt();
  });

  test('battle', async () => {
    const terminal = await Terminal.run(['battle', 'hero.txt', 'enemies.txt', '--seed', 'tea'], size);
    await terminal.press('p', 'n', 'n', 'n', 'n');
    await terminal.wait(2000);
    look(terminal, 'fight', ' Enemies ');
    await terminal.press('s');
    look(terminal, 'end', 'Result');
    await terminal.interrupt();
  });

  test('quest', async () => {
    const terminal = await Terminal.run(['quest', '--seed', 'gear', ...BOARD], size);
    await terminal.wait(2000);
    look(terminal, 'choice of a die', '> Move');
    await terminal.pressUntil(enter, 'skip the fight');
    await terminal.wait(2000);
    look(terminal, 'fight', / (hits|misses)/);
    await terminal.pressUntil(enter, 'take it');
    await terminal.wait(2000);
    look(terminal, 'reward', 'pick a reward');
    await terminal.interrupt();

    const automatic = await Terminal.run(['quest', '--seed', 'gear', '--auto', ...BOARD], size);
    await automatic.press('s');
    look(automatic, 'end', 'Result');
    await automatic.interrupt();
  });

  test('a used save directory, in the light theme', async () => {
    const terminal = await Terminal.run([], { ...size, saves: releasedSaves() });
    await terminal.choose('Top 5');
    await terminal.pressUntil(right, 'Gryphon');
    look(terminal, 'top 5', 'Hatter');
    await terminal.press(escape);
    await terminal.choose('Continue');
    look(terminal, 'continue', 'Daily 2026-03-01');
    await terminal.choose('Race · Intermediate');
    await terminal.press('s');
    look(terminal, 'ranked end', 'is number');
    await terminal.interrupt();
  });
});
