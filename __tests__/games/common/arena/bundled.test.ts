import path from 'node:path';
import { SeededDice } from '../../../../src/engine/dice';
import { BundledArt } from '../../../../src/games/common/arena/bundled';
import { drawGuards } from '../../../../src/games/common/puzzle/deal/guards';
import { bossName, drawTraits, guardWith, named } from '../../../../src/games/common/puzzle/deal/traits';
import { CHARM_NAMES } from '../../../../src/games/common/puzzle/rules/charms';
import { TRAIT_NAMES } from '../../../../src/games/common/puzzle/rules/traits';
import { HEROES } from '../../../../src/games/descent/rules/heroes';
import { drawBoss, drawHero, GUARD_SIZES, nameBoss } from '../../../../src/games/gauntlet/deal/fighters';
import { MONSTERS, QUEEN } from '../../../../src/games/quest/rules/world';
import { trimmed } from '../../../../src/input/picture';
import { ROOT } from '../../../support/scratch';
import { testArcade } from '../../../support/seat';
import { lookOf } from './support';

const art = BundledArt.in(path.join(ROOT, 'assets'));

/** Enough draws to meet every name in the dealers' tables. */
function dealtFighters() {
  const dice = new SeededDice('everyone', 'deal');
  return Array.from({ length: 300 }, () => {
    const guards = drawGuards(dice, GUARD_SIZES.intermediate, { sword: 3, shield: 2, medicine: 2 });
    const traits = drawTraits(dice, guards.length, 4);
    return [
      drawHero(dice),
      ...guards,
      ...named(
        dice,
        guards.map((guard, at) => guardWith(guard, traits[at])),
        [],
      ),
      { name: nameBoss(dice, 'advanced', drawBoss(dice, 'advanced')) },
      ...[undefined, ...TRAIT_NAMES].map((trait) => ({ name: bossName(dice, trait) })),
    ];
  }).flat();
}

async function bundledNames() {
  const library = testArcade().campaigns;
  const campaigns = [...(await library.bundled()), ...(await library.studies())];
  const fighters = [
    ...campaigns.flatMap(({ cast }) => [cast.hero, ...cast.enemies]),
    ...MONSTERS,
    QUEEN,
    ...dealtFighters(),
    ...Object.values(HEROES).map(({ hero }) => hero),
  ];
  return [...new Set(fighters.map(({ name }) => name))];
}

test('every bundled fighter has a sprite of its own, in colour and at least 16 by 16, and a portrait', async () => {
  const names = await bundledNames();
  expect(names).toHaveLength(48);
  expect(names.filter((name) => !art.sprite(name) || art.portraits(name).length !== 1)).toEqual([]);
  const poor = names.filter((name) => {
    const { width, height, pixels } = trimmed(art.sprite(name)!);
    return Math.min(width, height) < 16 || new Set(pixels).size < 5;
  });
  expect(poor).toEqual([]);
  expect(new Set(names.map((name) => lookOf(art.sprite(name)!))).size).toBe(names.length);
});

test('every charm has a card and a trinket of its own', () => {
  const pictures = CHARM_NAMES.flatMap((charm) => [art.charm(charm), art.trinket(charm)]);
  expect(new Set(pictures.map(lookOf)).size).toBe(30);
});

test('every bundled campaign and every floor has a backdrop of its own', async () => {
  const campaigns = await testArcade().campaigns.bundled();
  const backdrops = [
    ...campaigns.map(({ cast }) => art.backdropFor(cast)!),
    ...['default', 'quest', 'gauntlet', 'descent'].map((name) => art.backdrop(name)),
    ...[1, 2, 3, 4, 5, 6].map((floor) => art.backdrop(`floor-${floor}`)),
  ];
  expect(new Set(backdrops.map(lookOf)).size).toBe(15);
});
