import fs from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { chromium, type Browser, type BrowserContext, type Page } from 'playwright-core';
import { HOST_NAME } from './arcade';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND`,
];
const PATIENCE_MS = 60_000;
const POLL_MS = 25;

export const DESK = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };
export const PHONE = { ...TABLET, viewport: { width: 844, height: 390 } };
export const UPRIGHT = { ...TABLET, viewport: { width: 390, height: 844 } };

const executablePath = NAMES.flatMap((name) =>
  (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, name)),
).find((file) => fs.existsSync(file));

let browser: Browser | undefined;
/** What no page may ever do: throw, break its content security policy, or ask another host for anything. */
const faults: string[] = [];

/** Tests that share one Chromium. Without it they are skipped, unless WONDERLAND_REQUIRE_BROWSER is 1. */
export function describeInChromium(tests: () => void) {
  const skipped = !executablePath && process.env.WONDERLAND_REQUIRE_BROWSER !== '1';
  if (skipped) process.stderr.write("Skipping the page's tests: chromium is not on PATH.\n");
  (skipped ? describe.skip : describe)('in Chromium', () => {
    beforeAll(async () => {
      if (!executablePath) throw new Error('WONDERLAND_REQUIRE_BROWSER is set, and chromium is not on PATH.');
      browser = await chromium.launch({ executablePath, args: FLAGS });
    });
    afterEach(async () => {
      await Promise.all(browser?.contexts().map((context) => context.close()) ?? []);
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());
    tests();
  });
}

/** A browser with cookies of its own. */
export async function newDevice(options: Parameters<Browser['newContext']>[0]) {
  const device = await browser!.newContext(options);
  device.setDefaultTimeout(PATIENCE_MS);
  return device;
}

/** Runs in the page, on the rows of the full screen or the lines of the plain page. */
function matchIn(pattern: RegExp) {
  const lines = [...(globalThis as any).document.querySelectorAll('.xterm-rows > div, #log > p')];
  return pattern.exec(lines.map((line) => line.textContent.replace(/\s/g, ' ')).join('\n'));
}

export class Tab {
  /** How many sockets the page has opened. */
  sockets = 0;

  private constructor(readonly page: Page) {
    page.on('websocket', () => this.sockets++);
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('console', (message) => /Content Security/i.test(message.text()) && faults.push(message.text()));
    page.on(
      'request',
      (request) => new URL(request.url()).hostname === HOST_NAME || faults.push(request.url()),
    );
  }

  static async open(device: BrowserContext, url: string) {
    const tab = new Tab(await device.newPage());
    await tab.page.goto(url);
    return tab;
  }

  get path() {
    return new URL(this.page.url()).pathname;
  }

  async text() {
    return (await this.page.evaluate(matchIn, /[^]*/))![0];
  }

  async lines() {
    return (await this.text()).split('\n');
  }

  /** Resolves to the match. The page looks by itself, which costs far less than asking it again and again. */
  async sees(wanted: string | RegExp) {
    const pattern = typeof wanted === 'string' ? new RegExp(wanted.replace(/[^\w ]/g, '\\$&')) : wanted;
    try {
      const match = await this.page.waitForFunction(matchIn, pattern, { polling: POLL_MS });
      return (await match.jsonValue()) as string[];
    } catch (cause) {
      throw new Error(`Gave up waiting for ${wanted} on:\n${await this.text()}`, { cause });
    }
  }

  /** Waits for what the page says of its link meanwhile. */
  async says(wanted: RegExp) {
    await this.page.getByRole('status').filter({ hasText: wanted }).waitFor({ state: 'attached' });
  }

  /** Waits for the end of the session, and resolves to the sentence and the button's label. */
  async ending() {
    const dialog = this.page.getByRole('alertdialog');
    return [await dialog.locator('p').innerText(), await dialog.getByRole('button').innerText()];
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types wherever the focus is, and presses Enter. */
  async enter(text: string) {
    await this.page.keyboard.type(text);
    await this.press('Enter');
  }

  async giveName(name: string) {
    await this.sees('call you');
    await this.enter(name);
  }

  /** Taps the pad's buttons, each by the start of its key and label. */
  async tap(...names: string[]) {
    for (const name of names)
      await this.page
        .locator('#pad')
        .getByRole('button', { name: new RegExp(`^${name}\\b`) })
        .tap();
  }

  /** The middle of the cell where a text begins. */
  async pointAt(text: string) {
    await this.sees(text);
    const lines = await this.lines();
    const row = lines.findIndex((line) => line.includes(text));
    const { x, y, width, height } = (await this.page.locator('.xterm-screen').boundingBox())!;
    const columns = Math.max(...lines.map((line) => line.length));
    const column = lines[row]!.indexOf(text);
    return [x + ((column + 0.5) * width) / columns, y + ((row + 0.5) * height) / lines.length] as const;
  }

  async tapOn(text: string) {
    await this.page.touchscreen.tap(...(await this.pointAt(text)));
  }

  /** Whether a touch screen would show its keyboard. */
  keyboardIsUp() {
    return this.page.evaluate<boolean>(
      "document.activeElement.matches('input, textarea') && document.activeElement.inputMode !== 'none'",
    );
  }

  async screenshot() {
    return PNG.sync.read(await this.page.screenshot());
  }
}
