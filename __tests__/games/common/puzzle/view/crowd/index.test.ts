import { marchMoments } from '../../../../../../src/games/common/puzzle/pacing';
import { Crowd, type Walk } from '../../../../../../src/games/common/puzzle/view/crowd';
import type { Emulator } from '../../../../../support/emulator';
import { galleryOf, mount, pixelsOf } from '../../../arena/support';

const foes = ['Caterpillar', 'Knave of Hearts', 'Mock Turtle', 'Enormous Puppy', 'Queen of Hearts'];
const falls = [0, 4, 14, 6, 22];

async function crowdOn(columns: number, rows: number, ascii = false) {
  const { parent, draw } = mount(columns, rows, ascii);
  const crowd = new Crowd({ parent }, await galleryOf());
  return (walk: Partial<Walk> = {}) => (crowd.setData({ foes, falls, marched: 5, ...walk }), draw());
}

const times = ({ text }: Emulator, part: string) => text.split(part).length - 1;

test('with room, each of the hundred is drawn, and lies where it fell', async () => {
  const show = await crowdOn(120, 27, true);
  expect([times(show(), 'o-<'), times(show(), '\\o/')]).toEqual([46, 54]);
  expect(show().text).toMatch(/0 fall +4 fall +14 fall +6 fall +22 fall +54 win/);
  expect(show().text).not.toContain('a figure is');
  expect([1, 1.5, 2.5].map((marched) => times(show({ marched }), 'o-<'))).toEqual([0, 4, 18]);
});

test('in less room a figure stands for several, and says so', async () => {
  const end = (await crowdOn(80, 15, true))();
  expect(end.text).toContain('a figure is 2 heroes');
  expect([times(end, 'o-<'), times(end, '\\o/')]).toEqual([23, 27]);
});

test('a foe is not named, and nothing is counted, before the crowd is there', async () => {
  const { text } = (await crowdOn(80, 15))({ marched: 1.9 });
  expect(text).toContain('Knave of Hearts');
  expect(text).not.toMatch(/Mock Turtle|Winners|14/);
});

test.each([
  [80, 15],
  [40, 15],
  [40, 10],
])(
  'at %i×%i every foe can be told and every number is whole, however the heroes fall',
  async (columns, rows) => {
    const show = await crowdOn(columns, rows);
    for (const each of [falls, [100, 0, 0, 0, 0], [0, 0, 0, 0, 0], [1, 1, 1, 1, 95], [20, 20, 20, 20, 19]]) {
      const { text, lines } = show({ falls: each });
      const letters = columns < 80 && each !== falls ? 7 : undefined;
      for (const name of foes) expect(text).toContain(name.slice(0, letters));
      const numbers = lines.find((line) => /\d win/.test(line))!.match(/\d+/g)!;
      expect(numbers.map(Number)).toEqual([...each, 100 - each.reduce((sum, fallen) => sum + fallen)]);
    }
  },
);

test('crowds side by side are drawn to one scale', async () => {
  const show = await crowdOn(40, 15);
  const scaleOf = (walk: Partial<Walk>) => /a figure is (\d+)/.exec(show(walk).text)![1];
  const short = { foes: foes.slice(-1), falls: [60] };
  expect(scaleOf(short)).not.toBe(scaleOf({}));
  expect(scaleOf({ ...short, beside: { foes, falls } })).toBe(scaleOf({ beside: short }));
});

test.each([false, true])(
  'every frame moves, and adds up to what a whole frame shows (ASCII: %s)',
  async (ascii) => {
    const show = await crowdOn(80, 15, ascii);
    const look = (screen: Emulator) => (ascii ? screen.text : pixelsOf(screen).slice(6, 26).join('\n'));
    let last = '';
    for (const marched of marchMoments(5)) {
      const seen = look(show({ marched }));
      expect(seen).toBe(look((await crowdOn(80, 15, ascii))({ marched })));
      expect(seen).not.toBe(last);
      last = seen;
    }
  },
);
