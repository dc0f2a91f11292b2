import { grouped, listed, ordinal } from '../../../text/format';
import { encountersOf, type Encounter } from './meetings';
import { hasOpening, listedFoe, meet, rallyOf } from './rules/encounter';
import { guardOf, type Plan, type Puzzle } from './rules/puzzle';
import { TRAITS } from './rules/traits';
import { nameWithTrait, tollText } from './words';

/** The figures that a foe's own trait raises less in the better plan. */
function weaker(puzzle: Puzzle, worse: Encounter, better: Encounter): string | undefined {
  const unrallied = ({ before, stage }: Encounter): typeof stage.foe => meet(puzzle, before, stage.number, 0);
  const stats = (['hp', 'atk'] as const).filter(
    (stat) =>
      unrallied(better)[stat] < unrallied(worse)[stat] && better.stage.foe[stat] < worse.stage.foe[stat],
  );
  if (stats.length === 0) return undefined;
  const now = stats.map((stat) => `${stat.toUpperCase()} ${grouped(better.stage.foe[stat])}`);
  return `at ${listed(now)}, not ${listed(stats.map((stat) => grouped(worse.stage.foe[stat])))}`;
}

/** What the hero has less of to lose, as the better plan's fight opens. */
function poorer(puzzle: Puzzle, worse: Encounter, better: Encounter): string | undefined {
  const { trait } = worse.stage.foe;
  const kept = trait && TRAITS[trait].opening?.({ hp: puzzle.hero.hp, med: 1 }, Math.floor);
  if (!kept) return undefined;
  // The medicine of the rough guide may or may not be drunk by then, so only a prize that is not won yet is sure.
  const hadMedicine = ({ before }: Encounter): boolean =>
    puzzle.hero.med > 0 || before.fought.some((number) => guardOf(puzzle, number).prize === 'medicine');
  if (kept.med === 0 && hadMedicine(worse) && !hadMedicine(better)) return 'before there is medicine to lose';
  const [less, more] = [Math.round(better.before.health), Math.round(worse.before.health)];
  return kept.hp < puzzle.hero.hp && less > 0 && less < more
    ? `with about ${grouped(less)} HP at stake, not ${grouped(more)}`
    : undefined;
}

/** The gear that a trait makes useless, if the better plan brings less of it. */
function wasted(worse: Encounter, better: Encounter): 'ATK' | 'DEF' | undefined {
  const excess = ({ before, stage: { foe } }: Encounter): number =>
    Math.max(0, before.atk - foe.def - (foe.damageCap ?? Infinity));
  if (excess(better) < excess(worse)) return 'ATK';
  return worse.stage.foe.ignoresDef && better.before.def < worse.before.def ? 'DEF' : undefined;
}

/** What the better plan does about the trait that decides between two plans, as a predicate: "meets ...". */
export function traitGain(puzzle: Puzzle, worse: Plan, better: Plan, number: number): string {
  const foe = listedFoe(puzzle, number);
  const name = nameWithTrait(foe);
  const inGeneral = `loses less to the trait of ${name}`;
  const [late, early] = [worse.indexOf(number), better.indexOf(number)];
  if (rallyOf(foe) > 0) {
    if (early >= 0 && late < 0) return `denies the boss the ${rallyOf(foe)} ATK of ${name}`;
    return early >= 0 && early < late
      ? `beats ${name} ${ordinal(early + 1)}, not ${ordinal(late + 1)}`
      : inGeneral;
  }
  const [bad, good] = [encountersOf(puzzle, worse)(number), encountersOf(puzzle, better)(number)];
  if (!good.stage.foe.trait) return `meets ${name} while its trait does nothing`;
  const how = weaker(puzzle, bad, good) ?? poorer(puzzle, bad, good);
  if (how) return `meets ${name} ${how}`;
  const gear = wasted(bad, good);
  if (gear) return `wastes less ${gear} on ${name}`;
  const [dear, cheap] = [bad.stage.toll, good.stage.toll];
  // What an opening takes is no part of the toll.
  return !hasOpening(foe) && dear !== null && cheap !== null && Math.round(cheap) < Math.round(dear)
    ? `pays a toll of ${tollText(cheap)} for ${name}, not ${tollText(dear)}`
    : inGeneral;
}
