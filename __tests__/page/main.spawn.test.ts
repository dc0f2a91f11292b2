// The built page and the built server, in a real browser. One file, so that all the tests share one Chromium.
import { spawnSync } from 'node:child_process';
import jsQR from 'jsqr';
import { BEAT_MS } from '../../src/server/web/protocol';
import { until } from '../support/emulator';
import { Arcade, HOST_NAME, newKey } from './arcade';
import { describeInChromium, DESK, newDevice, PHONE, Tab, TABLET, UPRIGHT } from './browser';

const PUZZLE = 'G1PEXP9PD9TS';
const GUARDS = /┌─ Guards[^]*the boss/;
const FINGER = 44;
const BRIEFLY_MS = 5000;
const HOUR_MS = 3_600_000;
const hasSsh = !spawnSync('ssh', ['-V']).error || process.env.WONDERLAND_REQUIRE_SSH === '1';

type Device = Parameters<typeof newDevice>[0];

async function visit(arcade: Arcade, device: Device, address = '/') {
  return Tab.open(await newDevice(device), arcade.url + address);
}

async function player(arcade: Arcade, device: Device, name: string, address = '/') {
  const tab = await visit(arcade, device, address);
  await tab.giveName(name);
  return tab;
}

/** A browser whose clock can be moved. */
async function withClock(arcade: Arcade, address = '/') {
  const device = await newDevice(DESK);
  await device.clock.install();
  return Tab.open(device, arcade.url + address);
}

/** Ada after one try at the puzzle. */
async function inMidGame(arcade: Arcade) {
  const tab = await withClock(arcade, `/play/${PUZZLE}`);
  await tab.giveName('Ada');
  await tab.sees('try 1 of');
  await tab.press('1', '2', 'f', 's', 's');
  await tab.sees(/This plan wins|try 2 of/);
  return tab;
}

/** Only a new session shows the second try with the planner's keys, and no key pressed. */
async function expectBackInGame(tab: Tab) {
  await tab.says(/^$/);
  await tab.sees(/try 2 of[^]*1\. 1 2 [^]*f fight/);
}

async function expectToWait(tab: Tab) {
  const { sockets } = tab;
  await tab.page.clock.fastForward(HOUR_MS);
  await tab.page.evaluate("dispatchEvent(new Event('online'))");
  await tab.press('Enter', 'Space');
  await tab.page.clock.fastForward(HOUR_MS);
  expect(await tab.page.getByRole('alertdialog').isVisible()).toBe(true);
  expect(tab.sockets).toBe(sockets);
}

async function expectFingerSized(tab: Tab) {
  const window = tab.page.viewportSize()!;
  const buttons = await tab.page.locator('#pad button').all();
  expect(buttons.length).toBeGreaterThan(0);
  for (const button of buttons) {
    const { x, y, width, height } = (await button.boundingBox())!;
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(FINGER);
    expect(Math.min(x, y, window.width - x - width, window.height - y - height)).toBeGreaterThanOrEqual(0);
  }
}

/** Plain HTTP may not read the clipboard, so this pastes into an empty page. */
async function clipboardOf(tab: Tab) {
  const page = await tab.page.context().newPage();
  await page.setContent('<textarea></textarea>');
  await page.locator('textarea').press('ControlOrMeta+v');
  const text = await page.locator('textarea').inputValue();
  await page.close();
  return text;
}

