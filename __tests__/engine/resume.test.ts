import fs from 'node:fs';
import path from 'node:path';
import type { Command } from '../../src/engine/match/paced-game';
import { decode, encode, type Format } from '../../src/storage/formats/format';
import { KEY } from '../support/emulator';
import { FORMATS, GAME_LIST, optionCount, problemIn, runnerOf } from '../support/games';
import { filesIn } from '../support/scratch';
import { Seat } from '../support/seat';
import { contentsOf, Desk, GAME_NAMES, PLANS, put, refuseWrites, storeIn, textOf } from '../storage/support';
import { runsOf } from '../support/exhaustive';

afterEach(() => jest.restoreAllMocks());

function throughFile<T extends object>(format: Format<T>, value: T) {
  const found = decode(format, encode(format, value));
  if (found.is !== 'good') throw new Error(JSON.stringify(found));
  return found.value;
}

const progressOnDisk = ({ saves, id }: Desk) =>
  JSON.parse(textOf(saves, `players/user-alice/games/${id}.progress.json`));

describe.each(GAME_NAMES)('%s', (game) => {
  test.each(['a', 'b', 'c'].slice(0, runsOf(3)))(
    'a twin that is saved and loaded at every step has the same events (%s)',
    (seed) => {
      const record = GAME_LIST.newRecord(PLANS[game], ['user-alice'], seed);
      const labels = { savedAt: '2026-03-01T12:00:00.000Z', title: '', standing: '', holder: '' };
      const straight = runnerOf(record);
      let twin = runnerOf(record);
      while (!straight.over) {
        const progress = { game, id: record.id, ...twin.checkpoint(), unranked: null, ...labels };
        twin = runnerOf(throughFile(FORMATS.game, record), throughFile(FORMATS.progress, progress));
        const position = straight.position();
        const offered = position.phase === 'charm' && record.setup.floors[position.floor - 1].offer[0];
        const plan = position.tries && [1 + (position.tries.length % 5)];
        const choice = offered || (plan ?? straight.steps % optionCount(position));
        const move = straight.due.length > 0 ? { seat: 0, choice } : undefined;
        expect(twin.step(move)).toEqual(straight.step(move));
      }
      expect(twin.over).toBe(true);
    },
  );

  test('resumes where it was left, and ends as the seed says', async () => {
    const first = await (await (await (await Desk.open()).start(game)).advance(11)).leave();
    const second = await (await first.beside()).resume(first.id);
    expect([second.match.step.number, second.match.step.position]).toEqual([11, first.match.step.position]);
    const { replay } = await second.finish();
    expect(problemIn(replay)).toBeUndefined();
    expect(replay.unranked).toBeNull();
    expect(await second.store.replays.own()).toHaveLength(1);
    expect(filesIn(path.join(first.saves, 'players', 'user-alice', 'games'))).toEqual([]);
  });
});

describe('saving as the game goes', () => {
  test('a choice and a hint are on disk before they are shown', async () => {
    const desk = await (await (await Desk.open()).start('quest')).advance(1);
    const { match } = desk;
    const seen: unknown[] = [];
    const stop = match.bus.listen('change', () => {
      if (match.hintedStep !== undefined) seen.push(progressOnDisk(desk).unranked);
    });
    await desk.send({ type: 'hint' });
    stop();
    match.bus.listen('step', () => seen.push(progressOnDisk(desk).choices));
    await desk.send({ type: 'choose', seat: 0, choice: 1 });
    expect(seen).toEqual(['hint', [1]]);
    await desk.leave();
  });

  test('a game that runs by itself is saved within seconds', async () => {
    const desk = await (await Desk.open()).start('battle');
    desk.clock.advance(3500);
    await desk.session.arcade.disk.idle();
    expect(progressOnDisk(desk).step).toBeGreaterThan(1);
    await desk.leave();
  });

  test('a save that is deleted during play is written again', async () => {
    const desk = await (await (await Desk.open()).start('race')).advance(4);
    fs.rmSync(path.join(desk.saves, 'players'), { recursive: true });
    await desk.leave();
    expect((await (await desk.beside()).resume(desk.id)).match.step.number).toBe(4);
  });

  test('a game never appears without its progress', async () => {
    refuseWrites('EIO', /progress/);
    const desk = await (await Desk.open()).start('race');
    expect(await desk.store.saves.ids()).toEqual([]);
    await desk.leave();
  });
});

describe('scoring once', () => {
  async function finishedThenCopiedBack() {
    const desk = await (await (await (await Desk.open()).start('quest')).advance(5)).leave();
    const save = contentsOf(desk.saves);
    await (await desk.resume(desk.id)).finish(0);
    for (const [file, text] of Object.entries(save)) put(desk.saves, file, text);
    desk.clock.time += 60_000;
    return desk;
  }

  test('a save that outlived its finish, as after a crash, adds nothing', async () => {
    const desk = await finishedThenCopiedBack();
    const before = await desk.entries();
    expect((await (await desk.resume(desk.id)).finish(0)).place).toBe(1);
    expect(await desk.entries()).toEqual(before);
    expect(await desk.store.replays.own()).toHaveLength(1);
    expect(await desk.store.saves.ids()).toEqual([]);
  });

  test('a save that is copied back cannot be played to a better score', async () => {
    const desk = await finishedThenCopiedBack();
    await desk.store.scores.reset();
    expect((await (await desk.resume(desk.id)).finish()).ranking).toMatch(/finished before/);
    expect(await desk.entries()).toEqual([]);
  });
});

