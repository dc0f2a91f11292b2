import { FrameScheduler } from '../../src/server/frame-scheduler';
import { FakeClock } from '../support/clock';
import { until } from '../support/emulator';

test('work is done once and in order, but a player who presses a key skips the queue', async () => {
  const clock = new FakeClock();
  const frames = new FrameScheduler(clock);
  const sessions = Array.from({ length: 100 }, () => frames.forSession());
  const done: number[] = [];
  const cancels = sessions.map((session, index) => session.clock.soon(() => done.push(index)));
  sessions[98].prioritize();
  sessions[99].prioritize();
  cancels[98]();
  cancels[0]();
  await until(() => !clock.workWaiting);
  expect(done.indexOf(99)).toBeLessThan(10);
  expect(done.filter((index) => index !== 99)).toEqual(Array.from({ length: 97 }, (_, index) => index + 1));
  expect(done).toHaveLength(98);
});
