import fs from 'node:fs';
import path from 'node:path';
import { startDaily } from '../../src/engine/daily/start';
import { watchStoredReplay } from '../../src/engine/watch';
import { ATTEMPTS_FORMAT } from '../../src/storage/daily';
import { SECRET_FORMAT } from '../../src/storage/daily-seed';
import { Document } from '../../src/storage/document';
import type { Format } from '../../src/storage/formats/format';
import { LATEST_FORMAT } from '../../src/storage/latest-replays';
import { VISITOR_FORMAT } from '../../src/storage/visitors';
import { wonderland } from '../support/command';
import { FORMATS } from '../support/games';
import { filesIn, scratchFolder } from '../support/scratch';
import { Seat } from '../support/seat';
import { contentsOf, Desk, fixture, put, storeIn, textOf } from './support';

afterEach(() => jest.restoreAllMocks());

const SAMPLES: [string, Format<any>][] = [
  ['game-1-race', FORMATS.game],
  ['progress-1-quest', FORMATS.progress],
  ['replay-1-battle', FORMATS.replay],
  ['scores-1', FORMATS.scores],
  ['settings-2', FORMATS.settings],
  ['daily-1', ATTEMPTS_FORMAT],
  ['daily-secret-1', SECRET_FORMAT],
  ['latest-replays-1', LATEST_FORMAT],
  ['visitor-1', VISITOR_FORMAT],
];

const DAMAGE: [string, (text: string) => string][] = [
  ['empty', () => ''],
  ['truncated', (text) => text.slice(0, text.length >> 1)],
  ['zeroed', (text) => '\0'.repeat(text.length)],
  ['mangled', (text) => text.replace(/"(id|names?|begun|secret|player)":/, '"$1":7,"was":')],
  ['of another format', () => '{"format":"recipe","version":1}'],
];

const newer = (text: string) => text.replace(/"version":\d+/, '"version":99');

describe.each(SAMPLES)('%s', (name, format) => {
  const good = fixture(name);
  function stored(main: string, backup?: string) {
    const { saves, notices, store } = storeIn();
    put(saves, 'file.json', main);
    if (backup !== undefined) put(saves, 'file.json.bak', backup);
    return { saves, notices, document: new Document(store.access, 'file.json', format) };
  }
  const goodValue = () => stored(good).document.read();

  test.each(DAMAGE)('%s: whichever copy it is, it is set aside and told of', async (_, damage) => {
    const bad = damage(good);
    const value = await goodValue();

    const main = stored(bad, good);
    expect(await main.document.read()).toEqual(value);
    expect(textOf(main.saves, 'file.json.damaged-1')).toBe(bad);
    expect(await main.document.read()).toEqual(value);
    expect(main.notices).toEqual([expect.stringContaining(path.join(main.saves, 'file.json.damaged-1'))]);

    const backup = stored(good, bad);
    await backup.document.update((same) => same);
    expect(textOf(backup.saves, 'file.json.bak.damaged-1')).toBe(bad);
    expect(backup.notices).toHaveLength(1);

    const both = stored(bad, bad);
    expect(await both.document.read()).toBeUndefined();
    expect(contentsOf(both.saves)).toEqual({ 'file.json.damaged-1': bad, 'file.json.bak.damaged-1': bad });

    const removed = stored(good, bad);
    await removed.document.remove();
    expect(contentsOf(removed.saves)).toEqual({ 'file.json.bak.damaged-1': bad });
  });

  test('from a newer version: it is neither changed nor removed', async () => {
    for (const { saves, notices, document } of [stored(newer(good), good), stored('', newer(good))]) {
      const before = contentsOf(saves);
      expect(await document.readOrReport()).toBeUndefined();
      await expect(document.update(goodValue)).rejects.toThrow('newer version');
      await expect(document.remove()).rejects.toThrow('newer version');
      expect(contentsOf(saves)).toEqual(before);
      expect(notices[0]).toContain('newer version');
    }
  });

  test('with a backup from a newer version: that alone is left as it is', async () => {
    const { saves, notices, document } = stored(good, newer(good));
    await document.update((same) => same);
    await document.remove();
    expect(contentsOf(saves)).toEqual({ 'file.json.bak': newer(good) });
    expect(notices[0]).toContain('newer version');
  });
});

