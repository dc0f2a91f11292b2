import { enemyOfFight, type BattlePosition, type Cast } from '../rules';
import { improved, isTooWeak, REWARD_TENTHS } from '../../common/fight/rules';
import { Budget, OverBudget } from '../../common/solver/budget';
import { attacksSurelyDealing, blowsOf, mostDamageOf, type Blows } from '../../common/fight/solver/blows';
import { healthOf, medicinesOf, ONE_MEDICINE, wounded } from '../../common/fight/solver/health';
import { Downfall, NEGLIGIBLE_WHEN_EXACT, type Effort } from '../../common/fight/solver/downfall';
import { solveFights } from '../../common/fight/solver/solve';
import { Spread } from '../../common/fight/solver/spread';
import { Builds, type Build } from './builds';
import { Threats } from './threats';

export interface BattleOdds {
  readonly win: number;
  readonly slain: number;
  readonly tooWeak: number;
  /** The chance to get past each enemy, in fighting order. */
  readonly beats: ArrayLike<number>;
}

// What a build costs in a fight besides its states.
const WORK_PER_BUILD = 100;
// A fight this long has no chance of being solved in time, which is better spent on simulating it.
const HOPELESS_ROUNDS = 20_000;

/** After the last fight it matters only that the hero lives. */
function aliveOnly({ total }: Spread): Spread {
  const alive = new Spread();
  alive.append(healthOf(1, 0), total);
  return alive;
}

/** Carries the chances of the hero's states forward, fight by fight. */
class Campaign {
  private builds = new Builds();
  private sureWin = 0;
  private slain = 0;
  private tooWeak = 0;

  constructor(
    private readonly cast: Cast,
    private readonly threats: Threats,
    private readonly effort: Effort,
  ) {}

  solve(position: BattlePosition): BattleOdds {
    const fights = this.cast.enemies.length;
    const beats = new Float64Array(fights).fill(1, 0, position.defeated);
    this.enter(position);
    let fight = position.defeated;
    for (; fight < fights && this.builds.all.length > 0; fight++) {
      const begun = fight === position.defeated && position.phase === 'fight';
      this.fight(fight, begun ? position.enemyHp : enemyOfFight(this.cast, fight)!.hp);
      beats[fight] = this.shares().win;
    }
    const shares = this.shares();
    return { ...shares, beats: beats.fill(shares.win, fight) };
  }

  /** Scaled to add up to 1, so that a certainty comes out as exactly 1. */
  private shares(): Omit<BattleOdds, 'beats'> {
    const alive = this.builds.all.reduce((sum, { spread }) => sum + spread.total, this.sureWin);
    const all = alive + this.slain + this.tooWeak;
    return { win: alive / all, slain: this.slain / all, tooWeak: this.tooWeak / all };
  }

  private enter({ hp, atk, def, med, enemyHp, heroTurn, phase, defeated, result }: BattlePosition): void {
    const spread = Spread.certain(healthOf(hp, med));
    if (result === 'too-weak') {
      this.tooWeak = 1;
    } else if (hp === 0) {
      this.slain = 1;
    } else if (phase === 'defeated') {
      this.reward({ atk, def, spread }, defeated);
    } else if (phase === 'fight' && !heroTurn && enemyHp > 0) {
      const blows = blowsOf(enemyOfFight(this.cast, defeated)!.atk, def);
      const { standing, fallen } = spread.attacked(blows, this.cast.hero.hp, 0);
      this.slain = fallen;
      this.builds.add(atk, def, standing, 1);
    } else {
      this.builds.add(atk, def, spread, 1);
    }
  }

  private fight(fight: number, enemyHp: number): void {
    const enemy = enemyOfFight(this.cast, fight)!;
    const downfalls = new Map<number, Downfall>();
    const builds = this.builds.all;
    this.builds = new Builds();
    for (const build of builds) {
      const { atk, def, spread } = build;
      this.effort.budget.spend(WORK_PER_BUILD + 4 * spread.size);
      if (enemyHp === 0) {
        this.reward(build, fight + 1);
      } else if (isTooWeak(atk, enemy.def)) {
        this.tooWeak += spread.total;
      } else {
        const downfall = downfalls.get(atk) ?? new Downfall(enemyHp, blowsOf(atk, enemy.def), this.effort);
        downfalls.set(atk, downfall);
        const won = this.winners(this.stillInDoubt(build, fight), blowsOf(enemy.atk, def), downfall, fight);
        this.reward({ atk, def, spread: won }, fight + 1);
      }
    }
  }

  /** Takes the medicine due before the first blow, and sets aside the heroes who can no longer lose. */
  private stillInDoubt({ atk, def, spread }: Build, fight: number): Spread {
    const isSure = this.threats.sureToWin(atk, def, fight);
    const healed = wounded(spread.healths, 0, this.cast.hero.hp);
    const inDoubt = new Spread();
    for (let at = 0; at < spread.size; at++) {
      const health = healed[at]!;
      const chance = spread.chances[at]!;
      if (isSure(health)) this.sureWin += chance;
      else if (chance > this.effort.negligible) inDoubt.append(health, chance);
    }
    return inDoubt;
  }

  private winners(hero: Spread, enemyBlows: Blows, downfall: Downfall, fight: number): Spread {
    if (hero.size === 0) return hero;
    const fullHp = this.cast.hero.hp;
    const mostHp = (medicinesOf(hero.healths.at(-1)!) + 1) * fullHp;
    if (mostDamageOf(attacksSurelyDealing(mostHp, enemyBlows), downfall.blows) < downfall.hp) {
      this.slain += hero.total;
      return new Spread();
    }
    const heroLasts = this.threats.endurance(hero.healths[0]!, enemyBlows) / enemyBlows.critical;
    const rounds = Math.min(heroLasts, downfall.hp / downfall.blows.critical);
    if (enemyBlows.critical > 0 && rounds > HOPELESS_ROUNDS) throw new OverBudget();
    const kept = fight === this.cast.enemies.length - 1 ? aliveOnly : undefined;
    const { won, lost } = solveFights(
      { spread: hero, fullHp, enemyBlows, kept },
      [downfall],
      this.effort,
    )[0]!;
    this.slain += lost;
    return won;
  }

  private reward({ atk, def, spread }: Build, nextFight: number): void {
    if (spread.size === 0) return;
    if (nextFight === this.cast.enemies.length) {
      this.sureWin += spread.total;
      return;
    }
    const add = (newAtk: number, newDef: number, healths: Spread, tenths: number): void => {
      const { builds, threats } = this;
      builds.add(
        threats.usefulAtk(newAtk, nextFight),
        threats.usefulDef(newDef, nextFight),
        healths,
        tenths / 10,
      );
    };
    const restocked = spread.map((health) => health + ONE_MEDICINE);
    add(improved(atk), def, spread, REWARD_TENTHS.sword);
    add(atk, improved(def), spread, REWARD_TENTHS.shield);
    add(atk, def, restocked, REWARD_TENTHS.medicine);
  }
}

/** Solves positions of one campaign. */
export class BattleSolver {
  private readonly threats: Threats;

  constructor(readonly cast: Cast) {
    this.threats = new Threats(cast);
  }

  /** Throws `OverBudget` when the campaign is too big. */
  solve(position: BattlePosition, budget = new Budget(), negligible = NEGLIGIBLE_WHEN_EXACT): BattleOdds {
    return new Campaign(this.cast, this.threats, { budget, negligible }).solve(position);
  }
}
