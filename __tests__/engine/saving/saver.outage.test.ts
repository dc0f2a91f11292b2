import fs from 'node:fs';
import path from 'node:path';
import { continueItem } from '../../../src/app/continue';
import { startDaily } from '../../../src/engine/daily/start';
import { watchReplay } from '../../../src/engine/watch';
import { MOST_UNSAVED_GAMES } from '../../../src/engine/saving/unsaved';
import { Disk } from '../../../src/storage/disk';
import { runnerOf } from '../../support/games';
import { filesIn, scratchFolder } from '../../support/scratch';
import type { SeatOptions } from '../../support/seat';
import { FailingDisk } from '../../storage/failing-disk';
import { Desk, refuseWrites, textOf } from '../../storage/support';

afterEach(() => jest.restoreAllMocks());

async function open(options: SeatOptions = {}, code?: string) {
  const desk = await Desk.open(options);
  return { desk, disk: new FailingDisk(desk.saves, code), backlog: desk.session.arcade.backlog };
}

const savedStep = async (desk: Desk) => (await desk.store.saves.latestProgress(desk.id))?.step;

/** Plays a quest, with no saves on the way, until its last choice is due. */
async function toLastChoice(desk: Desk) {
  const { record, solution } = desk.match;
  const runner = runnerOf(record);
  let last = 0;
  for (; !runner.over; runner.stepQuietly(runner.automatic(solution))) {
    if (runner.due.length > 0) last = runner.steps;
  }
  const saving = jest.spyOn(desk.match, 'save').mockResolvedValue();
  await desk.advance(last - desk.match.step.number);
  saving.mockRestore();
  await desk.match.save();
}

describe('a game begun during an outage', () => {
  test.each([
    ['ENOSPC', 'the disk is full'],
    ['EROFS', 'the disk is read-only'],
  ])('%s: is unranked, goes on to its end, says so once, and is stored afterwards', async (code, cause) => {
    const { desk, disk, backlog } = await open({}, code);
    disk.break();
    await desk.start('quest');
    expect(desk.session.takeNotices()).toEqual([
      `Cannot save: ${cause}. The game goes on, unranked, and is saved as soon as it can be.`,
    ]);
    const { ranking, replay } = await desk.finish();
    expect(ranking).toBe(
      `Unranked: the game could not be saved when it began. The replay is waiting to be saved: ${cause}.`,
    );
    await desk.retry();
    expect([desk.session.takeNotices(), filesIn(desk.saves), backlog.games().size]).toEqual([[], [], 1]);

    disk.mend();
    await desk.retry();
    const [file, ...others] = await desk.store.replays.own();
    expect(await desk.store.replays.document(file!.name).read()).toEqual(replay);
    expect([others, await desk.entries(), await desk.store.saves.ids()]).toEqual([[], [], []]);
    expect(desk.session.takeNotices()).toEqual([expect.stringMatching(/^Quest is saved now\. Unranked/)]);
    expect([backlog.of(), desk.clock.timersRunning]).toEqual([[], 0]);
  });

  test('and left is under Continue once it is saved, still unranked', async () => {
    const { desk, disk } = await open();
    disk.break();
    await (await (await desk.start('race')).advance(3)).leave();
    disk.mend();
    await desk.retry();
    const later = await (await desk.beside()).resume(desk.id);
    expect(later.match).toMatchObject({ unranked: 'outage', step: { number: 3 } });
  });

  test('is refused when too many are waiting already', async () => {
    const { desk, backlog } = await open();
    const unsaved = { player: 'other', cause: 'the disk is full', retry: async () => undefined };
    for (let id = 1; id < MOST_UNSAVED_GAMES; id++)
      backlog.keep({}, { ...unsaved, game: { id: `${id}`, over: true } });
    await desk.start('race');
    backlog.keep({}, { ...unsaved, game: { id: 'last', over: true } });
    await expect(desk.start('race')).rejects.toThrow('No game can begin while 2,000 games are waiting');
  });
});

