import type { PseudoTtyOptions } from 'ssh2';
import { Host, type Caller } from '../support';
import { KEY } from '../../support/emulator';
import { expectBordersInLine, expectNoLeftovers } from '../../screen/looks';
import { expectOnlyTheSizeNeeded, expectWholeAtEverySize } from '../../screen/sizes';
import type { Shape } from '../../screen/tour';

const TAIL = ` 柴郡猫 👨‍👩‍👧‍👦 ❤️ Zoë ${'猫'.repeat(20)}`;

/** Walks through the screens that only the server has. `tail` is added to every name. */
async function tourOfTheServer(
  { tail = '', ...pty }: PseudoTtyOptions & { tail?: string },
  inspect: (caller: Caller, shape: Shape) => unknown,
) {
  const host = await Host.start();
  const look = async (caller: Caller, shows: string, shape: Shape = {}) => {
    try {
      await caller.sees(shows);
      await inspect(caller, shape);
    } catch (error) {
      (error as Error).message = `At "${shows}": ${(error as Error).message}\n${caller.text}`;
      throw error;
    }
  };
  const arrive = async (name: string, first = false) => {
    const caller = await host.call(name, { key: host.keyOf(name), pty });
    await caller.sees('Your name');
    await caller.press(`\x1b[200~${name}${tail}\x1b[201~`);
    if (first) await look(caller, 'Enter done', { compact: true });
    await caller.press(KEY.enter);
    await caller.sees('Lobby');
    return caller;
  };

  const alice = await arrive('Alice', true);
  await look(alice, 'Lobby');
  await alice.choose('Settings', 'SSH keys');
  await look(alice, 'Enter a link code');
  await alice.choose('Link another key');
  await look(alice, 'LINK-', { overlay: 'Your link code' });
  await alice.press(KEY.escape, KEY.escape, KEY.escape);
  await alice.choose('Lobby');
  await look(alice, 'Nobody else is here');
  const [bob, carol] = [await arrive('Bob'), await arrive('Carol')];
  await look(alice, 'Bob');
  await bob.choose('Lobby', 'Alice');
  await look(bob, 'Send the challenge', { overlay: 'Challenge to a race' });
  await bob.choose('Send the challenge');
  await look(alice, 'challenges you', { overlay: 'Note' });
  await look(bob, 'Waiting for', { overlay: 'Challenge sent' });
  await alice.choose('Answer');
  await look(alice, 'Yes, race now', { overlay: 'Accept the challenge?' });
  await alice.choose('Yes');
  await look(alice, '(you)');
  await carol.choose('Lobby', 'Alice');
  await look(carol, 'Watching');
  await host.playOut(host.matches[0]!);
  for (const caller of [alice, carol]) await look(caller, 'Result');
}

test.each([
  ['Unicode', 'xterm-256color', false],
  ['ASCII', 'vt100', true],
])("the server's own screens stay in line with difficult names, in %s", async (_, term, ascii) => {
  await tourOfTheServer({ term, tail: TAIL }, (caller, shape) => {
    expectBordersInLine(caller, shape);
    expect(/^[\0-\x7f]+$/.test(caller.raw)).toBe(ascii);
  });
});

test("the server's own screens are whole from 80×24 to 300×80, and after too small a window", async () => {
  await tourOfTheServer({}, async (caller, shape) => {
    await expectOnlyTheSizeNeeded(caller);
    expectBordersInLine(caller, shape);
    await expectNoLeftovers(caller);
    await expectWholeAtEverySize(caller, shape);
  });
});