describe('a whole save directory', () => {
  let whole: Record<string, string>;
  beforeAll(async () => {
    const desk = await Desk.open();
    await desk.store.settings.change({ name: 'Alice' });
    await startDaily(desk, 'quest');
    await desk.finish();
    await (await (await desk.start('race')).advance(6)).leave();
    whole = contentsOf(desk.saves);
  });

  function copyWith(change: (text: string, file: string) => string) {
    const saves = scratchFolder();
    for (const [file, text] of Object.entries(whole)) put(saves, file, change(text, file));
    return saves;
  }

  test('with every first copy cut short goes on from the second ones', async () => {
    const saves = copyWith((text, file) => (file.endsWith('.json') ? text.slice(0, 20) : text));
    const seat = await Seat.open({ saves, columns: 160 });
    expect(seat.text).toContain('.damaged-1');
    expect(seat.session.settings.name).toBe('Alice');
    await seat.choose('Continue');
    expect(seat.session.ownSeat?.match).toMatchObject({ unranked: null, step: { number: 6 } });
    await seat.leave();

    const desk = await Desk.open({ saves });
    await startDaily(desk, 'quest');
    await desk.leave();
    expect(desk.match.unranked).toBe('practice');
    const [entry] = await desk.entries();
    await expect(watchStoredReplay(desk, entry!.replay)).rejects.toThrow('no longer there');
    expect(filesIn(saves).filter((file) => file.endsWith('.damaged-1'))).toHaveLength(7);
  });

  test('from a newer version can be played in, and no file of it changes', async () => {
    const desk = await Desk.open({ saves: copyWith(newer) });
    const before = contentsOf(desk.saves);
    const [waiting] = await desk.store.saves.list();
    await expect(desk.resume(waiting!.id)).rejects.toThrow('newer version');
    await expect(desk.store.saves.remove(waiting!.id, 0)).rejects.toThrow('newer version');
    await expect(startDaily(desk, 'quest')).rejects.toThrow('newer version');
    desk.session.change({ name: 'Other' });
    expect((await (await desk.start('battle')).finish()).ranking).toBe('The score could not be stored.');
    expect((await wonderland(['scores', '--reset', '--yes', '--saves', desk.saves])).status).toBe(1);
    expect(contentsOf(desk.saves)).toMatchObject(before);
  });

  test('with a top 5 from a newer version keeps the streak, and the score for a release that can enter it', async () => {
    const desk = await Desk.open();
    put(desk.saves, 'scores/top5.json', newer(whole['scores/top5.json']));
    await startDaily(desk, 'quest');
    expect(await desk.finish()).toMatchObject({ streak: 1, ranking: 'The score could not be stored.' });
    expect(desk.session.takeNotices()).toEqual([expect.stringContaining('from a newer version')]);
    put(desk.saves, 'scores/top5.json', whole['scores/top5.json']);
    const later = await (await desk.beside()).resume(desk.id);
    expect(await later.finish()).toMatchObject({ streak: 1, place: expect.any(Number) });
  });

  test('an edit that fits the schema is noticed in a save', async () => {
    const edit = (text: string, file: string) =>
      file.endsWith('progress.json') ? text.replace(/"lives":\d+/, '"lives":99') : text;
    const { store, notices } = storeIn(copyWith(edit));
    expect(JSON.stringify(await store.saves.list())).not.toContain('"lives":99');
    expect(notices).toEqual([expect.stringContaining('checksum')]);
  });

  test("another game's progress is not taken for this one's", async () => {
    const swap = (text: string, file: string) =>
      file.endsWith('progress.json') ? fixture('progress-1-race') : text;
    expect((await storeIn(copyWith(swap)).store.saves.list())[0]?.progress?.step).toBe(6);
  });

  test('a game whose progress is lost starts again, unranked', async () => {
    const desk = await Desk.open({
      saves: copyWith((text, file) => (file.includes('progress') ? '' : text)),
    });
    await (await desk.resume((await desk.store.saves.ids())[0]!)).leave();
    expect(desk.match).toMatchObject({ unranked: 'restarted', step: { number: 0 } });
  });

  test('damage that cannot be set aside stays, and the last good copy is used', async () => {
    const { saves, store, notices } = storeIn(
      copyWith((text, file) => (file.endsWith('top5.json') ? '{' : text)),
    );
    jest.spyOn(fs.promises, 'copyFile').mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
    expect(await store.scores.lists()).toHaveLength(1);
    await expect(store.scores.reset()).rejects.toMatchObject({ code: 'ENOSPC' });
    expect(textOf(saves, 'scores/top5.json')).toBe('{');
    expect(notices).toEqual([expect.stringContaining('cannot be set aside: the disk is full')]);
  });

  test('a second damaged file does not replace the first', async () => {
    const { saves, store } = storeIn(copyWith(String));
    for (const text of ['first', 'second']) {
      put(saves, 'scores/top5.json', text);
      await store.scores.lists();
    }
    expect([1, 2].map((number) => textOf(saves, `scores/top5.json.damaged-${number}`))).toEqual([
      'first',
      'second',
    ]);
  });
});
