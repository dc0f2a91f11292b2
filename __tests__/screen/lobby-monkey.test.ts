import Chance from 'chance';
import { startDuel } from '../../src/server/lobby/duel';
import { DEFAULT_SETTINGS } from '../../src/storage/settings';
import { Host, RESTORED, type Caller } from '../server/support';
import { definitionOf } from '../support/games';
import { act, mayStop, returnToMainMenu } from './monkey';

const ROUNDS = 60;
const ACTIONS_A_ROUND = 50;
const NAMES = ['Alice', 'Bob', 'Gus'];
const GUEST = 'Gus';

const SCREENS: Readonly<Record<string, RegExp>> = {
  lobby: /others? (is|are) here/,
  challenge: /Send the challenge/,
  'challenge sent': /Challenge sent/,
  answer: /Accept the challenge\?/,
  duel: /\(you\)/,
  'duel ending': /Only the winner|was away at the end/,
  rematch: /asks for a rematch/,
  watching: /^ Watching/,
  rejoining: /Rejoin your race/,
  'too small': /too small/,
};

/** Left to themselves, three monkeys would seldom agree to race, and never finish. */
async function beginRound(host: Host, callers: Caller[], chance: Chance.Chance) {
  const fronts = chance.shuffle(host.server.services.lobby.everyone);
  // The odds take longer than all the rest.
  for (const { session } of fronts) session.change({ showOdds: chance.bool({ likelihood: 10 }) });
  for (const caller of callers) await caller.choose('Lobby');
  if (chance.bool()) return;
  await startDuel({
    from: fronts[0]!,
    to: fronts[1]!,
    offer: definitionOf({ game: 'race' }).challenge!.offer({ ...DEFAULT_SETTINGS, difficulty: 'beginner' }),
  });
  if (chance.bool()) return host.settle();
  await host.playOut(host.matches[0]!);
  await chance.pickone(callers).press('r');
}

test('random keys, resizes and dropped connections in the lobby break nothing for anybody', async () => {
  const chance = new Chance(1871);
  const host = await Host.start();
  const arrive = (name: string) => (name === GUEST ? host.guest(name) : host.player(name));
  const callers = new Map<string, Caller>();
  for (const name of NAMES) callers.set(name, await arrive(name));
  const unseen = new Map(Object.entries(SCREENS));

  for (let round = 0; round < ROUNDS && !mayStop(unseen); round++) {
    await beginRound(host, [...callers.values()], chance);
    for (let action = 0; action < ACTIONS_A_ROUND; action++) {
      const name = chance.pickone(NAMES);
      const caller = callers.get(name)!;
      const drops = chance.bool({ likelihood: 1 });
      await (drops ? caller.drop() : act(caller, chance));
      expect(host.faults).toEqual([]);
      for (const { text } of unseen.size > 0 ? callers.values() : [])
        for (const [screen, sign] of unseen) if (sign.test(text)) unseen.delete(screen);
      if (caller.status !== undefined)
        expect([caller.status, caller.raw]).toEqual([0, expect.stringContaining(RESTORED)]);
      if (!drops && caller.status === undefined) continue;
      const back = await arrive(name);
      callers.set(name, back);
      await back.choose('Lobby');
    }
    for (const caller of callers.values()) await returnToMainMenu(caller);
    expect(host.server.services.lobby.headcount).toBe(NAMES.length);
    expect(host.matches).toEqual([]);
  }
  expect([...unseen.keys()]).toEqual([]);
}, 900_000);
