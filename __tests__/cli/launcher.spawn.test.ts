import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { spawn } from '@lydell/node-pty';
import { Emulator, KEY, until } from '../support/emulator';
import { ROOT, scratchFolder } from '../support/scratch';
import { menuDigit } from '../support/menu-digit';

// The bundle differs from the source in how it loads blessed-contrib, so each of its widgets is drawn here once.
test('the built program draws its gauge, chart and table with no stray output, and says goodbye', async () => {
  const screen = new Emulator();
  const env = { TERM: 'xterm-256color', LANG: 'C.UTF-8', WONDERLAND_SAVES: scratchFolder() };
  const game = spawn(process.execPath, [path.join(ROOT, 'dist/wonderland.js'), '--delay', '0'], {
    cols: 80,
    rows: 24,
    env,
  });
  let status: number | undefined;
  game.onData((data) => screen.write(data));
  game.onExit(({ exitCode }) => (status = exitCode));
  const after = async (keys: string, shown: string | RegExp) => {
    game.write(keys);
    await until(
      () => screen.shows(shown),
      () => screen.text,
    );
  };
  try {
    await after('', '> Daily');
    // On a busy machine the 71% is an estimate.
    await after(menuDigit('battle'), /█░* +(71|≈\d\d)%/);
    await after(KEY.enter, /[⠁-⣿][^]*At the start/);
    await after(KEY.escape, /> Battle[^]*\d Top 5/);
    await after(/(\d) Top 5/.exec(screen.text)![1], /# +Name +Defeated[^]*> 1 +Player 1[^]*Esc back/);
    await after(KEY.escape, '> Top 5');
    expect(screen.raw).not.toContain('\n');
    await after(KEY.end + KEY.enter, 'Thank you');
    await until(() => status !== undefined);
    expect([status, screen.text.trim()]).toEqual([0, 'Thank you and see you next time']);
  } finally {
    if (status === undefined) game.kill();
  }
});

test.each(['odds', 'simulate'])(
  'the bundle that runs %s keeps the patterns that are not ASCII',
  (command) => {
    const folder = scratchFolder();
    fs.writeFileSync(path.join(folder, 'hero.txt'), '1’000,6,3,1,Ada\n');
    fs.writeFileSync(path.join(folder, 'enemies.txt'), '７，４，１，Dodo\n');
    const args = [command, 'battle', folder, ...(command === 'odds' ? [] : ['--games', '1'])];
    const printed = execFileSync(process.execPath, [path.join(ROOT, 'dist/wonderland.js'), ...args]);
    expect(String(printed)).toMatch(/Ada against 1 enemy[^]*Dodo/);
  },
);
