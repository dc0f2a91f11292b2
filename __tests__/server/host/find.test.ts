// The host names a guest as the room shows them, also while the guest is away.
import fs from 'node:fs';
import path from 'node:path';
import { filesWith } from '../../support/scratch';
import { Classroom, GUEST } from '../rooms/support';

/** The guest Rudolph has played a round, come back once by the return code, and closed the window again. */
async function guestAway() {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const first = await at.join('Rudolph', GUEST);
  await at.begin(ann);
  await at.fight(first, at.puzzle.bestPlan);
  await at.fight(ann, at.puzzle.bestPlan);
  await at.host.waitUntil(() => at.room.phase === 'over');
  const { player: firstId, ticket } = at.memberCalled('Rudolph');
  await first.drop();
  const comeBack = () => at.host.call('other', { command: `room ${at.code}-${ticket}` });
  const second = await comeBack();
  await second.sees('Rudolph');
  await second.drop();
  const results = async () => (await at.host.command('results', '--room', at.code)).stdout;
  return { at, ann, comeBack, results, ids: [firstId!, at.memberCalled('Rudolph').player!] };
}

test('a name given with no server running is kept apart, and is there when the guest is back', async () => {
  const { at, comeBack, results } = await guestAway();
  expect((await at.host.command('kick', 'Rudolph')).stderr).toBe('Rudolph is not connected.\n');
  await at.host.stop();
  expect((await at.host.command('rename', 'Ann', 'rudolph')).stderr).toContain('Someone else has that name');
  expect((await at.host.command('rename', 'Rudolph', 'Polite')).status).toBe(0);
  expect(await results()).toMatch(/^(?![^]*Rudolph)[^]*Polite/);
  await at.restart();
  await (await comeBack()).sees('Polite');
  expect(await at.host.frontOf('Polite').session.hosting!.rename('Rudolph')).toContain('given by the host');
});

test('rename reaches a closed room', async () => {
  const { at, results } = await guestAway();
  await at.host.command('room', at.code, '--close', '--yes');
  expect(at.host.server.services.rooms.all).toEqual([]);
  for (const [from, to] of [
    ['Rudolph', 'Polite'],
    ['Ann', 'Mabel'],
  ])
    await at.host.command('rename', from, to);
  expect(await results()).toMatch(/^(?![^]*(Rudolph|Ann))(?=[^]*Polite)[^]*Mabel/);
});

test('the games of the latest round are written even before that round has a file', async () => {
  const { at } = await guestAway();
  await at.host.stop();
  fs.rmSync(path.join(at.host.saves, 'rooms/games'), { recursive: true });
  expect((await at.replays()).flatMap(({ players }) => players).sort()).toEqual(['Ann', 'Rudolph']);
});

test('a ban takes the address that the guest last had', async () => {
  const { at, comeBack } = await guestAway();
  await (await at.join('Gus', GUEST)).drop();
  expect((await at.host.command('ban', 'Rudolph')).stderr).toContain('2 other people are at that address');
  await at.host.command('ban', 'Rudolph', '--yes');
  await (await comeBack()).reads('banned guests from your address');
});

test('after a restart a ban takes only the seat, until it is lifted', async () => {
  const { at, comeBack } = await guestAway();
  await at.restart();
  expect((await at.host.command('ban', 'Rudolph', '--yes')).stdout).toContain('No address is banned');
  await (await comeBack()).reads('The host has banned you until');
  await at.host.guest('Gus');
  await at.host.command('unban', 'Rudolph');
  await (await comeBack()).sees('Rudolph');
});

test.each(['a server', 'none'])('forget, with %s, leaves neither visit in any file', async (server) => {
  const { at, ids } = await guestAway();
  await at.host.command('rename', 'Rudolph', 'Polite');
  if (server === 'none') await at.host.stop();
  expect((await at.host.command('forget', 'Polite', '--yes')).status).toBe(0);
  if (server !== 'none') await at.host.stop();
  expect(filesWith(at.host.saves, 'Rudolph', 'Polite', ...ids)).toEqual([]);
});
