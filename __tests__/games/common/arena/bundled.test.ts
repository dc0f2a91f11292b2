import path from 'node:path';
import { SeededDice } from '../../../../src/engine/dice';
import { BundledArt } from '../../../../src/games/common/arena/bundled';
import { drawBoss, drawGuards, drawHero, nameBoss } from '../../../../src/games/common/puzzle/deal/fighters';
import { MONSTERS, QUEEN } from '../../../../src/games/quest/rules/world';
import { trimmed } from '../../../../src/input/picture';
import { ROOT } from '../../../support/scratch';
import { testArcade } from '../../../support/seat';
import { lookOf } from './support';

const art = BundledArt.in(path.join(ROOT, 'assets'));

/** Enough deals to meet each of Gauntlet's 26 guards and 5 bosses, and its hero. */
function gauntletFighters() {
  const dice = new SeededDice('everyone', 'deal');
  const fighters = Array.from({ length: 200 }, () => [
    drawHero(dice),
    ...drawGuards(dice, 'advanced'),
    { name: nameBoss(dice, 'advanced', drawBoss(dice, 'advanced')) },
  ]).flat();
  expect(new Set(fighters.map(({ name }) => name)).size).toBe(32);
  return fighters;
}

async function bundledNames() {
  const campaigns = await testArcade().campaigns.bundled();
  const fighters = [
    ...campaigns.flatMap(({ cast }) => [cast.hero, ...cast.enemies]),
    ...MONSTERS,
    QUEEN,
    ...gauntletFighters(),
  ];
  return [...new Set(fighters.map(({ name }) => name))];
}

test('every bundled fighter has a sprite of its own, in colour and at least 16 by 16, and a portrait', async () => {
  const names = await bundledNames();
  expect(names).toHaveLength(38);
  expect(names.filter((name) => !art.sprite(name) || art.portraits(name).length !== 1)).toEqual([]);
  const poor = names.filter((name) => {
    const { width, height, pixels } = trimmed(art.sprite(name)!);
    return Math.min(width, height) < 16 || new Set(pixels).size < 5;
  });
  expect(poor).toEqual([]);
  expect(new Set(names.map((name) => lookOf(art.sprite(name)!))).size).toBe(names.length);
});

test('every bundled campaign has a backdrop of its own', async () => {
  const campaigns = await testArcade().campaigns.bundled();
  const backdrops = [
    ...campaigns.map(({ cast }) => art.backdropFor(cast)!),
    ...['default', 'quest', 'gauntlet'].map((name) => art.backdrop(name)),
  ];
  expect(new Set(backdrops.map(lookOf)).size).toBe(8);
});
