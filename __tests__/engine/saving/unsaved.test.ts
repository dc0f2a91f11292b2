// What players see of an outage, in the full screen and in plain mode, and how the program ends.
import path from 'node:path';
import { RETRY_MS } from '../../../src/engine/saving/backlog';
import { mainMenu } from '../../../src/app/main-menu';
import { GAMES } from '../../../src/games';
import { PlainFront } from '../../../src/plain/front';
import { wonderland } from '../../support/command';
import { KEY, until } from '../../support/emulator';
import { starting } from '../../support/plans';
import { scratchFolder } from '../../support/scratch';
import { fixDice } from '../../support/fixed-dice';
import { Seat } from '../../support/seat';
import { FailingDisk } from '../../storage/failing-disk';
import { Desk, PLANS, put } from '../../storage/support';

afterEach(() => jest.restoreAllMocks());

function unusableFolder() {
  const folder = scratchFolder();
  put(folder, 'file', '');
  return path.join(folder, 'file', 'saves');
}

describe('the full screen', () => {
  test('says that a ranked game waits and why, lets the player leave, and says when it is safe', async () => {
    const seat = await Seat.open({ first: starting(PLANS.quest) });
    const disk = new FailingDisk(seat.saves).break();
    for (let keys = 0; keys < 3; keys++) await seat.press(KEY.enter);
    expect(seat.text).toMatch(/WAITING TO SAVE[^]*Cannot save: the disk is full\. This game is ranked/);
    expect(seat.text).not.toContain('h hint');
    await seat.press(KEY.escape, 'y');
    expect(seat.text).toContain('1 game is waiting to be saved: the disk is full.');
    expect(seat.text).not.toContain('Continue');
    await seat.press('q');
    expect(seat.text).toContain('Exit without saving?');
    await seat.press('n');

    disk.mend();
    await seat.wait(RETRY_MS);
    await seat.waitFor(/Continue[^]*Quest is saved now\./);
    expect(seat.text).not.toContain('waiting');
    await seat.leave();
  });

  test.each([
    ['a try', ['4', 'f'], 'fight 1 of 2'],
    ['a best plan', ['x', 'y'], 'A best plan'],
  ])('shows %s of a ranked gauntlet only once the choice is stored', async (_, keys, shown) => {
    const seat = await Seat.open({ first: starting(PLANS.gauntlet) });
    const disk = new FailingDisk(seat.saves).break();
    await seat.press(...keys);
    await seat.wait(3 * RETRY_MS);
    expect(seat.text).toContain('WAITING TO SAVE');
    expect(seat.text).not.toContain(shown);
    disk.mend();
    await seat.wait(RETRY_MS);
    await seat.waitFor(shown);
    await seat.leave();
  });

  test('gives a result its place when it is stored', async () => {
    const seat = await Seat.open({ first: starting(PLANS.battle) });
    const disk = new FailingDisk(seat.saves).break();
    await seat.waitFor('The score is waiting to be saved: the disk is full.');
    expect(seat.text).toContain('NOT SAVED');
    disk.mend();
    await seat.wait(RETRY_MS);
    expect(seat.text.match(/is number 1/g)).toHaveLength(2);
    expect(seat.text).not.toMatch(/NOT SAVED|waiting to be saved/);
    await seat.leave();
  });

  test('says so when the save directory cannot exist', async () => {
    const seat = await Seat.open({ saves: unusableFolder(), first: starting(PLANS.battle) });
    expect(seat.text).toMatch(/NOT SAVED +unranked[^]*Cannot save: part of the path is not a directory/);
    await seat.leave();
  });
});

test('plain mode answers each line with why the game waits, and goes on by itself', async () => {
  // The quest must not open with a double, which leaves no second die to choose.
  fixDice('two dice');
  const desk = await Desk.open({ delay: 0 });
  let heard = '';
  const front = new PlainFront(desk.session, {
    mainMenu: (front) => mainMenu(front, GAMES),
    write: (text) => Boolean((heard += text)),
    ascii: false,
    pauseInput: () => undefined,
  });
  const hears = (wanted: RegExp) =>
    until(
      () => wanted.test(heard),
      () => heard,
    );
  front.start(() => starting(PLANS.quest)(front));
  await hears(/^b\. /m);
  const disk = new FailingDisk(desk.saves).break();
  front.input('a\nb\n\n');
  await hears(/(Cannot save: the disk is full\. This game is ranked.*\n){3}$/);
  expect(heard).not.toMatch(/ moves \d/);
  disk.mend();
  await desk.retry();
  await hears(/Quest is saved now\.\n.* moves \d/);
  front.stop();
  await front.done;
});

test.each([
  ['a game from the command line that plays to its end', ['battle'], '', 1, '1 game'],
  ['input that ends in the middle of a game', ['quest'], '\n', 1, '1 game'],
  ['an exit from the menu', [], 'Quest\nNew\n\nq\nQuest\nNew\n\nq\nq\nYes\n', 1, '2 games'],
])('%s says what is lost', async (_, args, input, status, games) => {
  expect(await wonderland([...args, '--delay', '0'], { saves: unusableFolder(), input })).toMatchObject({
    status,
    stderr: `${games} could not be saved: part of the path is not a directory.\n`,
  });
});
