// Descent's balance at Intermediate, by exact chances. WONDERLAND_SEEDS and WONDERLAND_HEROES make a shorter run.
import { SeededDice } from '../src/engine/dice';
import { pick } from '../src/games/common/puzzle/deal/draws';
import { CHARM_NAMES, type CharmName } from '../src/games/common/puzzle/rules/charms';
import { withCharms } from '../src/games/common/puzzle/rules/encounter';
import type { Puzzle } from '../src/games/common/puzzle/rules/puzzle';
import { Fights } from '../src/games/common/puzzle/solver/fights';
import { chancesAtEachLength, searchPlans } from '../src/games/common/puzzle/solver/search';
import { lowestTollPlan } from '../src/games/common/puzzle/solver/simple-rules';
import { dealDescent } from '../src/games/descent/deal';
import { HERO_NAMES, HEROES } from '../src/games/descent/rules/heroes';
import { checkTimes } from './support/deal-times';
import { check, note, setting } from './support/measure';

const SEEDS = setting('WONDERLAND_SEEDS', 200, 10_000);
const LIVES = 3;

const bestOf = (puzzle: Puzzle) => searchPlans(puzzle, new Fights(puzzle)).chance;
const lowestTollOf = (puzzle: Puzzle) =>
  Math.max(...chancesAtEachLength(new Fights(puzzle), lowestTollPlan(puzzle)));
const points = (share: number) => (100 * share).toFixed(1);

/** The chance to clear every floor, given each floor's chance in one showing. */
function chanceToWin([chance, ...below]: readonly number[], lives = LIVES): number {
  if (lives === 0) return 0;
  if (chance === undefined) return 1;
  return chance * chanceToWin(below, lives) + (1 - chance) * chanceToWin([chance, ...below], lives - 1);
}

const offered: CharmName[] = [];
const picked: CharmName[] = [];

for (const name of HERO_NAMES.filter((each) => process.env.WONDERLAND_HEROES?.includes(each) ?? true)) {
  const { hero, charms: own } = HEROES[name];
  const descents = checkTimes(`${name}'s descent`, SEEDS, { median: 1, worst: 5 }, (seed) =>
    dealDescent(name, seed),
  );
  const dice = new SeededDice(name, 'random charms');
  const wins = { auto: 0, random: 0, toll: 0 };
  for (const floors of descents) {
    const [best, any]: CharmName[][] = [[...own], [...own]];
    const chances = floors.map(({ offer, ...floor }) => {
      const holding = (charms: CharmName[]) => withCharms({ hero, ...floor }, charms);
      const bests = offer.map((charm) => bestOf(holding([...best, charm])));
      const auto = offer.length > 0 ? Math.max(...bests) : bestOf(holding(best));
      if (offer.length > 0) {
        best.push(offer[bests.indexOf(auto)]);
        any.push(pick(dice, offer));
        offered.push(...offer);
        picked.push(best.at(-1)!);
      }
      return { auto, random: bestOf(holding(any)), toll: lowestTollOf(holding(any)) };
    });
    for (const play of ['auto', 'random', 'toll'] as const)
      wins[play] += chanceToWin(chances.map((each) => each[play])) / SEEDS;
  }
  const gap = wins.auto - wins.random;
  check(`${name}, automatic play wins`, `${points(wins.auto)}%`, 'at least 78%', wins.auto >= 0.78);
  check(
    `${name}, best plans with random charms win`,
    `${points(wins.random)}%, ${points(gap)} points fewer`,
    'at least 12 fewer',
    gap >= 0.12,
  );
  check(
    `${name}, the lowest toll with random charms wins`,
    `${points(wins.toll)}%`,
    'at most 20%',
    wins.toll <= 0.2,
  );
}

const times = (charms: CharmName[], wanted: CharmName) => charms.filter((charm) => charm === wanted).length;
note(
  'how often each charm is the best of its offer',
  CHARM_NAMES.map(
    (charm) => `${charm} ${Math.round((100 * times(picked, charm)) / times(offered, charm))}%`,
  ).join(', '),
);
