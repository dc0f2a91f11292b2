import { Backlog, RETRY_MS } from '../../../src/engine/saving/backlog';
import { RetryingWriter } from '../../../src/engine/saving/retrying-writer';
import { Disk } from '../../../src/storage/disk';
import { FakeClock } from '../../support/clock';
import { scratchFolder } from '../../support/scratch';

function writing(retries = true) {
  const [clock, disk, log] = [new FakeClock(), new Disk(scratchFolder()), [] as string[]];
  const backlog = new Backlog(disk, clock);
  const writer = new RetryingWriter(backlog, {
    failed: (_error, cause, isFirst) => (
      log.push(`${cause}${isFirst ? '' : ' again'}`),
      retries ? { player: 'ann' } : undefined
    ),
    recovered: () => log.push('recovered'),
  });
  const write = (name: string, failures = 0) =>
    writer.write(async () => {
      if (failures-- > 0) throw new Error(`${name} fails`);
      log.push(name);
    });
  const retry = () => (clock.advance(RETRY_MS), disk.idle());
  return { backlog, log, write, retry, clock };
}

test('a failed write is retried until it succeeds', async () => {
  const { backlog, log, write, retry, clock } = writing();
  await write('a', 2);
  expect(backlog.of('ann')).toMatchObject([{ cause: 'a fails' }]);
  await retry();
  await retry();
  expect(log).toEqual(['a fails', 'a fails again', 'a', 'recovered']);
  expect([backlog.of(), clock.timersRunning]).toEqual([[], 0]);
});

test('writes run in order, and a later write replaces a failed one', async () => {
  const { log, write, retry } = writing();
  await Promise.all([write('a', 1), write('b', 1)]);
  await retry();
  expect(log).toEqual(['a fails', 'b fails again', 'b', 'recovered']);
});

test('a write that is not to be retried is only noted', async () => {
  const { backlog, log, write, retry } = writing(false);
  await write('a', 1);
  await retry();
  expect([log, backlog.of(), backlog.hasRefused]).toEqual([['a fails'], [], true]);
});
