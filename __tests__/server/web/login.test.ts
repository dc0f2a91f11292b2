import fs from 'node:fs';
import path from 'node:path';
import { KEY_CHECK_MS } from '../../../src/server/key-watch';
import { digestOfCookie, digestOfFingerprint, fingerprintOfDigest } from '../../../src/server/keys';
import { newPrivateKey, readKey } from '../../../src/server/ssh/keys';
import { KEY, until } from '../../support/emulator';
import { filesIn, filesWith, scratchFolder } from '../../support/scratch';
import { Browser, linkCodeOf, roomOf, webHost, type Tab } from './support';

async function chooseNotYou(tab: Tab, answer: string) {
  await tab.choose('Not you?');
  await tab.sees(answer);
  const [x, y] = tab.find(answer);
  await tab.press(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
}

describe('a cookie', () => {
  test('is long, random, hidden from scripts and renewed at each visit', async () => {
    const host = await webHost();
    const [browser, other] = [new Browser(host), new Browser(host)];
    const [header] = (await browser.get('/')).headers['set-cookie']!;
    expect(header).toMatch(/^wonderland=[\w-]{43}; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/);
    expect((await browser.get('/BCDF')).headers['set-cookie']).toEqual([header]);
    other.cookie = 'wonderland=short';
    await other.get('/');
    expect(other.secret).toHaveLength(43);
    expect(other.secret).not.toBe(browser.secret);
  });

  test('has a fingerprint that leads back to its digest', () => {
    const digest = digestOfCookie('any');
    expect(digest).toMatch(/^[0-9a-f]{64}$/);
    expect(digestOfFingerprint(fingerprintOfDigest(digest))).toBe(digest);
  });

  test('stores nothing until a name is given, and then only its digest', async () => {
    const host = await webHost();
    const before = filesIn(host.saves);
    const browser = new Browser(host);
    const first = await browser.open();
    await first.sees('This browser will remember you');
    expect(first.text).not.toMatch(/ssh|key is/i);
    await first.drop();
    expect(filesIn(host.saves)).toEqual(before);
    await (await browser.named('Alice')).drop();
    expect(filesWith(host.saves, digestOfCookie(browser.secret))).not.toEqual([]);
    expect(filesWith(host.saves, browser.secret)).toEqual([]);
    expect(host.log.join()).not.toContain(browser.secret);
    await (await browser.open()).sees('Record');
    expect(host.frontOf('Alice').session.player.guest).toBe(false);
  });

  test.each(['/play/Q1MJ9561M11V', '/CODE', '/CODE/screen', '/CODE/screen?plain', '/CODE?plain'])(
    'stores nothing for a look at %s',
    async (address) => {
      const host = await webHost();
      const { code } = await roomOf(host);
      await host.wait(5000);
      const before = filesIn(host.saves);
      const browser = new Browser(host);
      const tab = await browser.open(address.replace('CODE', code));
      await until(() => tab.raw);
      // On the big screen, that key changes the theme.
      await tab.press('t');
      await browser.get(`/${code}/results.csv`);
      await host.wait(5000);
      await host.stop();
      expect(filesIn(host.saves).filter((file) => !before.includes(file))).toEqual([]);
    },
  );

  test('that the browser refuses leaves a guest, who is told why', async () => {
    const browser = Object.assign(new Browser(await webHost()), { keepsCookies: false });
    await (await browser.open()).sees('keeps no cookies');
  });
});

describe('a link code joins', () => {
  test('a browser to a key, at the welcome, and the link still leads to its room', async () => {
    const host = await webHost();
    const { code, room } = await roomOf(host);
    await host.player('Alice');
    const tab = await new Browser(host).open(`/${code}`);
    await tab.giveName(await linkCodeOf(host, 'Alice'));
    await tab.sees('This browser now plays as Alice.');
    await until(() => room.roster.people.some(({ name }) => name === 'Alice'));
    const [alice] = JSON.parse((await host.command('players', '--json')).stdout).players;
    expect(alice.keys).toEqual([host.fingerprintOf('Alice'), tab.browser.fingerprint]);
  });

  test('a key and another browser to a browser, which can remove them again', async () => {
    const host = await webHost();
    const first = await new Browser(host).named('Alice');
    await first.choose('Settings', 'Keys and browsers', 'Link another key or browser');
    const second = await new Browser(host).open();
    await second.giveName(/LINK-\S+/.exec(first.text)![0]);
    await second.sees('This browser now plays as Alice.');
    const caller = await host.call('someone', { key: host.keyOf('someone') });
    await caller.sees('Your name');
    await caller.press('\x15', await linkCodeOf(host, 'Alice'), KEY.enter);
    await caller.sees('This key now plays as Alice.');

    await first.wait(10_000);
    await first.choose(`Browser ${second.browser.fingerprint.slice(8, 20)}`);
    await first.press('y');
    expect(await second.ends()).toEqual({
      afterwards: 'refused',
      text: expect.stringContaining('This browser was removed'),
    });
    await (await second.browser.open()).sees('Your name');
  });
});

describe("the host's commands take a browser as a key:", () => {
  test('who, ban and unban', async () => {
    const host = await webHost();
    const tab = await new Browser(host).named('Alice');
    const { fingerprint } = tab.browser;
    expect(JSON.parse((await host.command('who', '--json')).stdout).players).toMatchObject([
      { name: 'Alice', keys: [fingerprint], guest: false, address: '127.0.0.1' },
    ]);
    await host.command('ban', fingerprint);
    const banned = { afterwards: 'refused', text: 'The host has banned you from this arcade.' };
    expect(await tab.ends()).toEqual(banned);
    expect(await (await tab.browser.open()).ends()).toEqual(banned);
    const asGuest = JSON.stringify({ ...JSON.parse(tab.resume!), guest: 'Alice too' });
    expect(await (await tab.browser.open('/', asGuest)).ends()).toEqual(banned);
    await host.command('unban', 'Alice');
    await (await tab.browser.open()).sees('Record');
  });

  test('forget', async () => {
    const host = await webHost();
    const tab = await new Browser(host).named('Alice');
    await host.command('forget', 'Alice', '--yes');
    expect((await tab.ends())?.text).toBe('The host has removed your player from this arcade.');
    expect(filesWith(host.saves, 'Alice', digestOfCookie(tab.browser.secret))).toEqual([]);
    await (await tab.again()).sees('Your name');
  });

  test('rename, which a guest does not shake off by a reload', async () => {
    const host = await webHost();
    const first = await new Browser(host).guest('Rude');
    await host.command('rename', 'Rude', 'Player 7');
    await first.settle();
    await first.drop();
    await (await first.again()).sees('You are a guest');
    const { session } = host.frontOf('Player 7');
    expect(await session.hosting!.rename('Rude')).toMatch(/host/);
  });

  test("a guest's ban", async () => {
    const host = await webHost();
    const tab = await new Browser(host).guest('Bill');
    await host.command('ban', 'Bill', '--yes');
    await tab.ends();
    const next = await new Browser(host).open();
    await next.sees('Your name');
    await next.press(KEY.enter, 'y');
    await next.ends();
    expect((await (await next.again()).ends())?.text).toMatch(/banned guests from your address/);
  });
});

describe('on a shared computer', () => {
  test('a guest leaves nothing behind', async () => {
    const host = await webHost();
    const before = filesIn(host.saves);
    const tab = await new Browser(host).guest('Bill');
    await tab.sees('You are a guest');
    expect(tab.text).not.toMatch(/ssh/i);
    await tab.drop();
    expect(filesIn(host.saves)).toEqual(before);
    await (await tab.browser.open()).sees('Your name');
  });

  test('a visitor can be a guest for a while, and the player stays signed in', async () => {
    const host = await webHost();
    const first = await new Browser(host).named('Alice');
    await chooseNotYou(first, 'Play as a guest');
    expect(await first.ends()).toEqual({ afterwards: 'reconnect', text: '' });
    const guest = await first.again();
    await guest.giveName('Bill');
    expect(host.frontOf('Bill').session.player.guest).toBe(true);
    await guest.choose('Not you?');
    await guest.press('y');
    expect((await guest.ends())?.afterwards).toBe('reload');
    await (await guest.again()).sees('Record');
    expect(host.frontOf('Alice')).toBeDefined();
  });

  test('signing out names a kept room that would be left without its owner', async () => {
    const browser = new Browser(await webHost());
    const first = await browser.named('Alice');
    await first.choose('Lobby', 'Open a kept room');
    await first.press('Maths', '\r');
    await first.sees('· Maths');
    const tab = await browser.open();
    await tab.sees('Record');
    await chooseNotYou(tab, 'Sign out');
    const [{ state }] = browser.host.server.services.rooms.all;
    await tab.sees(`the kept room ${state.code}, which Alice owns`);
  });

  test('signing out says what is lost, and makes the cookie worthless in every tab', async () => {
    const host = await webHost();
    const browser = new Browser(host);
    const [tab, other] = [await browser.named('Alice'), await browser.open()];
    await other.sees('Record');
    const copied = Object.assign(new Browser(host), { cookie: browser.cookie });
    await chooseNotYou(tab, 'Sign out');
    await tab.sees('would be out of reach for good');
    await tab.press('y');
    expect((await tab.ends())?.afterwards).toBe('reload');
    expect(await other.ends()).toEqual({ afterwards: 'refused', text: 'This browser has been signed out.' });
    await browser.named('Bill');
    expect(browser.cookie).not.toBe(copied.cookie);
    expect((await (await copied.connect()).ends())?.afterwards).toBe('reload');
    expect((await host.command('players')).stdout).toMatch(/Alice +none: signed out/);
    expect((await host.command('ban', 'Alice')).stderr).toMatch(/signed out for good/);
    await host.command('forget', 'Alice', '--yes');
    expect(filesWith(host.saves, 'Alice')).toEqual([]);
  });

  test('a player with another key loses nothing by signing out', async () => {
    const host = await webHost();
    await host.player('Alice');
    const tab = await new Browser(host).open();
    await tab.giveName(await linkCodeOf(host, 'Alice'));
    await chooseNotYou(tab, 'Sign out');
    await tab.sees('Alice keeps everything');
    await tab.press('y');
    await tab.ends();
    await (await tab.browser.open()).sees('Your name');
    await host.player('Alice');
  });
});

describe('a private arcade', () => {
  async function privateHost() {
    const keys = new Map(['Teacher', 'Alice'].map((name) => [name, newPrivateKey()]));
    const file = path.join(scratchFolder(), 'authorized_keys');
    const allow = (...names: string[]) => {
      const parsed = names.map((name) => readKey(keys.get(name)!)!);
      fs.writeFileSync(
        file,
        parsed.map((key) => `${key.type} ${key.getPublicSSH().toString('base64')}\n`).join(''),
      );
    };
    allow('Teacher', 'Alice');
    const host = Object.assign(await webHost({ authorizedKeys: file }), { keys });
    return { host, allow, ...(await roomOf(host)) };
  }

  test('shows a stranger nothing but the request for a link code, and not for long', async () => {
    const { host, code } = await privateHost();
    const browser = new Browser(host);
    const asGuest = JSON.stringify({ id: '0'.repeat(32), guest: 'Mallory' });
    const tabs = [await browser.open('/', asGuest)];
    for (const address of [`/${code}`, `/${code}/screen`, `/${code}/screen?plain`, '/BBBB'])
      tabs.push(await browser.open(address));
    for (const tab of tabs) await tab.reads('private');
    await host.command('announce', 'Secret');
    await tabs[0]!.press('LINK-22222-22222', KEY.enter);
    await tabs[0]!.sees('That link code is wrong');
    expect(await browser.get(`/${code}/results.csv`)).toMatchObject({
      status: 403,
      text: expect.stringMatching(/private/),
    });
    for (let seconds = 0; seconds < 60; seconds += 5) {
      await host.wait(5000);
      for (const tab of tabs) await tab.settle();
    }
    for (const tab of tabs) {
      expect((await tab.ends())?.text).toBe('Closed: no link code within 60 seconds.');
      expect(tab.raw).not.toMatch(/Teacher|Secret/);
    }
    const cookieless = Object.assign(new Browser(host), { keepsCookies: false });
    expect((await (await cookieless.open()).ends())?.text).toMatch(/Allow cookies/);
  });

  test("lets a browser and its big screen in by a code, and only while the player's key is on the list", async () => {
    const { host, code, allow } = await privateHost();
    await host.player('Alice');
    const screen = await new Browser(host).open(`/${code}/screen`);
    await screen.sees('Link code');
    await screen.press(await linkCodeOf(host, 'Alice'), KEY.enter);
    await screen.sees('This browser now plays as Alice.');
    await screen.wait(65_000);
    await screen.sees('Teacher');
    const tab = await screen.browser.open();
    await tab.sees('Record');
    const unused = await linkCodeOf(host, 'Alice');

    allow('Teacher');
    await tab.wait(3 * KEY_CHECK_MS);
    for (const each of [screen, tab])
      expect(await each.ends()).toEqual({
        afterwards: 'refused',
        text: 'The host has taken your key off the list.',
      });
    await (await screen.again()).sees("Alice has no SSH key on the host's list");
    const late = await new Browser(host).open();
    await late.sees('Link code');
    await late.press(unused, KEY.enter);
    await late.sees("no longer on the host's list");

    allow('Teacher', 'Alice');
    await (await screen.browser.open()).sees('Record');
  });
});
