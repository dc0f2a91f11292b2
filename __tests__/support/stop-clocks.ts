// A Jest setup file. A screen that a test left open would draw a late frame after Jest has gone, and fail the run.
import { FakeClock } from './clock';

afterAll(() => {
  FakeClock.stopped = true;
});
