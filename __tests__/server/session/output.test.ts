import { SessionOutput } from '../../../src/server/session/output';
import { FakeClock } from '../../support/clock';
import { until } from '../../support/emulator';
import { StreamTerminal } from '../stream-client';

async function behind() {
  const [terminal, clock] = [new StreamTerminal(undefined), new FakeClock()];
  const events = { drained: jest.fn(), stalled: jest.fn() };
  const output = new SessionOutput(terminal, clock, 1000, events);
  await until(() => !output.write('frame'.repeat(2000)));
  return { terminal, clock, events };
}

test('a client whose terminal is full is behind until it reads again', async () => {
  const { terminal, clock, events } = await behind();
  terminal.output.resume();
  await until(() => events.drained.mock.calls.length > 0);
  clock.advance(1000);
  expect(events.stalled).not.toHaveBeenCalled();
});

test('a client that stays behind has stalled', async () => {
  const { clock, events } = await behind();
  clock.advance(1000);
  expect([events.drained.mock.calls.length, events.stalled.mock.calls.length]).toEqual([0, 1]);
});
