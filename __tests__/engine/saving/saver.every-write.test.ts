// Each story is played again and again, each time with another of its calls to change the disk failing.
import * as v from 'valibot';
import { startDaily } from '../../../src/engine/daily/start';
import { GameList } from '../../../src/engine/game-list';
import { beginGame, startGame } from '../../../src/engine/launch';
import type { Match } from '../../../src/engine/match/match';
import { replayProblem } from '../../../src/engine/match/verify';
import { COMPUTER, person } from '../../../src/engine/new-game';
import { Session } from '../../../src/engine/session';
import { newRace } from '../../../src/games/race/definition';
import { FIRST_RULES } from '../../games/new-game/teacups';
import { EXHAUSTIVE } from '../../support/exhaustive';
import { GAME_LIST } from '../../support/games';
import { seedWhere, stepsOf } from '../../support/plans';
import { filesIn } from '../../support/scratch';
import { FailingDisk } from '../../storage/failing-disk';
import { Desk, textOf } from '../../storage/support';

afterEach(() => jest.restoreAllMocks());

const party = (players, day = null) => ({ game: 'teacups', setup: () => ({ players, day }) });
const alone = (day = null) => party([COMPUTER, COMPUTER, person('Alice')], day);

/** Teacups as a daily game whose last step is a choice: the last player to choose also spills the cup. */
const TEACUPS: typeof FIRST_RULES = {
  ...FIRST_RULES,
  schema: { ...FIRST_RULES.schema, setup: v.any() },
  create(setup, from) {
    const game = FIRST_RULES.create(setup, from);
    const step = game.step.bind(game);
    game.step = (dice, emit, choice, seat) => {
      step(dice, emit, choice, seat);
      if (game.due.length === 0) step(dice, emit);
    };
    return game;
  },
  daily: {
    file: 'daily-tea',
    dayOf: ({ day }) => day,
    newGame: (_, day) => alone(day),
  },
};
const games = new GameList([...GAME_LIST.all, TEACUPS]);

const DUEL = newRace([person('Alice'), person('Bob')], 'beginner');
const WON = seedWhere((seed) => stepsOf(DUEL, seed).at(-1)!.position.result?.reason === 'exit');

const stored = (saves: string, wanted: RegExp) =>
  filesIn(saves)
    .filter((file) => wanted.test(file))
    .map((file) => JSON.parse(textOf(saves, file)));

/** Fails unless a person's choice is shown only when no ranked save from before it could be continued. */
function expectNoTakingBack({ saves }: Desk, match: Match) {
  if (stored(saves, /replays.\d.*json$/).length > 0) return;
  const open = stored(saves, /games.[\w-]+\.json$/).length > 0 ? stored(saves, /progress\.json$/) : [];
  for (const { step, unranked } of open)
    if (!unranked) expect(step).toBeGreaterThanOrEqual(match.step.number);
}

/** Plays to the end, by default at teacups. When the game waits, the disk is mended. */
async function playOut(desk: Desk, disk: FailingDisk, choose: () => unknown = () => [3, 4]) {
  const { match } = desk;
  while (!match.over) {
    const [seat] = match.awaited;
    if (seat === undefined) await desk.send({ type: 'next' });
    else await desk.send({ type: 'choose', seat, choice: choose() });
    if (seat !== undefined && !match.waitsForDisk) expectNoTakingBack(desk, match);
    if (!match.waitsForDisk) continue;
    await desk.retry();
    disk.mend();
    await desk.retry();
    expect(match.waitsForDisk).toBe(false);
  }
  await desk.leave();
}

function visitor({ session }: Desk, id: string, guest: boolean) {
  return Session.open(session.arcade, {
    player: { id, guest },
    fail: (error) => expect(error).toBeUndefined(),
  });
}

interface Story {
  /** How many players keep a replay. */
  players: number;
  play(desk: Desk, disk: FailingDisk): Promise<unknown>;
}

const STORIES: Record<string, Story> = {
  'a battle': { players: 1, play: async (desk) => (await desk.start('battle')).finish() },
  "a guest's battle": {
    players: 1,
    async play(desk) {
      Object.assign(desk, { session: await visitor(desk, 'guest-1', true) });
      await (await desk.start('battle')).finish();
    },
  },
  'a game of choices that is left and continued': {
    players: 1,
    async play(desk, disk) {
      await startGame(desk, alone());
      await desk.send({ type: 'next' });
      await desk.leave();
      await desk.resume(desk.id).catch(() => (disk.mend(), desk.resume(desk.id)));
      expect(desk.match.step.number).toBe(1);
      await playOut(desk, disk);
    },
  },
  'a daily game': {
    players: 1,
    async play(desk, disk) {
      await startDaily(desk, 'teacups').catch(() => (disk.mend(), startDaily(desk, 'teacups')));
      await playOut(desk, disk);
      disk.mend();
      expect((await desk.retry()).match.endingFor(0)).toMatchObject({ place: 1, streak: 1 });
    },
  },
  'a gauntlet that is stopped after one try': {
    players: 1,
    async play(desk, disk) {
      await desk.start('gauntlet');
      await playOut(desk, disk, () => (desk.match.step.number === 0 ? [] : 'stop'));
    },
  },
  'a race at two terminals': {
    players: 2,
    async play(desk) {
      const other = Object.assign(Object.create(desk), { session: await visitor(desk, 'key-1', false) });
      const record = games.newRecord(DUEL, ['user-alice', 'key-1'], WON);
      await beginGame([desk, other], { record, unranked: null });
      await desk.finish();
      await other.leave();
    },
  },
};

// A prime, so that the sample meets every kind of call that a write makes.
const STRIDE = EXHAUSTIVE ? 1 : 13;

describe.each(Object.entries(STORIES))('%s', (_, { players, play }) => {
  test.each<[string, (call: number, first: number) => boolean, number]>([
    ['alone', (call, first) => call === first, 0],
    ['with all that follow', (call, first) => call >= first, STRIDE >> 1],
  ])('is stored whole and once, whichever write fails %s', async (_, fails, start) => {
    for (let first = start; ; first += STRIDE) {
      const desk = await Desk.open({ games });
      const disk = new FailingDisk(desk.saves);
      disk.fails = (call) => fails(call, first);
      await play(desk, disk);
      await desk.retry();
      disk.mend();
      await desk.retry();
      jest.restoreAllMocks();

      const { saves, match, session } = desk;
      const { replay } = match.endingFor(0)!;
      const score = match.unranked ?? match.definition.ranking.score(replay.setup, replay.result, undefined);
      expect({
        first,
        waiting: session.arcade.backlog.of(),
        replays: stored(saves, /replays.\d.*json$/).map((each) => [each.id, each.steps, each.unranked]),
        problem: replayProblem(match.definition, replay),
        scores: (await desk.entries()).map(({ id }) => id),
        record: stored(saves, /history.\d+\.json$/).flatMap((page) => page.games.map(({ id }) => id)),
        saves: filesIn(saves).filter((file) => /games.*json$|damaged/.test(file)),
        unranked: match.unranked ?? 'outage',
      }).toEqual({
        first,
        waiting: [],
        replays: Array(players).fill([replay.id, replay.steps, match.unranked]),
        problem: undefined,
        scores: typeof score === 'string' ? [] : [replay.id],
        record: Array(session.player.guest ? 0 : players).fill(replay.id),
        saves: [],
        unranked: 'outage',
      });
      if (disk.failures > 0) continue;
      expect([first > 10, match.endingFor(0)?.place ?? match.endingFor(1)?.place]).toEqual([true, 1]);
      return;
    }
  });
});
