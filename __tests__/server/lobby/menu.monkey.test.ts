import Chance from 'chance';
import { startDuel } from '../../../src/server/lobby/duel';
import { DEFAULT_SETTINGS } from '../../../src/storage/settings';
import { Classroom } from '../rooms/support';
import { Host, RESTORED, type Caller } from '../support';
import { KEY } from '../../support/emulator';
import { definitionOf, GAME_LIST } from '../../support/games';
import { EXHAUSTIVE, Monkey, returnToMainMenu, SERVER_SCREENS } from '../../screen/monkey';

const ROUNDS = EXHAUSTIVE ? 6 : 1;
const ACTIONS_A_ROUND = EXHAUSTIVE ? 50 : 10;
const NAMES = ['Alice', 'Bob', 'Gus'];
const GUEST = 'Gus';

function expectLeftInOrder({ status, raw }: Caller) {
  expect([status, raw]).toEqual([0, expect.stringContaining(RESTORED)]);
}

async function beginDuel(host: Host, [from, to] = host.server.services.lobby.everyone) {
  const offer = definitionOf({ game: 'race' }).challenge!.offer({
    ...DEFAULT_SETTINGS,
    difficulty: 'beginner',
  });
  await startDuel({ from, to, offer });
  await host.settle();
}

async function finishDuel(host: Host) {
  await beginDuel(host);
  await host.playOut(host.matches[0]!);
}

/** Left to themselves, three monkeys would seldom agree to race, and never finish. */
async function beginLaterRound(host: Host, callers: Caller[], chance: Chance.Chance) {
  for (const caller of callers) await caller.choose('Lobby');
  if (chance.bool()) return;
  await beginDuel(host, chance.shuffle(host.server.services.lobby.everyone));
  if (chance.bool()) return;
  await host.playOut(host.matches[0]!);
  await chance.pickone(callers).press('r');
}

type Way = (host: Host, alice: Caller, bob: Caller, gus: Caller) => Promise<unknown>;

/** What Alice, Bob and Gus are to see, and the way there from their main menus. */
const SCENES: Readonly<Record<string, readonly [signs: RegExp[], way: Way]>> = {
  'a challenge being made': [
    [/Send the challenge/, /Enter a link code/, /others? (is|are) here/],
    async (_, alice, bob, gus) => {
      await alice.choose('Lobby', 'Bob');
      await bob.choose('Settings', 'SSH keys');
      await gus.choose('Lobby');
    },
  ],
  'a challenge being answered': [
    [/Challenge sent/, /Accept the challenge\?/, /too small/],
    async (_, alice, bob, gus) => {
      await alice.choose('Lobby', 'Bob', 'Send the challenge');
      await bob.choose('Lobby', 'Answer');
      await gus.resize(60, 20);
    },
  ],
  'a duel': [
    [/Rejoin your race/, /\(you\)/, /^ Watching/],
    async (host, alice, _, gus) => {
      await beginDuel(host);
      await gus.choose('Lobby', 'Bob');
      await alice.press(KEY.escape);
      await alice.choose('Lobby');
    },
  ],
  'the end of a duel': [
    [/Challenge sent/, /asks for a rematch/, / Exit /],
    async (host, alice, bob) => {
      await finishDuel(host);
      expect(alice.text + bob.text).toMatch(/Only the winner|was away at the end/);
      await alice.press('r');
    },
  ],
};

