// What must hold on every screen. A walk is slow, so each walk makes many checks at every stop.
import type blessed from 'blessed';
import { mainMenu } from '../../src/app/main-menu';
import { GAMES } from '../../src/games';
import { THEMES, type Settings } from '../../src/storage/settings';
import { contrast } from '../support/contrast';
import { EXHAUSTIVE } from '../support/exhaustive';
import { Seat, type SeatOptions } from '../support/seat';
import { expectBordersInLine, expectNoLeftovers, expectNothingCutOff, inkedCells } from './looks';
import { expectOnlyTheSizeNeeded, expectWholeAtEverySize } from './sizes';
import { STOPS, tour, type Stop } from './tour';

type Check = (seat: Seat, stop: Stop) => unknown;

const ASCII = /^[\0-\x7f]*$/;
const PAINTED = THEMES.filter((theme) => theme !== 'terminal');
const SHORTCUTS = 'quit, say Alice + Dodo?\r\nyes\r\n';

const FAMILY = '👨‍👩‍👧‍👦';
const EMOJI = `🐱${FAMILY}❤️🇬🇧👍🏽1️⃣🫠☺︎`;
// Accents apart and joined, Devanagari, Thai, Arabic, separate Hangul letters and a hexagram.
const SCRIPTS = 'Zoe\u0308 Ångström श्री น้ำ سلام \u1112\u1161\u11ab\u1161 ䷀';
const CHINESE = '柴郡猫爱丽丝梦游仙境';

/** Walks the tour once, and makes each check a test of its own. The result has the seat, once the walk is over. */
function walk(options: SeatOptions, checks: Record<string, Check>) {
  const walked = {} as { seat: Seat };
  const results = Object.entries(checks).map(([title, check]) => ({
    title,
    check,
    passed: 0,
    error: undefined as unknown,
  }));
  beforeAll(async () => {
    walked.seat = await tour(options, async (seat, stop) => {
      for (const result of results) {
        try {
          await result.check(seat, stop);
          result.passed++;
        } catch (error: any) {
          error.message = `At "${stop.screen}": ${error.message}\n${seat.text}`;
          result.error ??= error;
          await seat.resize(80, 24);
        }
      }
    });
  });
  for (const result of results) {
    test(result.title, () => {
      if (result.error) throw result.error;
      expect(result.passed).toBe(STOPS.length);
    });
  }
  return walked;
}

async function change(seat: Seat, settings: Partial<Settings>) {
  seat.session.change(settings);
  await seat.settle();
}

function expectWhole(seat: Seat, stop: Stop) {
  expectBordersInLine(seat, stop);
  expectNothingCutOff(seat);
}

function nameChecks(start: string): Record<string, Check> {
  return {
    'the borders are in line': expectBordersInLine,
    'the small updates leave nothing behind': expectNoLeftovers,
    'the name is shown where it belongs'(seat, { screen }) {
      if (['settings', 'race', 'battle fight', 'quest', 'top 5'].includes(screen))
        expect(seat.text).toContain(start);
    },
  };
}

