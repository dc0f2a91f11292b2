import type { Dice } from '../../../engine/dice';
import type { Hero, Stats } from '../../../input/stats';
import { between } from '../../common/puzzle/deal/draws';
import { fitted, type Misfit } from '../../common/puzzle/deal/fit';
import { charactersLike, drawGuards, type Size } from '../../common/puzzle/deal/guards';
import { bossWith, drawTraits, guardWith, scaledBy } from '../../common/puzzle/deal/traits';
import type { CharmName } from '../../common/puzzle/rules/charms';
import { withCharms } from '../../common/puzzle/rules/encounter';
import type { Foe, Guard, Puzzle, SolvedPuzzle } from '../../common/puzzle/rules/puzzle';
import type { TraitName } from '../../common/puzzle/rules/traits';

const SHALLOW = {
  sizes: ['small', 'small', 'small', 'middling', 'middling'] as readonly Size[],
  prizes: { sword: 2, shield: 2, medicine: 1 },
  limit: 3,
  boss: { hp: [25, 60], atk: [9, 17], def: [2, 8] },
} as const;
const DEEP = {
  sizes: ['small', 'small', 'small', 'middling', 'middling', 'middling'] as readonly Size[],
  prizes: { sword: 2, shield: 2, medicine: 2 },
  limit: 4,
  boss: { hp: [30, 75], atk: [10, 19], def: [2, 9] },
} as const;

/** For each floor: its size, how many guards have a trait, and how often the boss has. */
export const LAYOUTS = [
  { ...SHALLOW, traits: 1, bossTraitChance: 0 },
  { ...SHALLOW, traits: 2, bossTraitChance: 0 },
  { ...DEEP, traits: 2, bossTraitChance: 0 },
  { ...DEEP, traits: 3, bossTraitChance: 0.5 },
  { ...DEEP, traits: 3, bossTraitChance: 1 },
  { ...DEEP, traits: 4, bossTraitChance: 1 },
] as const;

const BEST = [0.75, 0.92] as const;
/** In percent. */
const AIMED_CHANCES = [76, 81] as const;
/** How far one failed draw moves the foes' strength. */
const STEP = { 'too-hard': 0.98, 'too-easy': 1.03, obvious: 1.02 };
/** A draw is worth mending where no simple rule gets more than this share, and is dropped after this many vain changes. */
const MENDING = { share: 0.97, patience: 25 };
const MOST_DRAWS = 150;

interface Order {
  readonly hero: Hero;
  readonly picks: readonly CharmName[];
  readonly layout: (typeof LAYOUTS)[number];
  readonly bossTrait: TraitName | undefined;
}

/** A floor before strength and traits change its figures. */
interface Draw {
  readonly guards: readonly Guard[];
  readonly traits: readonly (TraitName | undefined)[];
  readonly boss: Pick<Stats, 'atk' | 'def'>;
}

function draw(dice: Dice, { sizes, prizes, traits, boss }: Order['layout']): Draw {
  return {
    guards: drawGuards(dice, sizes, prizes),
    traits: drawTraits(dice, sizes.length, traits),
    boss: { atk: between(dice, boss.atk), def: between(dice, boss.def) },
  };
}

/** The draw with one thing changed: the boss, the traits, or one guard for another of its size. */
function changed(dice: Dice, layout: Order['layout'], old: Draw): Draw {
  const other = draw(dice, layout);
  const at = dice.roll(old.guards.length + 2) - 1;
  const guard = old.guards[at];
  if (!guard)
    return at === old.guards.length ? { ...old, boss: other.boss } : { ...old, traits: other.traits };
  const alike = other.guards.find(({ name }) => charactersLike(guard).includes(name))!;
  return { ...old, guards: old.guards.with(at, { ...alike, prize: guard.prize }) };
}

function fit(
  dice: Dice,
  order: Order,
  drawn: Draw,
  strength: number,
  nearShare: number,
): SolvedPuzzle | Misfit {
  const { hero, picks, layout, bossTrait } = order;
  const grown = <T extends Stats>(foe: T): T => scaledBy(foe, [strength, strength, strength]);
  const guards = drawn.guards.map((guard, at) => guardWith(grown(guard), drawn.traits[at]));
  const bossOf = (hp: number): Foe => bossWith(grown({ name: '', hp, ...drawn.boss }), bossTrait);
  const [least, most] = layout.boss.hp;
  return fitted(withCharms({ hero, guards, boss: bossOf((least + most) >> 1), limit: layout.limit }, picks), {
    best: BEST,
    aim: between(dice, AIMED_CHANCES) / 100,
    bossHps: () => [bossOf(least).hp, bossOf(most).hp],
    leastGuards: layout.limit - 1,
    decoys: [],
    nearShare,
  });
}

/** Changes a near miss, and keeps each change that makes the simple rules do worse. */
function mended(
  dice: Dice,
  order: Order,
  drawn: Draw,
  strength: number,
  share: number,
): SolvedPuzzle | undefined {
  for (let vain = 0; vain < MENDING.patience; vain++) {
    const next = changed(dice, order.layout, drawn);
    const result = fit(dice, order, next, strength, share);
    if (!('misfit' in result)) return result;
    if (result.simpleShare !== undefined && result.simpleShare < share)
      [drawn, share, vain] = [next, result.simpleShare, 0];
  }
  return undefined;
}

/**
 * Nameless foes that make a floor for the dealer's picks. Heroes and charms differ so much in power that no table
 * could scale the foes to them, so each failed draw makes the next a little stronger or weaker. With strong picks
 * the simple rules do well on nearly every draw, which is why near misses are mended. Undefined if all draws fail.
 */
export function dealFloor(
  dice: Dice,
  order: Order,
  strength: number,
): { puzzle: Puzzle; strength: number } | undefined {
  for (let draws = 0; draws < MOST_DRAWS; draws++) {
    const drawn = draw(dice, order.layout);
    const result = fit(dice, order, drawn, strength, MENDING.share);
    if (!('misfit' in result)) return { puzzle: result, strength };
    const puzzle = result.simpleShare && mended(dice, order, drawn, strength, result.simpleShare);
    if (puzzle) return { puzzle, strength };
    strength *= STEP[result.misfit];
  }
  return undefined;
}
