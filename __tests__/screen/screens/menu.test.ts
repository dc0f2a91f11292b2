import { Bus } from '../../../src/engine/bus';
import type { Page } from '../../../src/engine/menu';
import { KEY } from '../../support/emulator';
import { Seat } from '../../support/seat';

let seat: Seat;
afterEach(() => seat.leave());
afterEach(() => jest.restoreAllMocks());

async function open(page: Page) {
  seat = await Seat.open();
  await seat.manager.open({ page: () => page });
  await seat.settle();
}

test("a menu's keys reach its items as commands on the bus", async () => {
  const done: unknown[] = [];
  const note = (what: string) => (detail?: unknown) => void done.push([what, detail]);
  const field = { text: '', accept: note('accept') };
  await open({
    title: 'Tea',
    items: [
      { label: 'Pour', choose: note('choose'), discard: note('discard') },
      { label: 'Sugar', value: '1', adjust: note('adjust') },
      { label: 'Guest', field },
    ],
    shortcuts: [{ key: 'm', label: 'move up', run: note('shortcut') }],
    leave: note('leave'),
  });
  const emit = jest.spyOn(Bus.prototype, 'emit');
  await seat.press(KEY.enter, 'd', KEY.down, KEY.left, '3', 'P', KEY.enter, 'm', KEY.escape);
  expect(emit.mock.calls.flatMap(([event, command]) => (event === 'command' ? [command] : []))).toEqual([
    { type: 'choose', item: 0 },
    { type: 'discard', item: 0 },
    { type: 'adjust', item: 1, direction: -1 },
    { type: 'submit', field, text: 'P' },
    { type: 'shortcut', key: 'm' },
    { type: 'back' },
  ]);
  expect(done).toEqual(
    [['choose'], ['discard'], ['adjust', -1], ['accept', 'P'], ['shortcut'], ['leave']].map(
      ([what, detail]) => [what, detail],
    ),
  );
});

test('y and n go by what an item answers, and not by its words', async () => {
  const chosen: string[] = [];
  const item = (label: string, answer?: 'yes' | 'no') => ({
    label,
    answer,
    choose: () => void chosen.push(label),
  });
  await open({
    title: 'Tea?',
    style: 'dialog',
    items: [item('No room'), item('Gladly', 'yes'), item('Later', 'no')],
  });
  await seat.press('n', 'y');
  expect(chosen).toEqual(['Later', 'Gladly']);
});