describe('a game that is stored as ranked', () => {
  test('shows nothing after a choice that it could not store, and goes on once it could', async () => {
    const { desk, disk } = await open();
    await startDaily(desk, 'quest');
    await desk.advance(10);
    disk.break();
    await desk.advance(Infinity);
    const shown = desk.match.step;
    const waits = [
      'Cannot save: the disk is full. This game is ranked, so it waits until your choice is saved.',
    ];
    expect(shown.due).toEqual([0]);
    expect(desk.session.takeNotices().slice(-1)).toEqual(waits);
    for (const type of ['go', 'choose', 'hurry', 'skip', 'next', 'auto', 'hint']) {
      await desk.send({ type, seat: 0, choice: 1 } as any);
      expect(desk.session.takeNotices()).toEqual(waits);
    }
    await desk.retry();
    expect(desk.match.step).toBe(shown);

    disk.mend();
    await desk.retry();
    expect([desk.match.step.number, await savedStep(desk)]).toEqual([shown.number + 1, shown.number + 1]);
    expect(desk.session.takeNotices()).toEqual([expect.stringContaining('is saved now.')]);
    expect(await desk.finish()).toMatchObject({ place: 1, streak: 1 });
  });

  test.each([{ type: 'hint' }, { type: 'auto', seat: 0 }, { type: 'skip' }] as const)(
    'gives no $type until the save says that it is unranked',
    async (command) => {
      const { desk, disk } = await open();
      await (await desk.start('quest')).advance(1);
      const shown = desk.match.step;
      disk.break();
      await desk.send(command);
      await desk.send({ type: 'hurry' });
      expect([desk.match.waitsForDisk, desk.match.step, desk.match.hintedStep]).toEqual([
        true,
        shown,
        undefined,
      ]);
      disk.mend();
      await desk.retry();
      expect(desk.match.hintedStep ?? desk.match.step.number - 1).toBe(shown.number);
      expect((await desk.store.saves.latestProgress(desk.id))?.unranked).toMatch(/hint|auto/);
      await desk.leave();
    },
  );

  test('waits too when it is continued during the outage, and is not unsaved before it has moved', async () => {
    const { desk, disk, backlog } = await open();
    await (await (await desk.start('quest')).advance(1)).leave();
    disk.break();
    await (await desk.resume(desk.id)).leave();
    expect(backlog.of()).toEqual([]);
    await (await desk.resume(desk.id)).advance(Infinity);
    expect(desk.match).toMatchObject({ waitsForDisk: true, unranked: null, step: { number: 1 } });
  });

  test('that is left while it waits keeps the choice, and cannot be continued from before it', async () => {
    const { desk, disk } = await open();
    await (await desk.start('quest')).advance(1);
    disk.break();
    await (await desk.advance(1)).leave();
    expect(await continueItem(desk)).toBeUndefined();
    await expect(desk.resume(desk.id)).rejects.toThrow('That game is waiting to be saved: the disk is full.');
    disk.mend();
    expect((await desk.resume(desk.id)).match).toMatchObject({ unranked: null, step: { number: 2 } });
  });

  test('shows its end once every choice is stored, and takes its place later', async () => {
    const { desk, disk } = await open();
    const scored = jest.fn();
    desk.session.arcade.bus.listen('scores', scored);
    await startDaily(desk, 'quest');
    await toLastChoice(desk);
    await desk.advance(1);
    disk.break();
    const { ranking, place, replay } = await desk.finish();
    expect([ranking, place]).toEqual(['The score is waiting to be saved: the disk is full.', undefined]);
    await expect(startDaily(desk, 'quest')).rejects.toThrow('waiting to be saved');
    await watchReplay(desk, replay);
    desk.watched!.close('');
    expect(scored).not.toHaveBeenCalled();

    disk.mend();
    await desk.retry();
    expect(desk.match.endingFor(0)).toMatchObject({ place: 1, streak: 1 });
    expect(desk.session.takeNotices().at(-1)).toMatch(/is saved now\. .* is number 1 in the top 5!$/);
    expect(scored).toHaveBeenCalled();
    await startDaily(desk, 'quest');
    expect(desk.match.unranked).toBe('practice');
  });

  test('and has no choices never waits', async () => {
    const { desk, disk } = await open();
    await desk.start('battle');
    disk.break();
    await desk.finish();
    disk.mend();
    expect((await desk.retry()).match.endingFor(0)?.place).toBe(1);
  });

  test('is scored once when another process finishes it first', async () => {
    const { desk, disk, backlog } = await open();
    await desk.start('battle');
    disk.break(/top5/);
    expect((await desk.finish()).place).toBeUndefined();
    disk.mend();
    expect((await (await (await desk.beside()).resume(desk.id)).finish()).place).toBe(1);
    await desk.retry();
    expect([await desk.entries(), await desk.store.replays.own(), backlog.of()]).toMatchObject([
      [{}],
      [{}],
      [],
    ]);
  });
});

