import { Host, type Caller } from '../server/support';
import { KEY } from '../support/emulator';
import { expectBordersInLine } from './looks';

const TAIL = ` 柴郡猫 👨‍👩‍👧‍👦 ❤️ Zoë ${'猫'.repeat(20)}`;

test.each([
  ['Unicode', 'xterm-256color', false],
  ['ASCII', 'vt100', true],
])("the server's own screens stay in line with difficult names, in %s", async (_, term, ascii) => {
  const host = await Host.start();
  const look = async (caller: Caller, shows: string, overlay?: string) => {
    await caller.sees(shows);
    expectBordersInLine(caller, { overlay });
    expect(/^[\0-\x7f]+$/.test(caller.raw)).toBe(ascii);
  };
  const arrive = async (name: string) => {
    const caller = await host.call(name, { key: host.keyOf(name), pty: { term } });
    await caller.sees('Your name');
    await caller.press(`\x1b[200~${name}${TAIL}\x1b[201~`);
    await look(caller, 'Enter done');
    await caller.press(KEY.enter);
    await caller.sees('Lobby');
    return caller;
  };
  const [alice, bob, carol] = [await arrive('Alice'), await arrive('Bob'), await arrive('Carol')];

  await alice.choose('Lobby');
  await look(alice, 'Bob');
  await bob.choose('Lobby', 'Alice');
  await look(bob, 'Send the challenge', 'Challenge to a race');
  await bob.choose('Send the challenge');
  await look(bob, 'Waiting for', 'Challenge sent');
  await look(alice, 'challenges you', 'Note');
  await alice.choose('Answer');
  await look(alice, 'Yes, race now', 'Accept the challenge?');
  await alice.choose('Yes');
  await look(alice, '(you)');
  await carol.choose('Lobby', 'Alice');
  await look(carol, 'Watching');
});
