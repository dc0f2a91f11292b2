// Whole visits over plain streams: what a session does must not depend on SSH.
import { requestOf } from '../../src/server/session/request';
import { keyPlayer, newGuest } from '../../src/storage/visitors';
import { Emulator, KEY, until } from '../support/emulator';
import { linkOf, StreamTerminal } from './stream-client';
import { Host, RESTORED, rigRace } from './support';

const ALICE = { player: keyPlayer('a'.repeat(64)), user: 'Alice', fingerprint: 'SHA256:alice' };

function visit(host: Host, { command = undefined as string | undefined, window = true, guest = false } = {}) {
  const terminal = new StreamTerminal(window ? { columns: 80, rows: 24 } : undefined);
  const screen = new Emulator();
  terminal.output.setEncoding('utf8').on('data', (text: string) => screen.write(text));
  const connection = host.server.acceptor.accept(linkOf(terminal))!;
  if (!connection.refused) connection.admit(guest ? { player: newGuest(), user: 'Gus' } : ALICE);
  connection.openSession(terminal, requestOf(command, { TERM: 'xterm-256color' }));
  const sees = (wanted: string | RegExp) =>
    until(
      () => screen.shows(wanted),
      () => `for ${wanted} on:\n${screen.text}`,
    );
  const press = async (key: string) => {
    terminal.input.write(key);
    await new Promise(setImmediate);
    await host.settle();
  };
  const choose = async (label: string) => {
    await sees(label);
    while (!screen.selected?.startsWith(label)) await press(KEY.down);
    await press(KEY.enter);
  };
  return { terminal, screen, sees, press, choose, closed: connection.closed };
}

test('a player takes a name, plays, resizes, drops out, continues, wins, leaves and reads their history', async () => {
  const host = await Host.start();
  const first = visit(host);
  await first.sees('Your name');
  await first.press(KEY.enter);
  rigRace(0);
  await first.choose('Race');
  await first.choose('Start');
  await first.press(KEY.space);
  const { number } = host.matches[0].step;
  expect(number).toBeGreaterThan(0);

  first.screen.terminal.resize(100, 30);
  first.terminal.size = { columns: 100, rows: 30 };
  first.terminal.bus.emit('resize');
  await until(() => first.screen.lines[29].includes('Esc'));
  first.terminal.output.destroy();
  await first.closed;

  const second = visit(host);
  await second.choose('Continue');
  const [match] = host.matches;
  expect(match.step.number).toBe(number);
  await second.press('s');
  await host.waitUntil(() => match.ended);
  await host.frontOf('Alice').home();
  await second.choose('Exit');
  await second.closed;
  expect([second.screen.raw.split(RESTORED)[1], second.terminal.status]).toEqual([
    'Thank you and see you next time\r\n',
    0,
  ]);

  const third = visit(host, { command: 'history --json', window: false });
  await third.closed;
  expect(JSON.parse(third.screen.raw).games).toMatchObject([{ game: 'race', name: 'Alice', won: true }]);
  expect(host.log.map((line) => /#\d 192.0.2.1 \w+/.exec(line)?.[0])).toEqual(
    [1, 2, 3].flatMap((id) => [`#${id} 192.0.2.1 opened`, `#${id} 192.0.2.1 closed`]),
  );
});

test('plain mode ends with its input', async () => {
  const host = await Host.start();
  const { terminal, screen, closed } = visit(host, { window: false, guest: true });
  terminal.input.end('race\nstart\n');
  await closed;
  expect([screen.raw, terminal.status]).toEqual([expect.stringContaining('Enter to throw'), 0]);
});

test('an unknown command and a full arcade are refused on standard error', async () => {
  const host = await Host.start({ maxConnections: 1 });
  const unknown = visit(host, { command: 'ls', window: false });
  const late = visit(host, { window: false });
  await Promise.all([unknown.closed, late.closed]);
  expect(unknown.terminal).toMatchObject({ errors: expect.stringContaining('not a shell'), status: 2 });
  expect(late.terminal).toMatchObject({ errors: expect.stringContaining('The arcade is full'), status: 1 });
});

test('idling and a flood of input each end a session', async () => {
  const host = await Host.start({ idleTimeout: 60, maxInput: 10 });
  const [idler, flooder] = [visit(host), visit(host, { guest: true })];
  await Promise.all([idler.sees('Your name'), flooder.sees('Your name')]);
  await flooder.press('x'.repeat(200));
  await flooder.sees('Too much input');
  await host.wait(60_000);
  await idler.sees('Nothing has happened for 1 minute');
});