test('a game that is stored as unranked never waits', async () => {
  const { desk, disk } = await open({ seed: 'x' });
  await desk.start('quest');
  disk.break();
  expect((await desk.advance(30)).match).toMatchObject({ unsaved: true, step: { number: 30 } });
  await desk.leave();
  disk.mend();
  expect(await savedStep(await desk.retry())).toBe(30);
});

test('a score that is stored without its backup is still announced', async () => {
  refuseWrites('ENOSPC', /top5\.json\.bak/);
  const desk = await (await Desk.open()).start('battle');
  expect((await desk.finish()).place).toBe(1);
  expect(desk.session.takeNotices()).toEqual([expect.stringContaining('Cannot save a second copy')]);
});

test('settings that are changed during an outage are all stored after it', async () => {
  const { desk, disk, backlog } = await open();
  disk.break();
  desk.session.change({ name: 'Alice' });
  await desk.retry();
  expect(desk.session.takeNotices()).toEqual(['Cannot save the settings: the disk is full']);
  desk.session.change({ ascii: true });
  await desk.retry();
  disk.mend();
  await desk.retry();
  expect(await desk.store.settings.load()).toMatchObject({ name: 'Alice', ascii: true });
  expect([backlog.of(), desk.session.takeNotices()]).toEqual([[], []]);
});

test('closing the backlog gives everything a last try, and leaves no timer', async () => {
  const { desk, disk, backlog } = await open();
  disk.break();
  await (await desk.start('battle')).finish();
  await (await desk.start('race')).leave();
  disk.break(/replays/);
  await backlog.close();
  expect([backlog.games().size, desk.clock.timersRunning]).toEqual([1, 0]);
  expect(await desk.store.saves.ids()).toEqual([desk.id]);
});

test('a folder that cannot be made is told by its cause', async () => {
  const saves = scratchFolder();
  const { mkdir } = fs.promises;
  // As Linux and Node answer on a read-only disk.
  jest.spyOn(fs.promises, 'mkdir').mockImplementation(async (folder, options: any) => {
    if (!fs.existsSync(path.dirname(String(folder))) && !options?.recursive) return mkdir(folder, options);
    throw Object.assign(new Error(), { code: options?.recursive ? 'ENOENT' : 'EROFS' });
  });
  await expect(new Disk(saves).write('players/new/a.json', '')).rejects.toMatchObject({ code: 'EROFS' });
});

describe('a file that is open elsewhere', () => {
  const { platform } = process;
  const runOn = (value: string) => Object.defineProperty(process, 'platform', { value });
  afterEach(() => runOn(platform));

  function refusedTwice(code: string) {
    const saves = scratchFolder();
    const error = Object.assign(new Error(code), { code });
    jest.spyOn(fs.promises, 'rename').mockRejectedValueOnce(error).mockRejectedValueOnce(error);
    return new Disk(saves).write('a.json', 'new').then(() => textOf(saves, 'a.json'));
  }

  test.each(['EPERM', 'EACCES', 'EBUSY'])('is replaced on Windows once %s has passed', async (code) => {
    runOn('win32');
    expect(await refusedTwice(code)).toBe('new');
  });

  test.each([
    ['win32', 'ENOSPC'],
    ['linux', 'EPERM'],
  ])('does not explain, on %s, %s', async (system, code) => {
    runOn(system);
    await expect(refusedTwice(code)).rejects.toMatchObject({ code });
  });
});
