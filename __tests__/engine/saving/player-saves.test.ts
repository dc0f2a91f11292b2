import { startDaily } from '../../../src/engine/daily/start';
import { playOn } from '../../../src/engine/launch';
import { FailingDisk } from '../../storage/failing-disk';
import { Desk, GAME_NAMES } from '../../storage/support';
import { filesIn } from '../../support/scratch';

const quit = (desk: Desk) => desk.leave(false);
const underContinue = (desk: Desk) => desk.store.saves.ids();

describe('a game that is quit', () => {
  test.each(GAME_NAMES)('%s without a move leaves no file, and with a move is kept', async (game) => {
    const desk = await (await Desk.open()).start(game);
    // Dice that are thrown before the first choice are no move.
    if (desk.match.definition.autoChoice) await desk.send({ type: 'hurry' });
    await quit(desk);
    expect(filesIn(desk.saves)).toEqual([]);
    expect(desk.session.canContinue(desk.match)).toBe(false);
    await quit(await (await desk.start(game)).advance(2));
    expect(await underContinue(desk)).toEqual([desk.id]);
    expect(desk.session.canContinue(desk.match)).toBe(true);
  });

  test.each<[string, (desk: Desk) => unknown]>([
    ['is the daily attempt', (desk) => startDaily(desk, 'quest')],
    [
      'was under Continue already',
      async (desk) => (await (await desk.start('race')).leave()).resume(desk.id),
    ],
    [
      'has a plan in the making',
      async (desk) => desk.session.arcade.drafts.keep((await desk.start('gauntlet')).ownSeat, [1]),
    ],
    ['has had a hint', async (desk) => (await (await desk.start('quest')).advance(1)).send({ type: 'hint' })],
  ])('is kept without a move if it %s', async (_, open) => {
    const desk = await Desk.open();
    await open(desk);
    expect(await underContinue(await quit(desk))).toEqual([desk.id]);
  });

  test('is not kept for the moves of the replay from which it was played on', async () => {
    const desk = await (await Desk.open()).start('quest');
    await playOn(desk, (await desk.finish()).replay, 20);
    expect(await underContinue(desk)).toEqual([desk.id]);
    expect(await underContinue(await quit(desk))).toEqual([]);
  });

  test('is left to another terminal that has continued it', async () => {
    const desk = await (await Desk.open()).start('race');
    await (await desk.beside()).resume(desk.id);
    expect(await underContinue(await quit(desk))).toEqual([desk.id]);
  });
});

test('a ranked game whose first save reached the disk before failing waits at its first choice', async () => {
  const desk = await Desk.open();
  const disk = new FailingDisk(desk.saves);
  const record = /games.\w+\.json$/;
  disk.fails = () => filesIn(desk.saves).some((file) => record.test(file));
  await (await desk.start('gauntlet')).advance(1);
  expect(desk.match).toMatchObject({ unranked: null, waitsForDisk: true, step: { number: 0 } });
  disk.mend();
  expect((await desk.retry()).match).toMatchObject({ unsaved: false, step: { number: 1 } });
  await desk.leave();
  jest.restoreAllMocks();
});

test.each(['read', 'claimed'])(
  'a game that is finished elsewhere just before its save is %s stays finished',
  async (moment) => {
    const desk = await (await Desk.open()).start('race');
    const other = await desk.beside();
    const { saves } = other.store;
    const latestProgress = saves.latestProgress.bind(saves);
    if (moment === 'read')
      jest
        .spyOn(saves, 'latestProgress')
        .mockImplementationOnce((id) => desk.finish().then(() => latestProgress(id)));
    else other.beforeClaims(1, () => desk.finish());
    await expect(other.resume(desk.id)).rejects.toThrow('its save is gone');
    expect([await saves.ids(), (await other.store.replays.own()).length]).toEqual([[], 1]);
  },
);
