import { WRONG_CODES } from '../../../src/server/rooms/wrong-codes';
import { MAX_MESSAGE_BYTES } from '../../../src/server/web/protocol';
import { KEY, until } from '../../support/emulator';
import { Browser, roomOf, webHost } from './support';

describe('a session', () => {
  test('follows the size of the window', async () => {
    const tab = await new Browser(await webHost()).named('Alice');
    tab.terminal.resize(120, 40);
    tab.send({ type: 'resize', size: { columns: 120, rows: 40 } });
    await tab.settle();
    await until(
      () => tab.lines[39],
      () => tab.text,
    );
  });

  test('without a size is plain text, with no word of ssh', async () => {
    const host = await webHost();
    const { code } = await roomOf(host);
    const tab = await new Browser(host).open(`/${code}?plain`);
    await tab.press('Alice\n');
    await tab.reads(`Room ${code}`);
    expect(tab.raw).not.toMatch(/\x1b|\r|connect with ssh/i);
  });

  test('shows the big screen without asking for a name', async () => {
    const host = await webHost();
    const { code } = await roomOf(host);
    const tab = await new Browser(host).open(`/${code}/screen`);
    await tab.sees('Teacher');
    expect(tab.address).toBe(`/${code}/screen`);
  });

  test('gives the big screen and its plain form their ways back as links', async () => {
    const host = await webHost();
    const { code } = await roomOf(host);
    const link = `${host.server.web!.origin}/${code}`;
    const plain = await new Browser(host).open(`/${code}/screen?plain`);
    expect(await plain.ends()).toEqual({ afterwards: 'wait', text: expect.stringContaining('the latest') });
    expect(plain.raw).toContain(`To join: ${link}\n`);
    const tab = await new Browser(host).open(`/${code}/screen`);
    await tab.sees('Teacher');
    await host.stop();
    expect((await tab.ends())?.text).toBe(`The arcade is closing. To show the room again: ${link}/screen`);
  });

  test('in a window that is too small offers the plain page', async () => {
    const tab = await new Browser(await webHost()).named('Alice');
    tab.terminal.resize(70, 20);
    tab.send({ type: 'resize', size: { columns: 70, rows: 20 } });
    await tab.sees('add ?plain to the address');
  });
});

describe('the page is told to', () => {
  test('wait after the player leaves, a kick or the idle limit', async () => {
    const host = await webHost({ idleTimeout: 60 });
    const left = await new Browser(host).named('Alice');
    await left.choose('Exit');
    expect(await left.ends()).toEqual({ afterwards: 'wait', text: 'Thank you and see you next time' });
    const kicked = await left.again();
    await kicked.sees('Exit');
    await host.command('kick', 'Alice');
    expect(await kicked.ends()).toEqual({ afterwards: 'wait', text: 'The host has disconnected you.' });
    const idle = await left.again();
    await idle.sees('Exit');
    await idle.wait(60_000);
    expect(await idle.ends()).toEqual({
      afterwards: 'wait',
      text: expect.stringContaining('Nothing has happened'),
    });
  });

  test('show a refusal when the arcade is full, or a code is wrong', async () => {
    const host = await webHost({ maxConnections: 1 });
    const refusal = async (address: string) => {
      const before = host.server.services.connections.size;
      const end = await (await new Browser(host).open(address)).ends();
      await until(() => host.server.services.connections.size === before);
      expect(end?.afterwards).toBe('refused');
      return end?.text;
    };
    expect(await refusal('/BCDF')).toBe('No room with the code BCDF is open.');
    expect(await refusal('/BCDF/screen')).toBe('No room with the code BCDF is open.');
    expect(await refusal('/play/XX')).toMatch(/code/);
    expect(await refusal('/nowhere/else')).toMatch(/no such page/);
    await host.player('Alice');
    expect(await refusal('/')).toMatch(/^The arcade is full/);
  });
});

describe('the limits of SSH hold for', () => {
  test('wrong room codes, which count together', async () => {
    const host = await webHost();
    const browser = new Browser(host);
    for (let tries = 0; tries <= WRONG_CODES.atOnce; tries++) await (await browser.open('/BCDF')).ends();
    expect((await (await browser.open('/BCDF')).ends())?.text).toMatch(/^Too many wrong codes/);
    expect((await host.run('standings BCDF')).stderr).toMatch(/^Too many wrong codes/);
  });

  test('the rate of input', async () => {
    const tab = await new Browser(await webHost({ maxInput: 100 })).named('Alice');
    await tab.press('x'.repeat(2000));
    expect((await tab.ends())?.text).toBe('Too much input: the arcade takes 100 bytes a second.');
  });

  test('the size of a message', async () => {
    const host = await webHost();
    const tab = await new Browser(host).named('Alice');
    tab.socket.send(Buffer.alloc(MAX_MESSAGE_BYTES + 1));
    await host.logged(/closed: a message over 32768 bytes/);
  });
});

test.each(['{', '{"type":"resize","size":{"columns":-1,"rows":1.5}}', '{"type":"open","address":"/"}'])(
  'the message %s ends only its own session',
  async (text) => {
    const host = await webHost();
    const tab = await new Browser(host).named('Alice');
    tab.socket.send(text);
    expect(await tab.ends()).toMatchObject({ afterwards: 'refused' });
    await new Browser(host).named('Bill');
  },
);

describe('a tab', () => {
  test('hears from a silent server before a proxy would give up, however long the stall limit', async () => {
    const tab = await new Browser(await webHost({ stallTimeout: 3600 })).named('Alice');
    await tab.wait(60_000);
    expect(tab.messages.filter(({ type }) => type === 'beat')).toHaveLength(3);
    expect(tab.isOpen).toBe(true);
  });

  test('whose link has died is let go', async () => {
    const host = await webHost();
    const tab = await new Browser(host).named('Alice');
    tab.socket.pause();
    await host.wait(30_000);
    await host.logged(/closed: it stopped reading/);
  });

  test('that stops drawing is sent no more frames, and then only the latest', async () => {
    const tab = await new Browser(await webHost()).named('Alice');
    const flip = async (times: number) => {
      for (let done = 0; done < times; done++) {
        await tab.press('?');
        await tab.wait(200);
        await tab.press(KEY.escape);
      }
    };
    tab.confirms = false;
    await flip(12);
    const sent = tab.raw.length;
    await flip(3);
    await tab.press('?');
    expect(tab.raw.length).toBe(sent);
    tab.confirms = true;
    tab.send({ type: 'confirmed' });
    await tab.settle();
    await until(
      () => !tab.shows('Exit'),
      () => tab.text,
    );
    expect(tab.raw.length - sent).toBeLessThan(8 * 1024);
  });
});
