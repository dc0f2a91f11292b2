import { startDaily } from '../../src/engine/daily/start';
import { MOST_HOSTED_SAVES, startGame } from '../../src/engine/launch';
import { person } from '../../src/engine/new-game';
import { newRace } from '../../src/games/race/definition';
import { Desk } from '../storage/support';

/** Alice has room for another unfinished game, and Bob has none. */
async function visitors() {
  const alice = await Desk.open({ hosted: true, name: 'Alice' } as any);
  const bob = await alice.beside({ hosted: true, user: 'bob', name: 'Bob' } as any);
  jest.spyOn(bob.store.saves, 'ids').mockResolvedValue(Array(MOST_HOSTED_SAVES).fill('id'));
  return { alice, bob };
}

const DUEL = newRace([person('One'), person('Two')], 'beginner');
const [OWN, OTHERS] = ['You have 100 unfinished games here.', 'Bob has too many unfinished games'];

test('a duel is refused if either player is at the limit on saves, and both are told', async () => {
  const { alice, bob } = await visitors();
  await expect(startGame(alice, DUEL, bob)).rejects.toThrow(OTHERS);
  expect(bob.session.takeNotices()).toEqual([expect.stringContaining(OWN)]);
  await expect(startGame(bob, DUEL, alice)).rejects.toThrow(OWN);
  expect(alice.session.takeNotices()).toEqual([expect.stringContaining(OTHERS)]);
  expect(await alice.store.saves.ids()).toEqual([]);
});

test('a daily game keeps to the limit too', async () => {
  await expect(startDaily((await visitors()).bob, 'gauntlet')).rejects.toThrow(OWN);
});
