import { RETRY_MS } from '../../src/engine/saving/backlog';
import { FailingDisk } from '../storage/failing-disk';
import { textOf } from '../storage/support';
import { KEY } from '../support/emulator';
import { filesIn } from '../support/scratch';
import { Host } from './support';

async function questInOutage() {
  const host = await Host.start();
  const alice = await host.player('alice');
  await alice.choose('Quest', 'New quest');
  const disk = new FailingDisk(host.saves, 'EROFS').break();
  await alice.press(KEY.enter, KEY.enter, KEY.enter);
  await alice.sees('WAITING TO SAVE');
  return { host, alice, disk };
}

test('what a visitor left unsaved is stored later, and the log tells of the outage once', async () => {
  const { host, alice, disk } = await questInOutage();
  await alice.drop();
  const again = await host.player('alice');
  await again.sees('1 game is waiting to be saved: the disk is read-only.');
  await host.wait(3 * RETRY_MS);
  disk.mend();
  await host.wait(RETRY_MS);
  await again.choose('Continue');
  expect(host.matches).toMatchObject([{ unranked: null, step: { number: 2 } }]);
  expect(host.log.flatMap((line) => / (saving .*)/.exec(line)?.[1] ?? [])).toEqual([
    'saving fails: the disk is read-only; what is not saved is kept and tried again',
    'saving works again: nothing is waiting to be saved',
  ]);
});

test('a name that is chosen during an outage stays with its player, who is told why it waits, and is stored later', async () => {
  const host = await Host.start();
  const disk = new FailingDisk(host.saves, 'EROFS').break();
  const alice = await host.player('alice');
  await alice.sees('Your name is waiting to be saved: the disk is read-only.');
  await alice.drop();
  await host.wait(2 * RETRY_MS);
  await (await host.call('alice')).sees(/Your name +alice 2/);
  const again = await host.call('someone', { key: host.keyOf('alice') });
  await again.sees('Your name is waiting');
  await again.drop();
  disk.mend();
  await host.wait(RETRY_MS);
  await host.logged(/saving works again/);
  const files = filesIn(host.saves).filter((file) => file.endsWith('visitor.json'));
  expect(files.map((file) => JSON.parse(textOf(host.saves, file)).name)).toEqual(['alice']);
});

test('a server that stops does not tell a player that an unsaved game is saved', async () => {
  const { host, alice } = await questInOutage();
  await host.stop();
  await alice.reads('The arcade is closing. 1 game is waiting to be saved');
  expect(host.arcade.backlog.games().size).toBe(1);
});

test('the death of a worker is logged', async () => {
  const host = await Host.start();
  host.arcade.bus.emit('workerDied', new Error('worker exited with code: 1'));
  await host.logged(/a worker thread died: worker exited with code: 1$/);
});