describe('two terminals on one save', () => {
  async function twoTerminals() {
    const first = await (await (await Desk.open()).start('quest')).advance(1);
    await first.match.save();
    return { first, second: await first.beside() };
  }

  test('the later one takes over, and the earlier one shows no other choice', async () => {
    const { first, second } = await twoTerminals();
    await second.resume(first.id);
    await first.send({ type: 'choose', seat: 0, choice: 0 });
    expect(first.match).toMatchObject({ closed: true, step: { number: 1 } });
    await second.send({ type: 'choose', seat: 0, choice: 1 });
    expect(progressOnDisk(second).choices).toEqual([1]);
    await second.leave();
  });

  test('a checkpoint cannot undo what the other terminal stores meanwhile', async () => {
    const { first, second } = await twoTerminals();
    let resuming: Promise<Desk> | undefined;
    const { disk } = first.session.arcade;
    const write = disk.write.bind(disk);
    jest.spyOn(disk, 'write').mockImplementationOnce(async (...args) => {
      const locking = jest.spyOn(second.session.arcade.disk, 'locked');
      resuming = second.resume(first.id);
      while (locking.mock.calls.length === 0) await new Promise(setImmediate);
      expect(filesIn(first.saves).some((file) => file.includes('.lock-'))).toBe(true);
      return write(...args);
    });
    await first.match.save();
    expect(first.match.unsaved).toBe(false);
    await (await resuming!).send({ type: 'choose', seat: 0, choice: 1 });
    expect(second.match.closed).toBe(false);
    await Promise.all([first.leave(), second.leave()]);
    expect(progressOnDisk(second).choices).toEqual([1]);
  });

  test.each<[string, Command, object]>([
    ['a hint', { type: 'hint' }, { unranked: 'hint' }],
    ['a choice', { type: 'choose', seat: 0, choice: 0 }, { choices: [0], unranked: null }],
  ])('%s between reading a save and claiming it is taken over too', async (_, command, kept) => {
    const { first, second } = await twoTerminals();
    second.beforeClaims(1, () => first.send(command));
    await second.resume(first.id);
    expect(second.match).toMatchObject({ closed: false, step: { number: first.match.step.number } });
    await Promise.all([first.leave(), second.leave()]);
    expect(progressOnDisk(second)).toMatchObject(kept);
  });

  test.each<[string, (desk: Desk) => Promise<unknown>, string]>([
    ['is finished first', (desk) => desk.finish(), 'its save is gone'],
    ['moves on every time', (desk) => desk.advance(1).then(() => desk.match.save()), 'another terminal'],
  ])('a game that %s is not claimed', async (_, meanwhile, why) => {
    const { first, second } = await twoTerminals();
    second.beforeClaims(Infinity, () => meanwhile(first));
    await expect(second.resume(first.id)).rejects.toThrow(why);
    expect(second.session.ownSeat).toBeUndefined();
    expect(first.match.saving.is).not.toBe('takenOver');
    await first.leave();
  });

  test('both finishing at once score once', async () => {
    const first = await (await Desk.open()).start('battle');
    const second = await (await first.beside()).resume(first.id);
    second.clock.time += 1;
    await Promise.all([first.finish(), second.finish()]);
    expect(await first.entries()).toHaveLength(1);
    expect(await first.store.replays.own()).toHaveLength(1);
    expect(await first.store.saves.ids()).toEqual([]);
  });
});

describe('the menus', () => {
  test('Continue lists games newest first, discards one and resumes another', async () => {
    const desk = await Desk.open();
    for (const game of GAME_NAMES) {
      desk.clock.time += 60_000;
      await (await (await desk.start(game)).advance(2)).leave();
    }
    const seat = await Seat.open({ saves: desk.saves });
    await seat.choose('Continue');
    expect(seat.text).toMatch(/> Descent[^]*Gauntlet[^]*Quest[^]*Battle · Trial[^]*Race · Beginner/);
    await seat.moveTo('Battle');
    await seat.press('d');
    await seat.choose('Yes');
    expect((await desk.store.saves.list()).map(({ progress }) => progress?.game)).toEqual([
      'descent',
      'gauntlet',
      'quest',
      'race',
    ]);
    expect(filesIn(desk.saves)).toHaveLength(4 * (GAME_NAMES.length - 1));
    await seat.choose('Race');
    expect(seat.session.ownSeat?.match).toMatchObject({ record: { game: 'race' }, step: { number: 2 } });
    await seat.leave();
  });

  test('Replays plays a finished game', async () => {
    const desk = await (await Desk.open()).start('battle');
    await desk.finish();
    const seat = await Seat.open({ saves: desk.saves });
    await seat.choose('Replays', 'Battle: Arlen');
    expect(seat.text).toContain('Replay · Battle · Trial');
    await seat.leave();
  });

  test('settings are remembered for their player only', async () => {
    const seat = await Seat.open();
    await seat.choose('Settings');
    await seat.moveTo('Theme');
    await seat.press(KEY.right);
    await seat.leave();
    const themeOf = async (user: string) =>
      (await Desk.open({ saves: seat.saves, user })).session.settings.theme;
    expect([await themeOf('alice'), await themeOf('bob')]).toEqual(['light', 'dark']);
  });

  test('settings changed at another terminal, or by a later release, stay', async () => {
    const { saves, store } = storeIn();
    put(saves, 'players/user-alice/settings.json', '{"format":"settings","version":1,"music":true}');
    await Promise.all([
      store.settings.change({ name: 'Al' }),
      storeIn(saves).store.settings.change({ ascii: true }),
    ]);
    expect(await store.settings.load()).toMatchObject({ name: 'Al', ascii: true, music: true });
  });
});
