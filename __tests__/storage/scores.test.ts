import path from 'node:path';
import { startGame } from '../../src/engine/launch';
import { COMPUTER, person } from '../../src/engine/new-game';
import { battleList } from '../../src/games/battle/ranking';
import { questList } from '../../src/games/quest/ranking';
import { newRace } from '../../src/games/race/definition';
import { raceList } from '../../src/games/race/ranking';
import type { ListName, ScoreEntry } from '../../src/storage/formats/scores';
import { localPlayer } from '../../src/storage/player';
import { replayPath } from '../../src/storage/replay-files';
import { REPLAYS_KEPT } from '../../src/storage/replays';
import type { Scores } from '../../src/storage/scores';
import { wonderland } from '../support/command';
import { definitionOf } from '../support/games';
import { replayFilesIn, scratchFolder } from '../support/scratch';
import { Desk, fixture, GAME_NAMES, put, storeIn } from './support';

function entry(id: string, figures: Partial<ScoreEntry>): ScoreEntry {
  const date = '2026-03-01T12:00:00.000Z';
  return {
    id,
    name: id,
    date,
    score: 0,
    guest: false,
    player: 'user-alice',
    replay: `${id}.json`,
    ...figures,
  };
}

const LATER = '2026-03-02T12:00:00.000Z';
const offerTo = (scores: Scores, list: ListName, offered: ScoreEntry, onePlaceEach: boolean) =>
  scores.offer(list, offered, { order: definitionOf(list).ranking.order, onePlaceEach });

const RACE = raceList('beginner');

describe('ranking', () => {
  const quests = [
    { score: 0, turns: 90 },
    { score: 0.5, turns: 60 },
    { score: 0.5, turns: 61 },
    { score: 0.5, turns: 61, date: LATER },
    { score: 2, turns: 50 },
    { score: 3, turns: 40 },
  ];
  test.each<[string, ListName, Partial<ScoreEntry>[]]>([
    [
      'a race: steps, then lives, then the earlier',
      RACE,
      [
        { score: 250, lives: 1 },
        { score: 260, lives: 6 },
        { score: 260, lives: 5 },
        { score: 260, lives: 5, date: LATER },
        { score: 261, lives: 9 },
        { score: 300, lives: 9 },
      ],
    ],
    [
      'a battle: enemies, then attacks in a win and damage in a loss',
      battleList('trial', 'Trial'),
      [
        { score: 3, result: 'win', attacks: 9, damage: 50 },
        { score: 3, result: 'win', attacks: 10, damage: 70 },
        { score: 2, result: 'slain', attacks: 9, damage: 45 },
        { score: 2, result: 'too-weak', attacks: 5, damage: 40 },
        { score: 2, result: 'slain', attacks: 4, damage: 40, date: LATER },
        { score: 1, result: 'slain', attacks: 1, damage: 99 },
      ],
    ],
    ['a quest: cost, then turns', questList(null), quests],
    ['a daily quest: the same', questList('2026-03-01'), quests],
  ])('%s', async (_, list, bestFirst) => {
    const { scores } = storeIn().store;
    const places = [];
    for (const rank of [5, 3, 1, 4, 2, 0, 5, 0])
      places.push(await offerTo(scores, list, entry(`r${rank}`, bestFirst[rank]!), false));
    expect(places).toEqual([1, 1, 1, 3, 2, 1, undefined, 1]);
    expect((await scores.lists())[0]?.entries.map(({ id }) => id)).toEqual(['r0', 'r1', 'r2', 'r3', 'r4']);
  });

  test('on a server each player has one place, their best', async () => {
    const { scores } = storeIn().store;
    const offer = (player: string, score: number) =>
      offerTo(scores, RACE, entry(`${player}${score}`, { player, score }), true);
    const places = [
      await offer('a', 300),
      await offer('b', 290),
      await offer('a', 310),
      await offer('a', 280),
    ];
    expect(places).toEqual([1, 1, undefined, 1]);
    expect((await scores.lists())[0]?.entries.map(({ id }) => id)).toEqual(['a280', 'b290']);
  });

  test('a guest who comes back under the same name keeps to one place', async () => {
    const { scores } = storeIn().store;
    for (const [score, name] of [
      [300, 'Pat'],
      [290, 'Bill'],
      [280, 'Pat'],
    ] as const) {
      await offerTo(
        scores,
        RACE,
        entry(`g${score}`, { player: `guest-${score}`, guest: true, name, score }),
        true,
      );
    }
    expect((await scores.lists())[0]?.entries.map(({ id }) => id)).toEqual(['g280', 'g290']);
  });

  test('the daily lists of seven days are kept, and every other list', async () => {
    const { scores } = storeIn().store;
    await offerTo(scores, RACE, entry('race', {}), false);
    for (let day = 1; day <= 9; day++)
      await offerTo(scores, questList(`2026-03-0${day}`), entry('quest', {}), false);
    expect((await scores.lists()).map(({ day }) => day?.at(-1) ?? 'race').join()).toBe('race,3,4,5,6,7,8,9');
  });

  test("a reset deletes one player's entries, or all, and the backup cannot bring them back", async () => {
    const { saves, store } = storeIn();
    for (const player of ['a', 'b']) await offerTo(store.scores, RACE, entry(player, { player }), true);
    await store.scores.reset('a');
    expect(await store.scores.replays()).toEqual(new Set(['b.json']));
    expect((await wonderland(['scores', '--reset', '--saves', saves])).status).toBe(2);
    expect(await store.scores.lists()).toHaveLength(1);
    expect((await wonderland(['scores', '--reset', '--yes', '--saves', saves])).status).toBe(0);
    put(saves, 'scores/top5.json', '');
    expect(await store.scores.lists()).toEqual([]);
  });
});

