// eslint-disable-next-line no-restricted-imports -- only to see that no program is run
import childProcess from 'node:child_process';
import v8 from 'node:v8';
import vm from 'node:vm';
import blessed from 'blessed';
import { Display } from '../../../src/screen/terminal/blessed';
import { profileOf } from '../../../src/screen/terminal/profile';
import { Frame } from '../../../src/screen/widgets/frame';
import { inTone, Lines, Log } from '../../../src/screen/widgets/text';
import { Widget } from '../../../src/screen/widgets/widget';
import { Emulator, KEY, until } from '../../support/emulator';
import { Seat } from '../../support/seat';
import { expectNoLeftovers } from '../looks';

afterEach(() => jest.restoreAllMocks());

/** The elements that can be seen on a terminal. */
function elementsOf({ manager }: Seat) {
  const all = manager.display.collectDescendants(false) as unknown as blessed.Widgets.BoxElement[];
  return all.filter((element) => element.visible);
}

test('a log never begins with the tail of a sentence', () => {
  const display = new Display(profileOf({ TERM: 'xterm-256color', LANG: 'C.UTF-8' }));
  const log = new Log({ parent: new Widget({ parent: display }), width: 20, height: 5 });
  const terminal = new Emulator(20, 5);
  display.reset(20, 5, 'dark', false);
  log.setLines(() => inTone('plain', ['Bill is out.', 'Ann leads on cell 297.', 'Ann throws 2 and wins.']));
  terminal.write(display.nextFrame());
  expect(terminal.lines.slice(1, 4).map((line) => line.replace(/│/g, '').trim())).toEqual([
    '',
    'Ann throws 2 and',
    'wins.',
  ]);
});

describe('a widget', () => {
  function twoLines() {
    const display = new Display(profileOf({ TERM: 'xterm-256color' }));
    const frame = new Frame({ parent: new Widget({ parent: display }), width: 12, height: 4 });
    const [upper, lower] = [0, 1].map((top) => new Lines({ parent: frame, top, height: 1 }));
    const terminal = new Emulator(20, 5);
    const show = (one: string, other: string) => {
      upper.setData(inTone('plain', [one]));
      lower.setData(inTone('plain', [other]));
      terminal.write(display.nextFrame());
      return terminal.lines.slice(1, 3);
    };
    display.reset(20, 5, 'dark', false);
    return { display, frame, upper, lower, show };
  }

  test('writes cells only when its data has changed', () => {
    const { display, show } = twoLines();
    show('Alice', 'Dinah');
    const put = jest.spyOn(display.cells, 'put');
    show('Alice', 'Dinah');
    expect(put).not.toHaveBeenCalled();
    expect(show('Alice', 'Pat')).toEqual(['│ Alice    │', '│ Pat      │']);
    expect(new Set(put.mock.calls.map(([, y]) => y))).toEqual(new Set([2]));
  });

  test("can lie under one of blessed's own boxes, which changes only its own cells of its own terminal", () => {
    const [one, other] = [twoLines(), twoLines()];
    for (const { show } of [one, other]) show('Alice', 'Dinah');
    new blessed.widget.Box({
      screen: one.display,
      parent: one.display,
      top: 1,
      left: 2,
      width: 3,
      height: 1,
      content: 'Pat',
    });
    expect(one.show('Alice', 'Dinah')[0]).toBe('│ Patce    │');
    expect(other.show('Dinah', 'Alice')).toEqual(['│ Dinah    │', '│ Alice    │']);
  });

  test('cannot write outside itself', () => {
    const { display, upper, show } = twoLines();
    expect(show('The White Rabbit', 'Pat')).toEqual(['│ The Whi… │', '│ Pat      │']);
    upper.setData(inTone('plain', ['The White Rabbit', 'Bill']));
    expect(display.nextFrame()).toBe('');
  });

  test('leaves nothing behind when it is hidden or moved', () => {
    const { frame, lower, show } = twoLines();
    show('Alice', 'Dinah');
    lower.showIf(false);
    expect(show('Alice', 'Dinah')).toEqual(['│ Alice    │', '│          │']);
    frame.place({ left: 3 });
    expect(show('Alice', 'Dinah')).toEqual(['   │ Alice    │', '   │          │']);
  });
});

test('the manager detaches a covered screen, and attaches the same elements again', async () => {
  const seat = await Seat.open();
  const ids = () => elementsOf(seat).map(({ uid }: any) => uid);
  const [before, frame] = [ids(), elementsOf(seat).find(({ border }) => border)!];
  await seat.press('?');
  expect(frame.detached).toBe(true);
  await seat.press(KEY.escape);
  expect(frame.detached).toBeFalsy();
  expect(ids()).toEqual(before);
  await seat.leave();
});

test('a notice stays on top of a game that moves beneath it', async () => {
  const seat = await Seat.open({ seed: 'notice' });
  await seat.choose('Race', 'Start');
  await seat.press('a');
  seat.session.notify('The tea is getting cold.');
  await seat.wait(5000);
  expect(seat.text).toMatch(/│ The tea is getting cold\. +│/);
  await expectNoLeftovers(seat);
  await seat.leave();
});

test('a screen joins no list of the process, handles no signal and runs no program', async () => {
  const run = jest.spyOn(childProcess, 'execFileSync').mockReturnValue('tmux 3.4');
  const on = jest.spyOn(process, 'on');
  jest.replaceProperty(process, 'env', { ...process.env, TMUX: 'socket,1,0' });
  const seat = await Seat.open();
  const { Screen, Program } = blessed as any;
  expect(seat.manager.display).toBeInstanceOf(Screen);
  expect(seat.manager.display.program).toBeInstanceOf(Program);
  expect([Screen.instances, Program.instances, on.mock.calls, run.mock.calls]).toEqual([[], [], [], []]);
  expect(process.env.TMUX).toBe('socket,1,0');
  await seat.leave();
});

test('the screen of a player who has left can be collected', async () => {
  v8.setFlagsFromString('--expose-gc');
  const collect = vm.runInNewContext('gc');
  const seat = await Seat.open();
  await seat.choose('Race', 'Start');
  await seat.press('s');
  await seat.waitFor('Result');
  await seat.leave();
  const display = new WeakRef(seat.manager.display);
  // The arcade and the session live on.
  Reflect.deleteProperty(seat, 'manager');
  await until(async () => {
    // A reference that was just read keeps its target until the next task.
    await new Promise(setImmediate);
    collect();
    return !display.deref();
  });
  expect([display.deref(), seat.session.arcade.live.size]).toEqual([undefined, 0]);
});
