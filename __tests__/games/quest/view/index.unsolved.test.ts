import type { Match } from '../../../../src/engine/match/match';
import type { QuestTypes } from '../../../../src/games/quest/schema';
import { UserError } from '../../../../src/text/errors';
import { KEY, until } from '../../../support/emulator';
import { Seat, type SeatOptions } from '../../../support/seat';

/** A new quest whose worker answers only when told to. */
async function unsolvedQuest(options: SeatOptions = {}) {
  const seat = await Seat.open({ name: 'Alice', ...options });
  const { workers } = seat.session.arcade;
  const solve = workers.solve.bind(workers);
  let worker!: { answer(value?: unknown): void; die(error: Error): void };
  const answered = new Promise((answer, die) => (worker = { answer, die }));
  jest.spyOn(workers, 'solve').mockImplementationOnce((job) => answered.then(() => solve(job)));
  await seat.choose('Quest', 'New quest');
  const match = seat.session.ownSeat!.match as Match<QuestTypes>;
  const after = async (act: () => void) => {
    act();
    await match.solving;
    await seat.settle();
  };
  return {
    seat,
    match,
    answer: () => after(worker.answer),
    die: () => after(() => worker.die(new UserError('the solver stopped'))),
  };
}

test('the board is played before its par is known, and the figures follow', async () => {
  const { seat, match, answer } = await unsolvedQuest({ columns: 120, rows: 40 });
  while (match.step.position.turns < 3) await seat.press(KEY.enter);
  expect(seat.lines[0]).toContain('turn 3 · par …');
  expect(seat.text).not.toMatch(/\d%|undefined|NaN/);
  await answer();
  expect(seat.lines[0]).toContain(`par ${match.solution!.par.toFixed(1)}`);
  expect(seat.text).toMatch(/Frog.* \d+%/);
});

test('a hint unranks the quest at once, and is given when it is known', async () => {
  const { seat, match, answer } = await unsolvedQuest();
  await seat.press('h');
  await seat.choose('Yes');
  expect(match.unranked).toBe('hint');
  expect(seat.text).toContain('Working out the hint');
  await answer();
  expect(seat.text).toContain('Hint: ');
});

test('automatic play waits for the best play', async () => {
  const { seat, match, answer } = await unsolvedQuest({ auto: true, delay: 0 });
  expect(match.step.position).toMatchObject({ phase: 'pick', turns: 1 });
  await answer();
  await seat.waitFor('Result');
  expect(seat.text).toContain('cost 0.00');
});

test('a quest that ends first is reviewed and ranked once it is solved', async () => {
  const { seat, match, answer } = await unsolvedQuest();
  while (!match.over) {
    match.bus.emit(
      'command',
      match.awaited.length > 0 ? { type: 'choose', seat: 0, choice: 0 } : { type: 'hurry' },
    );
    await until(() => match.over || !match.storing);
  }
  expect(await seat.session.store.replays.find(match.record.id)).toBeUndefined();
  await answer();
  await seat.waitFor('Result');
  expect(seat.text).toContain(`= par ${match.solution!.par.toFixed(2)}`);
  expect(seat.text).toContain('Alice is number 1 in the top 5!');
});

test('if the solver stops, so does the quest, and it can be continued with every choice made', async () => {
  const { seat, match, die } = await unsolvedQuest();
  while (match.step.position.turns < 3) await seat.press(KEY.enter);
  await die();
  await seat.waitFor('Continue');
  expect(match.closed).toBe(true);
  expect(seat.text).toContain('the solver stopped');
  const save = await seat.session.store.saves.latestProgress(match.record.id);
  expect(save).toMatchObject({ unranked: null, position: match.step.position });
  await seat.leave();
});