describe('unranked games leave a replay and no entry', () => {
  async function expectUnranked(desk: Desk, why: string) {
    expect((await desk.finish()).ranking).toContain(why);
    expect(await desk.entries()).toEqual([]);
    expect(await desk.store.replays.own()).toHaveLength(1);
  }

  test.each(GAME_NAMES)('a %s on a chosen seed', async (game) => {
    await expectUnranked(await (await Desk.open({ seed: 'x' })).start(game), 'seed');
  });

  test('a race on a chosen board', async () => {
    const desk = await Desk.open();
    await startGame(desk, newRace([person('Al'), COMPUTER], JSON.parse(fixture('game-1-race')).setup.board));
    await expectUnranked(desk, 'board');
  });

  test('a race that the computer wins', async () => {
    const desk = await Desk.open();
    await startGame(desk, newRace([COMPUTER, COMPUTER], 'beginner'));
    await expectUnranked(desk, 'Only a person');
  });

  test('an automatic quest', async () => {
    await expectUnranked(await (await Desk.open({ auto: true })).start('quest'), 'automatic');
  });

  test('a quest with a hint, though it was resumed since', async () => {
    const desk = await (await (await Desk.open()).start('quest')).advance(1);
    await desk.send({ type: 'hint' });
    await desk.leave();
    await expectUnranked(await (await desk.beside()).resume(desk.id), 'hint');
  });
});

describe('replays', () => {
  test("the latest 50 stay, all in a top 5, and everyone else's", async () => {
    const desk = await Desk.open();
    const nameOf = (index: number, owner = 'user-alice') =>
      `20250101T000000${100 + index}Z.race.g${index}.${owner}.json`;
    for (let index = 0; index < 55; index++)
      put(desk.saves, replayPath(nameOf(index))!, fixture('replay-1-race'));
    put(desk.saves, replayPath(nameOf(0, 'user-bob'))!, fixture('replay-1-race'));
    put(desk.saves, replayPath(nameOf(2))!, '{"format":"replay","version":2}');
    put(desk.saves, replayPath(nameOf(3))!, '{');
    await offerTo(desk.store.scores, RACE, entry('old', { replay: nameOf(1) }), false);
    await (await desk.start('battle')).finish();

    const kept = replayFilesIn(desk.saves)
      .map((file) => path.basename(file))
      .sort();
    const old = [nameOf(0, 'user-bob'), nameOf(1), nameOf(2), `${nameOf(3)}.damaged-1`];
    expect(kept.slice(0, 5)).toEqual([...old, nameOf(6)]);
    expect(kept).toHaveLength(old.length + REPLAYS_KEPT);
  });

  test('a user name cannot lead out of its folder', () => {
    expect(localPlayer('../Ann.é').id).toMatch(/^[\w-]+$/);
  });

  function verify(text: string, ...more: string[]) {
    const folder = scratchFolder();
    put(folder, 'replay.json', text);
    return wonderland(['replay', path.join(folder, 'replay.json'), '--verify', ...more]);
  }

  test.each<[string, string, (replay: any) => unknown, number]>([
    ['another seed', 'race', (replay) => (replay.seed += 'x'), 1],
    ['fewer steps in the score', 'race', (replay) => replay.result.runners[0].steps--, 1],
    ['an early end', 'race', (replay) => replay.steps--, 1],
    ['a late end', 'race', (replay) => replay.steps++, 1],
    ['a stronger hero', 'battle', (replay) => (replay.setup.cast.hero.atk *= 2), 1],
    ['fewer attacks', 'battle', (replay) => replay.result.heroAttacks--, 1],
    ['a missing choice', 'quest', (replay) => replay.choices.pop(), 1],
    ['a choice too many', 'quest', (replay) => replay.choices.push(0), 1],
    ['a third die', 'quest', (replay) => (replay.choices[0] = 2), 1],
    ['no board', 'quest', (replay) => delete replay.setup.board, 2],
    ['a newer format', 'race', (replay) => replay.version++, 2],
    ['newer rules', 'race', (replay) => replay.rules++, 2],
  ])('--verify refuses %s', async (_, game, tamper, expected) => {
    const replay = JSON.parse(fixture(`replay-1-${game}`));
    tamper(replay);
    expect(await verify(JSON.stringify(replay))).toMatchObject({
      status: expected,
      stdout: '',
      stderr: expect.stringMatching(/^.*replay\.json: .+\n$/),
    });
  });

  test('--verify takes a replay that an editor has laid out anew, and answers in JSON', async () => {
    const laidOut = `\ufeff${JSON.stringify(JSON.parse(fixture('replay-1-quest')), null, 2)}`;
    expect(await verify(laidOut, '--json')).toMatchObject({ status: 0, stdout: '{"verified":true}\n' });
  });

  test('what is no replay is a bad input', async () => {
    const folder = scratchFolder();
    for (const file of [folder, path.join(folder, 'missing')])
      expect((await wonderland(['replay', file])).status).toBe(2);
    for (const text of ['', '\0', fixture('scores-1')]) expect((await verify(text)).status).toBe(2);
  });
});
