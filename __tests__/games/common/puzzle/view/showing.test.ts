import type { ShowingScene } from '../../../../../src/games/common/puzzle/deeds';
import { CHARM_NAMES } from '../../../../../src/games/common/puzzle/rules/charms';
import type { Puzzle } from '../../../../../src/games/common/puzzle/rules/puzzle';
import { TRAIT_NAMES, TRAITS } from '../../../../../src/games/common/puzzle/rules/traits';
import { withSuspense } from '../../../../../src/games/common/puzzle/threat';
import { fightOf } from '../../../../../src/games/common/puzzle/view/moment';
import { ShowingView } from '../../../../../src/games/common/puzzle/view/showing';
import type { Emulator } from '../../../../support/emulator';
import { galleryOf, mount, pixelsOf } from '../../arena/support';
import { framesOf, staged, stepsShown, storyOf } from '../staged';

async function open(ascii = false, columns = 80, rows = 22) {
  const [{ parent, draw }, gallery] = [mount(columns, rows, ascii), await galleryOf()];
  const view = new ShowingView(parent, gallery);
  const show = (puzzle: Puzzle, scene: ShowingScene) => {
    view.update({ puzzle, scene, story: storyOf(puzzle, scene), log: () => [] });
    return draw();
  };
  return { show, gallery };
}

/** Without the plates, and the row in which cries stand. */
const pictureOn = (screen: Emulator) => pixelsOf(screen).slice(2, 26).join();
const scenesOf = (puzzle: Puzzle, plan?: number[]) =>
  stepsShown(puzzle, plan).flatMap((step): ShowingScene[] => [...framesOf(puzzle, step), step]);

function actOf(puzzle: Puzzle) {
  return scenesOf(puzzle).filter(
    (scene) => scene.entrance && scene.position.fight === 2 && !fightOf(puzzle, scene).tricks!.veiled,
  );
}

test('each trait has an act that moves, and gives one and the same foe a look of its own', async () => {
  const { show } = await open();
  const looks = [undefined, ...TRAIT_NAMES].map((trait) => {
    const puzzle = staged(trait);
    if (trait)
      expect(new Set(actOf(puzzle).map((scene) => pictureOn(show(puzzle, scene)))).size).toBeGreaterThan(3);
    const blow = stepsShown(puzzle).find(
      ({ position }) => position.fight === 2 && position.phase === 'fight',
    )!;
    return pictureOn(show(puzzle, { ...blow, events: [] }));
  });
  expect(new Set(looks).size).toBe(1 + TRAIT_NAMES.length);
});

test.each(TRAIT_NAMES)('in ASCII, a %s foe has its emblem and its sentence', async (trait) => {
  const [{ show, gallery }, puzzle] = [await open(true), staged(trait)];
  const held = actOf(puzzle).at(-1)!;
  const { text } = show(puzzle, held);
  const emblem = gallery.actPortrait(TRAITS[trait].look.act);
  expect(emblem.length).toBeGreaterThan(2);
  for (const words of [...emblem, `Duchess (${trait})`, storyOf(puzzle, held)[1].text])
    expect(text).toContain(words.trim());
});

test('each charm is seen to be carried', async () => {
  const { show } = await open();
  const [step] = stepsShown(staged(undefined));
  const looks = [[], ...CHARM_NAMES.map((charm) => [charm])].map((charms) =>
    pictureOn(show({ ...staged(undefined), charms }, { ...step, events: [] })),
  );
  expect(new Set(looks).size).toBe(1 + CHARM_NAMES.length);
});

test.each(CHARM_NAMES)('the %s is shown whole when it acts, in pixels and in ASCII', async (charm) => {
  const puzzle = staged('twin', [charm]);
  const scene = scenesOf(puzzle, [3, 1, 2]).findLast((each) =>
    fightOf(puzzle, each).tricks!.deeds.some((deed) => deed.charm),
  )!;
  const { show, gallery } = await open();
  const [card, screen] = [gallery.charm(charm), pixelsOf(show(puzzle, scene))];
  const isAt = (left: number, top: number) =>
    card.pixels.every(
      (colour, at) =>
        !colour || screen[top + Math.floor(at / card.width)]?.[left + (at % card.width)] === colour,
    );
  expect(screen.some((row, top) => row.some((_, left) => isAt(left, top)))).toBe(true);

  const { text } = (await open(true)).show(puzzle, scene);
  expect(gallery.charmPortrait(charm).length).toBeGreaterThan(2);
  for (const row of gallery.charmPortrait(charm)) expect(text).toContain(row.trim());
});

test.each([false, true])('a blow that can end the showing is announced (ASCII: %s)', async (ascii) => {
  const [{ show }, puzzle] = [await open(ascii), staged(undefined)];
  const last = stepsShown(puzzle).at(-2)!;
  const wait = withSuspense(framesOf(puzzle, last), 1000, puzzle).find(({ threat }) => threat)!;
  const { text } = show(puzzle, wait);
  expect(text).toMatch(/(Any hit|A critical hit) would finish Queen of Hearts: a [92]0% chance/);
  expect(text).toContain(' ENDS IT');
});
