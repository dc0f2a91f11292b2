import fs from 'node:fs';
import path from 'node:path';
import { KEY, until } from '../support/emulator';
import { Pty, type PtyOptions } from '../support/pty';
import { filesIn, scratchFolder } from '../support/scratch';
import { modesOf, SHELL_MODES } from '../screen/modes';
import { menuDigit } from '../support/menu-digit';

const RACE = 'race --seed leaving --delay 0';

/** The arcade as the child of a shell, which notes the terminal's settings before and after it. */
function underShell(args: string, options: PtyOptions = {}, prelude = '') {
  const notes = scratchFolder();
  const script = `${prelude}
    echo earlier output; stty -g > "$0/before"
    sh -c 'echo $$ > "$0/pid"; exec "$NODE" $PRELOAD "$BIN" ${args}' "$0"
    echo $? > "$0/status"; stty -g > "$0/after"; echo back in the shell; read line`;
  const pty = new Pty('sh', ['-c', script, notes], options);
  const note = (name: string) =>
    filesIn(notes).includes(name) ? fs.readFileSync(path.join(notes, name), 'utf8').trim() : '';
  return {
    pty,
    note,
    signal: (name: string) => process.kill(Number(note('pid')), name),
    async expectRestored(status: number) {
      await pty.waitFor('back in the shell');
      expect(modesOf(pty)).toEqual(SHELL_MODES);
      expect(pty.lines[0]).toBe('earlier output');
      expect(note('before')).not.toBe('');
      expect([note('after'), note('status')]).toEqual([note('before'), String(status)]);
    },
  };
}

async function playATurn(pty: Pty) {
  await pty.waitFor('Space throws');
  pty.type(KEY.space);
  await pty.waitFor(/Computer throws[^]*Space|Space throws[^]*Computer throws/);
  return pty.text.match(/steps \d+/g);
}

async function expectResumable(saves: string, steps: string[] | null) {
  const next = Pty.arcade([], { saves });
  await next.waitFor('> Continue');
  next.type(KEY.enter);
  await next.waitFor('? help   Esc menu');
  expect(steps).toHaveLength(2);
  expect(next.text.match(/steps \d+/g)).toEqual(steps);
}

test('Exit leaves the terminal as it was', async () => {
  const { pty, expectRestored } = underShell('');
  await pty.waitFor('> Daily');
  expect(modesOf(pty)).toMatchObject({ screen: 'alternate', cursorShown: false });
  pty.type(KEY.end + KEY.enter);
  await expectRestored(0);
  expect(pty.lines[1]).toBe('Thank you and see you next time');
});

test.each([
  ['the main menu', '', '> Daily'],
  ['a dialog', 'kkkkk\r', 'Reset the top 5?'],
  ['a name field', 'kk\r\r', 'Enter done'],
  ['the help', '?', 'Rules'],
  ['a game', `${menuDigit('race')}\r`, 'Space throws'],
])('Ctrl-C in %s leaves the terminal as it was', async (_, keys, shown) => {
  const { pty, expectRestored } = underShell('');
  await pty.waitFor('> Daily');
  pty.type(keys);
  await pty.waitFor(shown);
  pty.type(KEY.ctrlC);
  await expectRestored(130);
});

test.each([
  ['SIGTERM', 143],
  ['SIGINT', 130],
  ['SIGQUIT', 131],
])('%s saves the game and leaves the terminal as it was', async (name, status) => {
  const { pty, signal, expectRestored } = underShell(RACE);
  const steps = await playATurn(pty);
  signal(name);
  await expectRestored(status);
  await expectResumable(pty.saves, steps);
});

describe('a crash', () => {
  const FAULTS = {
    'in a callback': 'throw new Error("off with its head")',
    'in a promise': 'Promise.reject(new Error("off with its head"))',
    'that strikes again while the game is being left': `
      Date.prototype.toISOString = new Proxy(Date.prototype.toISOString, { apply(original, date) {
        Date.prototype.toISOString = original;
        throw new Error("again");
      } });
      throw new Error("off with its head")`,
    'that strikes again while the screen is being left': `
      process.stdout.write = new Proxy(process.stdout.write, { apply(original, stream, args) {
        delete process.stdout.write;
        original.apply(stream, args);
        throw new Error("again");
      } });
      throw new Error("off with its head")`,
  };

  test.each(Object.entries(FAULTS))('%s is told in one line, with where its log is', async (_, fault) => {
    const preload = path.join(scratchFolder(), 'fault.js');
    fs.writeFileSync(preload, `process.on('SIGUSR2', () => { ${fault} });`);
    const env = { PRELOAD: `--require=${preload}` };
    const { pty, signal, expectRestored } = underShell(RACE, { columns: 250, env });
    await playATurn(pty);
    signal('SIGUSR2');
    await expectRestored(1);
    const log = path.join(pty.saves, 'crash.log');
    expect(pty.lines.filter(Boolean)).toEqual([
      'earlier output',
      `Wonderland crashed: off with its head. The log is in ${log}`,
      'back in the shell',
    ]);
    expect(fs.readFileSync(log, 'utf8')).toMatch(/Error: off with its head\n +at /);
  });
});

describe('when the terminal goes away', () => {
  test('the game is saved and the process ends by itself', async () => {
    const pty = Pty.arcade(RACE.split(' '));
    const steps = await playATurn(pty);
    pty.hangUp();
    expect(await pty.ended()).toBe(129);
    await expectResumable(pty.saves, steps);
  });

  test('the same happens when no signal tells of it', async () => {
    const { pty, note } = underShell(RACE, {}, "trap '' HUP");
    const steps = await playATurn(pty);
    pty.hangUp();
    await until(() => note('status'));
    expect(note('status')).toBe('129');
    await expectResumable(pty.saves, steps);
  });

  test.each([
    ['a game that is drawing', 'race --auto --delay 0.05', 'Computer throws'],
    ['plain mode', 'race --plain --auto --delay 0.05', 'Computer throws'],
    ['the menu', '', '> Daily'],
  ])('%s ends by itself too', async (_, args, shown) => {
    const pty = Pty.arcade(args.split(' ').filter(Boolean));
    await pty.waitFor(shown);
    pty.hangUp();
    expect(await pty.ended()).toBe(129);
    expect(filesIn(pty.saves)).not.toContain('crash.log');
  });
});
