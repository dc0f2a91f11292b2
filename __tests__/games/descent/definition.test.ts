// Descent in the engine: saves, second terminals, the workers and the record.
import { startGame } from '../../../src/engine/launch';
import { replayProblem } from '../../../src/engine/match/verify';
import { watchReplay } from '../../../src/engine/watch';
import { Fights } from '../../../src/games/common/puzzle/solver/fights';
import { descent } from '../../../src/games/descent/definition';
import type { DescentChoice, DescentPosition } from '../../../src/games/descent/rules';
import type { Floor } from '../../../src/games/descent/rules/floors';
import { Desk, refuseWrites } from '../../storage/support';
import { clearing, descentOn, RISKY, SURE } from './support';

afterEach(() => jest.restoreAllMocks());

async function begun(floors: readonly Floor[]) {
  const desk = await Desk.open();
  await startGame(desk, descentOn(floors));
  return desk;
}

const positionOf = ({ match }: Desk) => match.step.position as DescentPosition;
const choose = (desk: Desk, choice: DescentChoice) => desk.send({ type: 'choose', seat: 0, choice });

async function play(desk: Desk, choices: readonly DescentChoice[]) {
  for (const choice of choices) {
    await choose(desk, choice);
    await desk.match.solving;
    await desk.send({ type: 'hurry' });
  }
  return desk;
}

describe('no other dice and no other plan are bought', () => {
  test.each([
    ['by a kill', () => undefined],
    ['by quitting', (desk: Desk) => desk.leave(false)],
  ])('%s', async (_, stop) => {
    const first = await begun(RISKY);
    await choose(first, [2, 3, 1]);
    await first.advance(6);
    await stop(first);
    const second = await (await first.beside()).resume(first.id);
    await choose(second, [2]);
    expect(second.match.choices).toEqual([[2, 3, 1]]);
    await second.send({ type: 'hurry' });
    const replayed = await Desk.open({ seed: second.match.record.seed });
    await startGame(replayed, descentOn(RISKY));
    expect(positionOf(second)).toEqual(positionOf(await play(replayed, [[2, 3, 1]])));
    expect(positionOf(second).tries).toHaveLength(1);
  });

  test('by a kill after a lost showing has been seen to its end', async () => {
    const first = await play(await begun(SURE), [[3]]);
    const second = await (await first.beside()).resume(first.id);
    await second.send({ type: 'hurry' });
    expect(positionOf(second)).toMatchObject({ lives: 2, tries: [{ plan: [3] }] });
  });

  test('by a second terminal that was opened before the plan', async () => {
    const first = await begun(SURE);
    const second = await play(await (await first.beside()).resume(first.id), [[3]]);
    await choose(first, [1]);
    expect([first.match.closed, positionOf(first).phase]).toEqual([true, 'plan']);
    const third = await (await first.beside()).resume(second.id);
    expect(third.match.choices).toEqual([[3]]);
  });

  test('by a disk that fails: neither a charm nor a plan is shown until it is stored', async () => {
    const desk = await play(await begun(SURE), [[1]]);
    for (const [choice, phase] of [
      ['cake', 'charm'],
      [[1], 'plan'],
    ] as const) {
      const refusing = refuseWrites('ENOSPC');
      await choose(desk, choice);
      expect([desk.match.waitsForDisk, positionOf(desk).phase]).toEqual([true, phase]);
      refusing.mockRestore();
      await desk.retry();
    }
    expect(positionOf(desk)).toMatchObject({ phase: 'ready', taken: ['cake'] });
  });

  test('and no other charm by a kill', async () => {
    const first = await play(await begun(SURE), [[1], 'grin']);
    const second = await (await first.beside()).resume(first.id);
    await choose(second, 'cake');
    expect(positionOf(second).taken).toEqual(['grin']);
  });
});

test('each floor is solved by a worker on arrival, and its showing waits for that', async () => {
  const desk = await begun(SURE);
  const { workers } = desk.session.arcade;
  const solve = workers.solve.bind(workers);
  let answer = () => undefined as void;
  const asked = jest
    .spyOn(workers, 'solve')
    .mockImplementation((job) => new Promise((resolve) => (answer = () => resolve(solve(job)))));
  await play(desk, [[1]]);
  await choose(desk, 'key');
  await choose(desk, [2]);
  await desk.send({ type: 'hurry' });
  expect(asked.mock.calls).toMatchObject([[{ midGame: true, input: { floors: 2 } }, false]]);
  expect(positionOf(desk).phase).toBe('ready');
  answer();
  await desk.match.solving;
  await desk.send({ type: 'hurry' });
  expect(desk.match.log(9).map(({ text }) => text)).toContain(
    "This plan wins 100% and the floor's best 100%, so it scores 100.",
  );
});

test('a finished descent is ranked, recorded, verified without the solver, and replayed with its figures', async () => {
  const desk = await play(await begun(SURE), [[2, 3], ...clearing(6)]);
  const { replay, place } = desk.match.endingFor(0)!;
  expect(place).toBe(1);
  expect(await desk.entries()).toMatchObject([{ floors: 6, lives: 2, score: 500 / 6, hero: 'alice' }]);
  expect((await desk.store.history.all())[0].result).toEqual({
    level: 'intermediate',
    hero: 'alice',
    won: true,
    floors: 6,
    lives: 2,
    score: 500 / 6,
    charms: 'cake, pepper, hat, vorpal, crown',
    beaten: 'March Hare, Dormouse, Jabberwock, Queen of Hearts',
  });
  const solving = jest.spyOn(Fights.prototype, 'chanceAgainstBoss');
  expect(replayProblem(descent, replay)).toBeUndefined();
  expect(solving).not.toHaveBeenCalled();
  expect(replayProblem(descent, { ...replay, result: { ...(replay.result as object), lives: 3 } })).toMatch(
    /different result/,
  );
  await watchReplay(desk, replay, replay.steps);
  expect(desk.watched!.log(2)[0].text).toMatch(/scores 100/);
});

test('the top 5 goes by floors, then score, then lives', () => {
  const entries = [
    [5, 100, 3],
    [6, 80, 1],
    [6, 80, 2],
    [6, 80.5, 1],
  ].map(([floors, score, lives]) => ({ floors, score, lives }));
  const order = (entry: object) => descent.ranking.order(entry as never);
  const compare = (a: object, b: object) =>
    order(a)
      .map((figure, at) => figure - order(b)[at])
      .find(Boolean) ?? 0;
  expect(entries.toSorted(compare)).toEqual(entries.toReversed());
});