describeInChromium(() => {
  (hasSsh ? test : test.skip)(
    'a browser, a touch screen and ssh play one round, through a reload and a restart',
    async () => {
      const [arcade, key] = await Promise.all([Arcade.start(), newKey()]);
      let ssh = arcade.ssh(key, `room new gauntlet --puzzle ${PUZZLE}`);
      await ssh.waitFor('Your name');
      ssh.type('\x15Sam\r');
      await ssh.waitFor('> Start');
      const [, code] = /Room ([A-Z]{4})/.exec(ssh.text)!;
      const desk = await player(arcade, DESK, 'Ada', `/${code}`);
      const phone = await player(arcade, PHONE, 'Pip', `/${code}`);
      await ssh.waitFor('3 players');
      ssh.type('\r');

      await Promise.all([ssh.waitFor('try 1 of'), desk.sees('try 1 of'), phone.sees('try 1 of')]);
      ssh.type('1f');
      await desk.press('2', '1', '5', 'f');
      await phone.tap('1', '5', 'f fight');
      await Promise.all([ssh.waitFor('s skip'), phone.sees(/s skip|try 2 of/), desk.sees(/s skip|try 2 of/)]);
      await desk.page.reload();
      await desk.sees(/Room [^]*1\. 2 1 5 /);

      await arcade.stop();
      await Promise.all([desk, phone].map((tab) => tab.says(/^The arcade is closing.*\sConnecting again…$/)));
      await ssh.ended();
      await arcade.serve();
      ssh = arcade.ssh(key, `room ${code}`);
      await ssh.waitFor(/try 2 of[^]*1\. 1 /);
      await desk.sees(/try 2 of[^]*1\. 2 1 5 /);
      await phone.sees(/try 2 of[^]*1\. 1 5 /);

      ssh.type('xy');
      await desk.press('x', 'y');
      await phone.tap('x stop', 'y yes');
      await Promise.all([ssh.waitFor('3rd of 3'), desk.sees('1st of 3'), phone.sees('2nd of 3')]);
      const { players } = await arcade.host('results', '--room', code!);
      expect(players.map(({ name }: { name: string }) => name)).toEqual(['Ada', 'Pip', 'Sam']);
    },
  );

  describe('at a desk', () => {
    test('keys and the mouse work with no click first, and the browser keeps its shortcuts', async () => {
      const tab = await player(await Arcade.start(), DESK, 'Ada');
      await tab.sees('Settings');
      await tab.page.evaluate(`
        taken = [];
        addEventListener('keydown', (event) => setTimeout(() => event.defaultPrevented && taken.push(event.key)), true);
      `);
      await tab.press(
        'Control+c',
        'Control+l',
        'Control+f',
        'Control+=',
        'Meta+l',
        'Alt+d',
        'F6',
        'ArrowDown',
      );
      await until(() => tab.page.evaluate("taken.includes('ArrowDown')"));
      expect(await tab.page.evaluate('taken')).toEqual(['ArrowDown']);
      await tab.page.mouse.click(...(await tab.pointAt('Settings')));
      await tab.sees('Esc back');
      expect(await tab.page.locator('#pad').isVisible()).toBe(false);
    });

    test('the type fills any window with at least 80×24', async () => {
      const tab = await player(await Arcade.start(), DESK, 'Ada', `/play/${PUZZLE}`);
      await tab.sees('try 1 of');
      for (const [width, height] of [
        [1920, 1080],
        [1024, 768],
        [500, 700],
        [844, 300],
      ] as const) {
        await tab.page.setViewportSize({ width, height });
        let seen = '';
        await until(
          async () => {
            const lines = await tab.lines();
            const grid = (await tab.page.locator('.xterm-screen').boundingBox())!;
            const [spareWidth, spareHeight] = [width - grid.width, height - grid.height];
            seen = `${JSON.stringify(grid)} in ${width}×${height}:\n${lines.join('\n')}`;
            const fills = spareWidth <= grid.width / 80 + 1 && spareHeight <= grid.height / 24 + 1;
            const isRedrawn = lines.at(-1)!.includes('f fight') && lines.some(({ length }) => length >= 80);
            return fills && Math.min(spareWidth, spareHeight) >= 0 && lines.length >= 24 && isRedrawn;
          },
          () => seen,
        );
      }
    });

    test('the line to share is copied over plain HTTP, and its link plays the same game', async () => {
      const arcade = await Arcade.forDaily();
      const tab = await withClock(arcade);
      expect(await tab.page.evaluate('isSecureContext')).toBe(false);
      await tab.giveName('Ada');
      await tab.sees('> Daily');
      await tab.press('Enter');
      const [guards] = await tab.sees(GUARDS);
      await tab.press('5', 'f', 's', 's');
      await tab.sees(/This plan wins|try 2 of/);
      await tab.press('x', 'y');
      const button = tab.page.getByRole('button', { name: 'Copy the line' });
      await button.waitFor();
      const copiers = [
        () => button.click(),
        () => tab.press('c'),
        async () => tab.page.mouse.click(...(await tab.pointAt('c copy'))),
      ];
      const copied = new Set<string>();
      for (const copy of copiers) {
        await tab.says(/^$/);
        await copy();
        await tab.says(/^Copied/);
        copied.add(await clipboardOf(tab));
        await tab.page.clock.fastForward(BRIEFLY_MS);
      }
      const [line, ...others] = copied;
      expect([line, others]).toEqual([expect.stringMatching(/^Wonderland Gauntlet 2026-03-01/), []]);
      const friend = await Tab.open(await newDevice(DESK), line!.split(' ').at(-1)!);
      await friend.giveName('Fay');
      await friend.sees('Begin the daily');
      await friend.press('y');
      expect(await friend.sees(GUARDS)).toEqual([guards]);
      await tab.press('Escape');
      await tab.sees('q exit');
      await tab.press('q');
      expect(await tab.ending()).toEqual(['Thank you and see you next time', 'Come back']);
    });

    test("the big screen's QR code has no seams, and leads to the room", async () => {
      const arcade = await Arcade.start();
      const owner = await player(arcade, DESK, 'Ada');
      for (const item of ['Lobby', 'Open a room'])
        await owner.page.mouse.click(...(await owner.pointAt(item)));
      const [, code] = await owner.sees(/Room ([A-Z]{4})/);
      // At this scale, which Chromebooks use, cells do not begin on whole pixels.
      const screen = await visit(arcade, { ...DESK, deviceScaleFactor: 1.25 }, `/${code}/screen`);
      await screen.sees(
        new RegExp(`${arcade.url.slice('http://'.length)}/${code}[^]*ssh -t .* room ${code}`),
      );
      const { data, width, height } = await screen.screenshot();
      const found = jsQR(new Uint8ClampedArray(data), width, height);
      expect(found?.data).toBe(`${arcade.url}/${code}`);
      const { topLeftCorner: from, bottomRightCorner: to } = found!.location;
      const greys = new Set<number>();
      for (let y = Math.ceil(from.y); y < to.y; y++)
        for (let x = Math.ceil(from.x); x < to.x; x++) greys.add(data[4 * (y * width + x)]!);
      expect(greys).toEqual(new Set([0, 255]));
    });
  });

  describe('on a touch screen', () => {
    test('the daily is played by taps alone', async () => {
      const arcade = await Arcade.forDaily();
      const tab = await visit(arcade, PHONE);
      await tab.tapOn('Your name');
      expect(await tab.keyboardIsUp()).toBe(true);
      await tab.page.keyboard.insertText('Pip');
      await tab.tap('Enter');
      await tab.tapOn('Daily');
      await tab.sees('f fight');
      expect(await tab.keyboardIsUp()).toBe(false);
      await expectFingerSized(tab);
      await tab.tap('6', '3', '5', '3', 'f fight');
      await tab.sees(/1\. 6 5 {2}/);
      await tab.tap('x stop', 'y yes');
      await tab.tap('c copy');
      await tab.says(/^Copied/);
      expect(await clipboardOf(tab)).toMatch(new RegExp(`^Wonderland .* ${arcade.url}/play/\\w+$`));
      expect(await tab.keyboardIsUp()).toBe(false);
      expect(JSON.stringify(await arcade.host('results'))).toContain('"Pip"');
    });

    test("a tablet's buttons are a finger's size, and its real keyboard works in a field", async () => {
      const tab = await player(await Arcade.start(), TABLET, 'Tess');
      await tab.tapOn('Play a code');
      await until(() => tab.keyboardIsUp());
      await tab.press('Escape');
      await until(async () => !(await tab.keyboardIsUp()));
      // On another cell, since two quick taps on one are a double click.
      await tab.tapOn('a code');
      await until(() => tab.keyboardIsUp());
      await tab.enter(PUZZLE);
      await tab.sees('f fight');
      await tab.page.getByRole('button', { name: 'f fight' }).waitFor();
      await expectFingerSized(tab);
    });

    test('an upright phone is asked to turn, or goes on with the same game in plain mode', async () => {
      const tab = await player(await Arcade.start(), PHONE, '', `/play/${PUZZLE}`);
      await tab.sees('Come as a guest?');
      await tab.tap('y yes');
      await tab.sees('You are a guest');
      await until(() => tab.keyboardIsUp());
      await tab.enter('Gus');
      await tab.sees('try 1 of');
      const request = tab.page.getByText('Turn your phone sideways');
      expect(await request.isVisible()).toBe(false);
      await tab.page.setViewportSize(UPRIGHT.viewport);
      await request.waitFor();
      await tab.page.getByRole('link', { name: 'play upright' }).tap();
      await tab.sees(/Boss: Boojum[^]*Try 1 of/);
    });
  });

  describe('the plain page', () => {
    test('is the first thing that a screen reader meets, and out of sight until then', async () => {
      const tab = await visit(await Arcade.start(), DESK);
      await tab.sees('call you');
      const [, first] = (await tab.page.locator('body').ariaSnapshot()).split('\n');
      expect(first).toMatch(/link "Plain mode.*screen readers"/);
      expect(await tab.page.locator(':focus').getAttribute('aria-label')).toMatch(/Shift\+Tab.*plain mode/);
      const { y, height } = (await tab.page.locator('#to-plain').boundingBox())!;
      expect(y + height).toBeLessThanOrEqual(0);
      await tab.press('Shift+Tab', 'Enter');
      await tab.page.getByRole('log').getByText('call you').waitFor();
    });

    test('plays a game on an upright phone, and shows markup as text', async () => {
      const arcade = await Arcade.forDaily();
      const tab = await player(arcade, UPRIGHT, '<b>Uma</b>', '/?plain');
      await tab.sees('Type a number');
      await tab.enter('daily gauntlet');
      await tab.sees('Try 1 of');
      await tab.page.getByRole('textbox', { name: 'Your answer' }).fill('6 5');
      await tab.page.getByRole('button', { name: 'Enter' }).tap();
      await tab.sees('steps forward');
      await tab.enter('s');
      await tab.sees('Try 2 of');
      await tab.page.getByRole('log').tap();
      await tab.enter('stop');
      await tab.sees(/[Aa] best plan/);
      await tab.page.getByRole('button', { name: 'Copy the line' }).tap();
      expect(await clipboardOf(tab)).toContain(`${arcade.url}/play/`);
      expect(await tab.text()).toContain('<b>Uma</b>');
      expect(await tab.page.locator('#log b').count()).toBe(0);
      expect(await tab.page.evaluate('document.documentElement.scrollWidth')).toBe(UPRIGHT.viewport.width);
    });
  });

  describe('a game comes back', () => {
    test('by itself after a lost link, and after a closed lid', async () => {
      const arcade = await Arcade.start();
      const tab = await inMidGame(arcade);
      arcade.network.cut();
      await tab.says(/^The arcade cannot be reached\.\sConnecting again…$/);
      arcade.network.mend();
      await expectBackInGame(tab);

      arcade.network.fallSilent();
      await tab.page.clock.fastForward(3 * BEAT_MS);
      await tab.says(/Connecting again…$/);
      arcade.network.mend();
      await expectBackInGame(tab);
      await tab.press('x');
      await tab.sees('Stop here?');
    });

    test('only at a click after a kick, or after another tab took it', async () => {
      const arcade = await Arcade.start();
      const tab = await inMidGame(arcade);
      await arcade.host('kick', 'Ada');
      expect(await tab.ending()).toEqual([expect.stringMatching(/^The host has disconnected/), 'Come back']);
      await expectToWait(tab);
      await tab.page.getByRole('button', { name: 'Come back' }).click();
      await expectBackInGame(tab);

      const other = await Tab.open(tab.page.context(), arcade.url);
      await other.page.mouse.click(...(await other.pointAt('Continue')));
      expect(await tab.ending()).toEqual([expect.stringMatching(/^You went on in another tab/), 'Come back']);
      await expectToWait(tab);
      await tab.page.getByRole('button', { name: 'Come back' }).click();
      await expectBackInGame(tab);
      expect(await other.ending()).toEqual([expect.stringMatching(/another tab/), 'Come back']);
    });
  });

  test('after the idle limit the page waits for a click', async () => {
    const arcade = await Arcade.start('--idle-timeout', '1');
    const tab = await withClock(arcade);
    expect(await tab.ending()).toEqual([expect.stringMatching(/^Nothing has happened/), 'Come back']);
    await expectToWait(tab);
    await tab.page.getByRole('button', { name: 'Come back' }).click();
    await until(() => tab.sockets === 2);
  });

  describe('a refusal is a sentence on the page:', () => {
    const refusal = (sentence: RegExp) => [expect.stringMatching(sentence), 'Try again'];

    test('no such room, game or page', async () => {
      const arcade = await Arcade.start();
      const tab = await visit(arcade, DESK, '/BCDF');
      expect(await tab.ending()).toEqual(refusal(/^No room with the code BCDF is open\.$/));
      await tab.page.goto(`${arcade.url}/BCDF/screen?plain`);
      expect(await tab.ending()).toEqual(refusal(/^No room with the code BCDF/));
      await tab.page.goto(`${arcade.url}/play/XX`);
      expect(await tab.ending()).toEqual(refusal(/code/));
      await tab.page.getByRole('link', { name: 'Main menu' }).click();
      await tab.sees('call you');
      await tab.page.goto(`${arcade.url}/no/such/page`);
      expect(await tab.page.locator('body').innerText()).toMatch(/^The arcade has no such page/);
    });

    test('full, until there is room; and banned', async () => {
      const arcade = await Arcade.start('--max-connections', '1');
      const ada = await player(arcade, DESK, 'Ada');
      await ada.sees('Settings');
      const late = await visit(arcade, DESK);
      expect(await late.ending()).toEqual(refusal(/^The arcade is full/));
      await arcade.host('ban', 'Ada');
      await ada.ending();
      await ada.page.reload();
      expect(await ada.ending()).toEqual(refusal(/banned/));
      await until(async () => (await arcade.host('status')).connections === 0);
      await late.page.getByRole('button', { name: 'Try again' }).click();
      await late.sees('call you');
    });

    test('a private arcade, and a name that is not its own', async () => {
      const arcade = await Arcade.start('--authorized-keys', `${await newKey()}.pub`);
      const tab = await visit(arcade, DESK);
      await tab.sees(/private[^]*link\s+code/);
      const page = await tab.page.context().newPage();
      await page.goto(arcade.url.replace(HOST_NAME, 'other.test'));
      expect(await page.locator('body').innerText()).toMatch(/^The arcade does not go by that name/);
    });
  });
});