test.each(Object.keys(SCENES))(
  'random keys, resizes and dropped connections at %s break nothing for anybody',
  async (scene) => {
    const chance = new Chance(scene);
    const monkey = new Monkey(chance);
    const host = await Host.start();
    const arrive = (name: string) => (name === GUEST ? host.guest(name) : host.player(name));
    const callers: Caller[] = [];
    for (const name of NAMES) callers.push(await arrive(name));

    for (let round = 0; round < ROUNDS; round++) {
      // The odds take longer than all the rest.
      for (const { session } of host.server.services.lobby.everyone)
        session.change({ showOdds: EXHAUSTIVE && chance.bool({ likelihood: 10 }) });
      if (round > 0) await beginLaterRound(host, callers, chance);
      else {
        const [signs, way] = SCENES[scene];
        await way(host, callers[0], callers[1], callers[2]);
        expect(callers.map(({ text }) => text)).toEqual(signs.map((sign) => expect.stringMatching(sign)));
      }
      for (let action = 0; action < ACTIONS_A_ROUND; action++) {
        // Everyone begins with a burst at the screen that they were led to.
        const opening = action < NAMES.length;
        const index = opening ? action : chance.natural({ max: NAMES.length - 1 });
        const caller = callers[index];
        const drops = !opening && chance.bool({ likelihood: EXHAUSTIVE ? 1 : 10 });
        await (opening ? monkey.burst(caller) : drops ? caller.drop() : monkey.act(caller));
        expect(host.faults).toEqual([]);
        if (caller.status !== undefined) expectLeftInOrder(caller);
        if (!drops && caller.status === undefined) continue;
        callers[index] = await arrive(NAMES[index]);
        await callers[index].choose('Lobby');
      }
      for (const caller of callers) await returnToMainMenu(caller);
      expect(host.server.services.lobby.headcount).toBe(NAMES.length);
      expect(host.matches).toEqual([]);
    }
  },
  900_000,
);

const ROUND_GAMES = GAME_LIST.playable.flatMap(({ name, round }) =>
  round ? { name, word: round.word } : [],
);

/** Only the game's own screen differs from game to game. */
const ROOMS = ROUND_GAMES.flatMap((game, index) =>
  (EXHAUSTIVE || index === 0 ? ['waiting', 'countdown', 'playing', 'over', 'debrief'] : ['playing']).map(
    (phase) => ({
      ...game,
      phase,
    }),
  ),
).filter(({ phase, word }) => phase !== 'debrief' || word !== 'race');

test.each(ROOMS)(
  'random keys break nothing in a room for $name, or on its big screen, in the phase $phase',
  async ({ name, word, phase }) => {
    const chance = new Chance(`${name} ${phase}`);
    const monkey = new Monkey(chance);
    const school = await Classroom.start();
    const { host } = school;
    const owner = await school.open('Alice', word);
    const pupil = await school.join(GUEST, { key: undefined });
    const bigScreen = await host.call('Projector', { command: `standings ${school.code}` });
    await bigScreen.sees('t theme');
    if (phase === 'countdown') await owner.choose('Start');
    else if (phase !== 'waiting') await school.begin(owner);
    if (phase === 'debrief')
      await pupil.press(...(word === 'quest' ? [KEY.enter, KEY.enter] : ['1', 'f', 'y']));
    if (phase !== 'waiting' && phase !== 'countdown') await owner.press(KEY.escape);
    if (phase === 'over' || phase === 'debrief') await owner.choose('End the round', 'Yes');
    if (phase === 'debrief') await owner.choose('Debrief');
    expect(school.room.stage.debrief ? 'debrief' : school.room.phase).toBe(phase);

    const callers = [bigScreen, pupil, owner];
    for (const caller of callers) await monkey.burst(caller);
    for (let action = 0; action < ACTIONS_A_ROUND * (EXHAUSTIVE ? 3 : 1); action++) {
      const present = callers.filter(({ status }) => status === undefined);
      if (present.length > 0) await monkey.act(chance.pickone(present));
      expect(host.faults).toEqual([]);
    }
    for (const caller of callers) if (caller.status !== undefined) expectLeftInOrder(caller);
    const absent = phase === 'debrief' ? 'RoomView' : 'DebriefScreen';
    const wanted = [
      ...SERVER_SCREENS.filter((each) => each !== absent),
      ...(phase === 'playing' ? [name] : []),
    ];
    expect([...monkey.visited]).toEqual(expect.arrayContaining(wanted));
  },
  900_000,
);