describe('on every screen', () => {
  const entered = ['Exit'];
  const types: Record<string, string[]> = {};
  beforeAll(() => {
    const { moveTo } = Seat.prototype;
    jest.spyOn(Seat.prototype, 'moveTo').mockImplementation(function (this: Seat, label) {
      entered.push(label);
      return moveTo.call(this, label);
    });
  });

  // The way from each stop to the next is taken in ASCII, so that the frames in between are checked too.
  const walked = walk(
    {
      first(front) {
        front.session.change({ ascii: true });
        return front.home();
      },
    },
    {
      async 'in ASCII all is whole, with nothing cut off and no other character sent'(seat, stop) {
        try {
          expect(seat.raw).toMatch(ASCII);
          expectWhole(seat, stop);
          await expectNoLeftovers(seat);
        } finally {
          await change(seat, { ascii: false });
        }
      },

      'each frame is a blessed box with a border'(seat, { screen, overlay }) {
        const all = seat.manager.display.collectDescendants(false) as unknown as blessed.Widgets.BoxElement[];
        const elements = all.filter(({ visible }) => visible);
        types[screen] = elements.map(({ type }) => type);
        const corners = elements
          .filter(({ border }) => border)
          .map(({ lpos }) => seat.cell(lpos.xi, lpos.yi).getChars());
        if (!overlay) expect(corners).toEqual(seat.text.match(/┌/g) ?? []);
      },

      async 'a paste does nothing, unless a field is open'(seat) {
        if (seat.shows('Enter done')) return;
        const before = seat.text;
        await seat.press(`\x1b[200~${SHORTCUTS}\x1b[201~`, '\x1b[200~q\x1b[201~', SHORTCUTS);
        expect(seat.text).toBe(before);
      },

      async 'too small a window shows only the size needed, and all comes back as it was'(seat) {
        const before = seat.text;
        await expectOnlyTheSizeNeeded(seat);
        expect(seat.text).toBe(before);
      },

      'from 80×24 to 300×80 all is whole, and a big window is put to use': expectWholeAtEverySize,

      async "the words are readable in each painted theme, whatever the terminal's own background"(seat) {
        const before = seat.session.settings.theme;
        const papers = new Set<number>();
        for (const theme of PAINTED) {
          await change(seat, { theme });
          papers.add(seat.cell(0, 23).getBgColor());
          const weak = inkedCells(seat).filter(
            (cell) =>
              !cell.isFgPalette() ||
              !cell.isBgPalette() ||
              contrast(cell.getFgColor(), cell.getBgColor()) < (/[a-z\d]/i.test(cell.getChars()) ? 4.5 : 3),
          );
          expect([theme, weak.map((cell) => cell.getChars()).join('')]).toEqual([theme, '']);
        }
        expect(papers.size).toBe(PAINTED.length);
        await change(seat, { theme: before });
      },

      async 'the ASCII setting applies at once'(seat) {
        await change(seat, { ascii: true });
        seat.raw = '';
        expect(seat.text).toMatch(ASCII);
      },
    },
  );

  test('the tour enters every item of the main menu, so that no new one goes unchecked', async () => {
    const { items } = await mainMenu(walked.seat.manager, GAMES).page();
    expect(items.filter(({ label }) => !entered.some((start) => label.startsWith(start)))).toEqual([]);
    expect(items.length).toBeGreaterThan(1);
  });

  test("blessed-contrib's widgets stand in the same tree", () => {
    expect(types['top 5']).toContain('table');
    expect(types['battle fight']).toContain('gauge');
    expect(types['race ending']).toContain('canvas');
    expect(types['main menu']).not.toContain('table');
  });
});

describe('with NO_COLOR and a name of every difficult kind, on every screen', () => {
  const env = { TERM: 'xterm-256color', LANG: 'en_GB.UTF-8', NO_COLOR: '1' };
  const walked = walk(
    { env, name: `柴${EMOJI}${SCRIPTS}${CHINESE}` },
    {
      ...nameChecks('柴'),
      'the ink is that of the terminal'(seat) {
        expect(inkedCells(seat).filter((cell) => !cell.isFgDefault() || !cell.isBgDefault())).toEqual([]);
      },
      'whatever is picked out from its neighbours has a mark in the text'(seat) {
        if (/↑↓ move|←→ pick/.test(seat.lines.at(-1)!)) expect(seat.text).toMatch(/> |\[.\]/);
      },
    },
  );

  test('no colour is sent', () => expect(walked.seat.raw).not.toMatch(/\x1b\[[\d;]*\d\d[\d;]*m/));
});

if (EXHAUSTIVE) {
  describe.each([
    ['50 letters', 'Humpty Dumpty '.repeat(4).slice(0, 50), 'Humpty'],
    ['50 Chinese characters', CHINESE.repeat(5), '柴郡猫'],
    ['50 emoji', `${EMOJI.repeat(6)}${FAMILY}${FAMILY}`, '🐱'],
    ['many scripts', SCRIPTS, 'Zo'],
  ])('with a name of %s, on every screen', (_, name, start) => void walk({ name }, nameChecks(start)));

  describe("on Linux's console, on every screen", () => {
    const walked = walk(
      { env: { TERM: 'linux', LANG: 'C' } },
      { 'all is whole, with nothing cut off': expectWhole },
    );
    test('only ASCII is sent', () => expect(walked.seat.raw).toMatch(ASCII));
  });
}
