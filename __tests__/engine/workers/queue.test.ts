import { JobQueue, type Priority } from '../../../src/engine/workers/queue';

describe('the queue', () => {
  const queued = (number: number, priority: Priority, game = 'any') => ({
    job: { game, input: number },
    priority,
    number,
    wanted: () => true,
    settle() {},
  });

  test('stays short when nothing is served and old requests lapse', () => {
    const queue = new JobQueue();
    let dropped = 0;
    for (let newest = 0; newest < 10_000; newest++) {
      queue.add({ ...queued(newest, 'urgent'), wanted: () => newest === 9999, settle: () => dropped++ });
    }
    expect(10_000 - dropped).toBeLessThanOrEqual(16);
  });

  test("a crowd's required jobs take turns with another game's, and with the odds on screen", () => {
    const queue = new JobQueue();
    for (let number = 0; number < 100; number++) queue.add(queued(number, 'required', 'crowded'));
    const next = (most: number) => queue.take(most).map(({ number }) => number);
    expect(next(9)).toEqual([0]);
    for (const job of [queued(100, 'required'), queued(101, 'urgent'), queued(102, 'urgent')]) queue.add(job);
    queue.add(queued(103, 'background'));
    expect([0, 1, 1, 1, 1, 1].map(next)).toEqual([[100], [102], [1], [101], [2], [3]]);
  });

  test('a lane that has its share of the threads waits until one of its jobs is finished', () => {
    const queue = new JobQueue(2);
    for (const number of [0, 1, 2]) queue.add(queued(number, 'required', 'crowded'));
    queue.add(queued(3, 'background'));
    const [first, ...later] = [9, 9, 9, 9].map((most) => queue.take(most));
    expect(later.map((batch) => batch.map(({ number }) => number))).toEqual([[1], [3], []]);
    queue.finished(first);
    expect(queue.take(9)).toMatchObject([{ number: 2 }]);
  });

  test.each([
    ['urgent', [3, 2, 1, 0]],
    ['background', [0, 1, 2, 3]],
  ] as const)('puts unanswered %s jobs back in their places', (priority, order) => {
    const queue = new JobQueue();
    for (const number of [0, 1, 2]) queue.add(queued(number, priority));
    const taken = queue.take(2);
    for (const job of [queued(3, priority), ...taken]) queue.add(job);
    expect(queue.take(9).map(({ number }) => number)).toEqual(order);
  });
});
