// Three players at a terminal each, all due to choose at once.
import { GameList } from '../../../src/engine/game-list';
import { beginGame } from '../../../src/engine/launch';
import { resumeGame } from '../../../src/engine/resume';
import { DUEL } from '../../../src/engine/match/policy';
import { storeResult } from '../../../src/engine/saving/result';
import { person } from '../../../src/engine/new-game';
import { Desk } from '../../storage/support';
import { FakeClock } from '../../support/clock';
import { scratchFolder } from '../../support/scratch';
import { FIRST_RULES, newTeacups } from '../../games/new-game/teacups';

const games = new GameList([FIRST_RULES]);
const USERS = ['alice', 'hatter', 'hare'];

async function party() {
  const [saves, clock] = [scratchFolder(), new FakeClock()];
  const desks = await Promise.all(USERS.map((user) => Desk.open({ games, saves, clock, user })));
  const record = games.newRecord(
    newTeacups(USERS.map(person)),
    desks.map(({ store }) => store.player.id),
  );
  await beginGame([desks[0], ...desks.slice(1)], { record, unranked: null });
  const { match } = desks[0];
  const choose = (seat: number, choice: unknown) =>
    match.bus.emit('command', { type: 'choose', seat, choice });
  const stored = () => Promise.all(desks.map(({ store }) => store.saves.latestProgress(record.id)));
  return { desks, match, clock, choose, stored };
}

test('a choice that arrives during a save waits its turn, and none is shown before it is stored', async () => {
  const { match, choose, stored } = await party();
  expect(match.awaited).toEqual([0, 1, 2]);
  const shown: unknown[] = [];
  match.bus.listen('step', ({ events }) => shown.push(...events));
  choose(2, [1, 2]);
  choose(0, [3, 4]);
  choose(1, [2, 3]);
  expect(shown).toEqual([]);
  await match.storing;
  expect(shown).toEqual([2, 0, 1].map((seat) => ({ type: 'take', seat })));
  const progress = {
    choices: [
      [1, 2],
      [3, 4],
      [2, 3],
    ],
    choosers: [2, 0, 1],
  };
  expect(await stored()).toMatchObject([progress, progress, progress]);
});

test('a choice is ignored if its seat is not due, or the schema or the rules refuse it', async () => {
  const { match, choose, stored } = await party();
  choose(1, [1, 2]);
  choose(1, [3, 4]);
  for (const wrong of [[1, 1], [1, 5], [1], 'tea', null]) choose(0, wrong);
  choose(3, [1, 2]);
  await match.storing;
  expect(match.awaited).toEqual([0, 2]);
  expect((await stored())[0]).toMatchObject({ choices: [[1, 2]], choosers: [1] });
});

test('a choice stays as it was made, whatever its sender does with it', async () => {
  const { match, choose, stored } = await party();
  const cups = [1, 2];
  choose(0, cups);
  cups.reverse();
  await match.storing;
  await match.save();
  expect((await stored())[0]?.choices).toEqual([[1, 2]]);
});

test("each seat has its own time to choose, which others' choices do not lengthen", async () => {
  const { match, choose, clock } = await party();
  clock.advance(DUEL.turnSeconds * 1000 - 1);
  choose(0, [3, 4]);
  await match.storing;
  expect(match.awaited).toEqual([1, 2]);
  clock.advance(1);
  // The first automatic choice is shown once the save says that the game is unranked.
  await match.storing;
  clock.advance(0);
  expect(match.step.position).toMatchObject({
    cups: [
      [3, 4],
      [1, 2],
      [1, 2],
    ],
  });
  expect(match.unranked).toBe('auto');
});

test('the third player resumes at the third seat', async () => {
  const { desks, match, choose } = await party();
  choose(1, [3, 4]);
  await match.storing;
  await Promise.all(desks.map((desk) => desk.leave()));
  const back = await desks[2].beside({ games, user: 'hare' });
  await resumeGame(back, match.record.id);
  expect(back.ownSeat.index).toBe(2);
  expect(back.match.step.position).toMatchObject({ cups: [null, [3, 4], null] });
});

test('the same choices made by other seats are another ending, which is not ranked', async () => {
  const { desks, match } = await party();
  const position = { round: 3, cups: [null, null, null], points: [7, 0, 0] };
  const claim = FIRST_RULES.ranking.score(match.record.setup, position, undefined);
  const ended = { unranked: null, finishedAt: '2026-03-01T12:00:00.000Z', steps: 1, result: position };
  const finish = (seat: number) =>
    storeResult(desks[0].store, { ...match.record, ...ended, choices: [[3, 4]], choosers: [seat] }, claim, {
      order: FIRST_RULES.ranking.order,
      onePlaceEach: false,
    });
  expect(await finish(1)).toMatchObject({ place: 1 });
  expect(await finish(2)).toEqual({ ranking: 'Unranked: this game was finished before.' });
});
