// What is stored of a room, and what is said when the disk fails.
import fs from 'node:fs';
import path from 'node:path';
import { RETRY_MS } from '../../../src/engine/saving/backlog';
import { wonderland } from '../../support/command';
import { KEY } from '../../support/emulator';
import { Host } from '../support';
import { Classroom, COUNTDOWN_MS, GUEST } from './support';

function fillDisk({ host }: Classroom) {
  return jest
    .spyOn(host.arcade.disk, 'write')
    .mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
}

describe('while the disk is full', () => {
  test('every screen warns, the host gets the live results, and the games are stored afterwards', async () => {
    const at = await Classroom.start();
    const [ann, bob] = [await at.open('Ann'), await at.join('Bob', { pty: false })];
    const screen = await at.bigScreen();
    await at.begin(ann);
    const full = fillDisk(at);
    await at.fight(ann, at.poorPlan().plan);
    await at.host.wait(250);
    for (const viewer of [ann, screen]) await viewer.sees('NOT SAVED');
    await bob.reads('Cannot save the room: the disk is full.');
    at.room.end();
    await ann.sees(/NOT SAVED +round 1 is over/);
    expect(await at.results()).toMatchObject({ rounds: [{}], players: [{ name: 'Ann', points: 1 }, {}] });
    expect(await at.host.command('results', '--room', at.code, '--csv')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('This table is not saved yet: the disk is full'),
    });
    expect(await at.host.command('room', at.code, '--owner', 'Bob')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('cannot be saved: the disk is full'),
    });
    // The next round takes the first one's place in the room's own file.
    at.room.start(at.memberCalled('Bob').id);
    await at.host.wait(COUNTDOWN_MS);
    full.mockRestore();
    await at.host.wait(2 * RETRY_MS);
    await bob.reads('The room is saved now.');
    expect(ann.text + screen.text).not.toContain('NOT SAVED');
    expect(await at.replays()).toMatchObject([{ round: 1, players: ['Ann'] }]);
  });

  test('a stop does not say that the seat is kept', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    fillDisk(at);
    await at.host.stop();
    await ann.reads(
      'The room cannot be saved: the disk is full. Your seat and your latest moves may be lost.',
    );
    expect(ann.raw).not.toContain('Your seat is kept');
  });

  test('a room that closes keeps its results', async () => {
    const at = await Classroom.start();
    const [ann] = [await at.open('Ann'), await at.join('Bob')];
    await at.begin(ann);
    await at.fight(ann, at.poorPlan().plan);
    const full = fillDisk(at);
    at.room.close();
    await at.host.settle();
    expect((await at.results()).rounds).toHaveLength(1);
    full.mockRestore();
    await at.restart();
    expect((await at.results()).rounds).toHaveLength(1);
    expect(at.host.server.services.rooms.all).toEqual([]);
  });
});

test.each(['gauntlet', 'quest', 'race'])(
  "a guest's %s outlasts the next round and the room, though the round was cut short",
  async (game) => {
    const at = await Classroom.start();
    const [ann, gil] = [await at.open('Ann', game), await at.join('Gil', GUEST)];
    await at.begin(ann);
    if (game === 'gauntlet') await at.fight(gil, at.poorPlan().plan);
    else await gil.press(KEY.enter);
    await at.host.wait(6000);
    at.room.end();
    const played = at.matchOf('Gil').checkpoint();
    await ann.press('n');
    await at.host.wait(COUNTDOWN_MS);
    at.room.end();
    await at.host.command('rename', 'Gil', 'Gilbert');
    await ann.choose('All games', 'Round 1', '1st Gilbert');
    await ann.sees('Replay');

    await at.host.command('room', at.code, '--close');
    await at.host.stop();
    const { file, cutShort } = (await at.replays()).find(({ players }) => players.includes('Gilbert'))!;
    expect(cutShort).toBe(game !== 'gauntlet');
    const text = fs.readFileSync(file, 'utf8');
    expect(JSON.parse(text)).toMatchObject({
      choices: played.choices,
      result: JSON.parse(JSON.stringify(played.position)),
    });
    expect(text).toContain('"Gilbert"');
    expect(await wonderland(['replay', file, '--verify'])).toMatchObject({ status: 0 });
    const events = (await wonderland(['replay', file, '--json'])).stdout.trim().split('\n');
    expect(JSON.parse(events.at(-1)!)).toMatchObject(cutShort ? { type: 'end', cutShort } : { type: 'end' });
  },
);

test('a stop just after Start keeps the round, and reports no fault', async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  await at.join('Bob');
  let closeWorkers!: (error: Error) => void;
  jest
    .spyOn(at.host.arcade.workers, 'solve')
    .mockReturnValue(new Promise((_, reject) => (closeWorkers = reject)));
  at.room.start(at.memberCalled('Ann').id);
  const { faults } = at.host;
  await at.host.stop();
  closeWorkers(new Error('the workers have closed'));
  await at.restart();
  expect(faults).toEqual([]);
  expect(await at.standings()).toMatchObject({ phase: 'countdown', round: 1 });
  await at.join('Ann');
  const bob = await at.join('Bob');
  await at.host.wait(COUNTDOWN_MS);
  await bob.sees('5:00 left');
});

test("after a restart, a race's countdown waits for a second runner", async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'race');
  await at.join('Bob');
  await ann.choose('Start');
  await at.restart();
  await at.join('Ann');
  await at.host.wait(10 * COUNTDOWN_MS);
  const bob = await at.join('Bob');
  await at.host.wait(1000);
  await bob.sees('10:00 left');
});

test('a round under rules that this release lacks is left untouched, and says so', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  await at.join('Bob');
  await at.begin(ann);
  await at.host.stop();
  const file = path.join(at.host.saves, 'rooms', `${at.code}.json`);
  const later = fs.readFileSync(file, 'utf8').replace(/"rules":\d+/, '"rules":9');
  fs.writeFileSync(file, later);
  at.host = await Host.start({ saves: at.host.saves });
  await at.host.logged(/cannot be opened, and its file is left untouched: .*gauntlet rules 9/);
  expect(await at.host.run(`room ${at.code}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('rules 9'),
  });
  await at.host.stop();
  expect(fs.readFileSync(file, 'utf8')).toBe(later);
});
