import { Host } from '../server/support';
import { KEY } from '../support/emulator';
import { keyOf, recorded, releasedSaves, replayReport, replaysIn, topFive } from './support';

const released = recorded('saves');

/** Logs in under a user name that does not tell who it is. */
async function visit(host: Host, name: string, wanted = 'Lobby') {
  const caller = await host.call('someone', { key: keyOf(name) });
  await caller.sees(wanted);
  return caller;
}

test('a visitor is known by their key, and their name is still theirs alone', async () => {
  const host = await Host.start({ saves: releasedSaves() });
  const stranger = await visit(host, 'a stranger', 'Your name');
  await stranger.press(KEY.backspace.repeat('someone'.length), 'DINAH', KEY.enter);
  expect(stranger.text).toContain('Someone else has that name.');

  const dinah = await visit(host, 'Dinah');
  await dinah.choose('Settings');
  expect(dinah.text).toMatch(/Name +Dinah/);
});

test('a race between two terminals is finished as it was, and once', async () => {
  const { replayFiles, replay, changedLists, headline } = released.duel;
  const saves = releasedSaves();
  const before = replaysIn(saves);
  const host = await Host.start({ saves });
  const players = [await visit(host, 'Dinah'), await visit(host, 'Bill')];
  for (const player of players) await player.choose('Continue');
  expect(players[0].text).toContain('Dinah (you)');
  expect(players[1].text).toContain('Bill (you)');
  for (const player of players) await player.press('a');
  await host.wait(released.duel.lastsMs);
  for (const player of players) expect(player.text).toContain(headline);

  expect(replaysIn(saves)).toEqual([...before, ...replayFiles].sort());
  for (const file of replayFiles) expect(await replayReport(saves, file)).toEqual(replay);
  expect(await topFive(saves)).toEqual({ ...released.topFive, ...changedLists });
  for (const name of ['Dinah', 'Bill']) expect((await visit(host, name)).text).not.toContain('Continue');
});
