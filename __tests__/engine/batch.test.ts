import { Batch } from '../../src/engine/batch';
import { FakeClock } from '../support/clock';

test('requests share one run, timed from the first, and a cancelled batch can be requested again', () => {
  const [clock, work] = [new FakeClock(), jest.fn()];
  const batch = new Batch(clock, work);
  batch.request(100);
  clock.advance(99);
  batch.request(100);
  expect([batch.pending, work.mock.calls.length]).toEqual([true, 0]);
  clock.advance(1);
  expect([batch.pending, work.mock.calls.length]).toEqual([false, 1]);
  batch.request(100);
  batch.cancel();
  expect(clock.timersRunning).toBe(0);
  batch.request(5);
  clock.advance(1000);
  expect(work).toHaveBeenCalledTimes(2);
});
