// What the host or the owner does to a player holds everywhere, also in the middle of a round.
import fs from 'node:fs';
import path from 'node:path';
import { RoomFiles } from '../../../src/storage/room-files';
import { Host } from '../support';
import { filesIn } from '../../support/scratch';
import { Classroom, GUEST } from './support';

// The news under the board stands still while the tokens walk.
const WALK_MS = 1000;

function filesWith({ host }: Classroom, text: string) {
  return filesIn(host.saves).filter(
    (file) => file.endsWith('.json') && fs.readFileSync(path.join(host.saves, file), 'utf8').includes(text),
  );
}

/** Ann runs the room, and Bob and Rude have raced for a few turns. */
async function race(options?: typeof GUEST) {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'race');
  await ann.choose('You');
  const [bob, rude] = [await at.join('Bob'), await at.join('Rude', options)];
  const screen = await at.host.call('screen', { command: `standings ${at.code}` });
  await at.begin(ann);
  for (const caller of [bob, rude]) await caller.press(' ');
  await at.host.wait(20_000);
  for (const caller of [bob, screen]) await caller.sees('Rude');
  return { at, ann, viewers: [bob, screen] };
}

/** With no delay, as drawing every walk would take longer than all the rest. */
function runToEnd({ room, host }: Classroom) {
  room.round!.board!.delay = 0;
  return host.waitUntil(() => room.state.round!.filed);
}

describe.each([
  ['a guest', GUEST],
  ['a player with a key', undefined],
])('%s', (_, options) => {
  test('who is renamed in a race has the new name on every board and in the replays', async () => {
    const { at, viewers } = await race(options);
    await at.host.command('rename', 'Rude', 'Polite');
    await at.host.wait(WALK_MS);
    for (const viewer of viewers) {
      await viewer.sees('Polite');
      expect(viewer.text).not.toMatch(/rude/i);
    }
    await runToEnd(at);
    expect(filesWith(at, 'Rude')).toEqual([]);
    expect(filesWith(at, 'Polite').filter((file) => file.includes('replays'))).toHaveLength(2);
  });

  test('who is removed from a race is nameless on every board and in the replays', async () => {
    const { at, ann, viewers } = await race(options);
    await at.remove(ann, 'Rude');
    await at.host.wait(WALK_MS);
    for (const viewer of viewers) {
      await viewer.sees('Former');
      expect(viewer.text).not.toMatch(/rude/i);
    }
    await at.restart();
    await (await at.join('Bob')).sees('Former');
    await runToEnd(at);
    const { player } = at.room.state.members.find(({ name }) => name === 'Rude')!;
    const traces = [...filesWith(at, 'Rude'), ...filesWith(at, player!)];
    expect(traces.filter((file) => /replays|history/.test(file))).toEqual([]);
    expect(filesWith(at, 'Former player').filter((file) => file.includes('replays'))).toHaveLength(1);
  });

  test('who has been removed can be forgotten while the round runs', async () => {
    const { at, ann } = await race(options);
    await at.remove(ann, 'Rude');
    expect(await at.host.command('forget', 'Rude', '--yes')).toMatchObject({ status: 0 });
    await runToEnd(at);
    expect(filesWith(at, 'Rude')).toEqual([]);
  });

  test('who was renamed in a Gauntlet is forgotten under the new name', async () => {
    const at = await Classroom.start();
    const [ann, rude] = [await at.open('Ann'), await at.join('Rude', options)];
    await at.begin(ann);
    await at.fight(rude, at.poorPlan().plan);
    await at.host.command('rename', 'Rude', 'Polite');
    // Not waited for: the replay is still on its way to the disk.
    at.room.end();
    await at.host.command('forget', 'Polite', '--yes');
    await at.host.stop();
    expect([...filesWith(at, 'Rude'), ...filesWith(at, 'Polite')]).toEqual([]);
  });
});

test.each(['removed', 'forgotten'])('when the winner is %s, nobody moves up', async (how) => {
  const at = await Classroom.start();
  const [ann, rude] = [await at.open('Ann'), await at.join('Rude')];
  await at.begin(ann);
  await at.fight(rude, at.puzzle.bestPlan);
  await at.fight(ann, at.poorPlan().plan);
  await at.host.wait(300_000);
  await ann.sees('Watch how Rude won.');
  if (how === 'removed') await at.remove(ann, 'Rude');
  else await at.host.command('forget', 'Rude', '--yes');
  await at.host.settle();
  expect(ann.text).not.toMatch(/Winner's game|Rude/i);
  expect(await at.table()).toEqual([['Ann', 2, 1]]);
  const { stdout } = await at.host.command('results', '--room', at.code, '--json');
  expect(JSON.parse(stdout).players).toMatchObject([
    { name: 'Ann', place: 2, rounds: [{ place: 2, points: 1 }] },
  ]);
});

test('a ban with no server running frees the seat and the room', async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  await at.join('Bob');
  await at.host.stop();
  expect(await at.host.command('ban', 'Ann')).toMatchObject({ status: 0 });
  expect((await new RoomFiles(at.host.server.services.store.access).find(at.code))?.state).toMatchObject({
    owner: 0,
    members: [{ status: 'left' }, { status: 'in' }],
  });
  at.host = Object.assign(await Host.start({ saves: at.host.saves }), { keys: at.host.keys });
  await at.join('Bob');
  expect(at.room.roster.withId(at.room.state.owner)?.name).toBe('Bob');
  expect(await at.table()).toEqual([['Bob', null, 0]]);
});
