import type { Cast } from '../../../input/stats';
import { improved, isTooWeak, REWARD_TENTHS } from '../../common/fight/rules';
import { attackDamage, maxAttacksToDeal, maxDamageOf, type Damage } from '../../common/fight/solver/damage';
import { EnemySurvival, NEGLIGIBLE_WHEN_EXACT } from '../../common/fight/solver/enemy-survival';
import { afterDamage, healthOf, medicinesOf, ONE_MEDICINE } from '../../common/fight/solver/health';
import { HealthChances } from '../../common/fight/solver/health-chances';
import { solveFights } from '../../common/fight/solver/solve';
import { Budget, OverBudget, type SolverLimits } from '../../common/solver/budget';
import { enemyOfFight, type BattlePosition } from '../rules';
import { RemainingEnemies } from './remaining-enemies';

interface BattleOdds {
  readonly win: number;
  readonly slain: number;
  readonly tooWeak: number;
  /** The chance to get past each enemy, in fighting order. */
  readonly beats: ArrayLike<number>;
}

// The fixed cost of a group in one fight, in budget units.
const WORK_PER_GROUP = 100;
// A longer fight cannot be solved in time, so give up at once and leave the time for simulating it.
const MAX_ROUNDS = 20_000;
// At 16 bytes a state, and with the garbage of merging, this stays far below 500 MiB.
const MAX_STATES = 3_000_000;

/** The hero's possible states that share one ATK and DEF. */
interface HeroGroup {
  readonly atk: number;
  readonly def: number;
  readonly states: HealthChances;
}

/** After the last fight it matters only that the hero lives. */
const aliveOnly = ({ total }: HealthChances): HealthChances => new HealthChances([healthOf(1, 0)], [total]);

/** One solve: updates the chances of the hero's states, fight by fight. */
class CampaignSolver {
  /** Every state that the hero may be in between two fights, by ATK and DEF. */
  private readonly heroes = new Map<string, HeroGroup>();
  private stateCount = 0;
  private sureWin = 0;
  private slain = 0;
  private tooWeak = 0;

  constructor(
    private readonly cast: Cast,
    private readonly remaining: RemainingEnemies,
    private readonly limits: SolverLimits,
  ) {}

  solve(position: BattlePosition): BattleOdds {
    const fights = this.cast.enemies.length;
    const beats = new Float64Array(fights).fill(1, 0, position.defeated);
    this.startFrom(position);
    let fight = position.defeated;
    for (; fight < fights && this.heroes.size > 0; fight++) {
      const begun = fight === position.defeated && position.phase === 'fight';
      this.fight(fight, begun ? position.enemyHp : enemyOfFight(this.cast, fight)!.hp);
      beats[fight] = this.results().win;
    }
    const results = this.results();
    return { ...results, beats: beats.fill(results.win, fight) };
  }

  /** Scaled to add up to 1, so that a certainty comes out as exactly 1. */
  private results(): Omit<BattleOdds, 'beats'> {
    const alive = [...this.heroes.values()].reduce((sum, { states }) => sum + states.total, this.sureWin);
    const all = alive + this.slain + this.tooWeak;
    return { win: alive / all, slain: this.slain / all, tooWeak: this.tooWeak / all };
  }

  private startFrom({ hp, atk, def, med, enemyHp, heroTurn, phase, defeated, result }: BattlePosition): void {
    const states = new HealthChances([healthOf(hp, med)], [1]);
    if (result === 'too-weak') {
      this.tooWeak = 1;
    } else if (hp === 0) {
      this.slain = 1;
    } else if (phase === 'defeated') {
      this.reward({ atk, def, states }, defeated);
    } else if (phase === 'fight' && !heroTurn && enemyHp > 0) {
      const attack = attackDamage(enemyOfFight(this.cast, defeated)!.atk, def);
      const { survivors, died } = states.attacked(attack, this.cast.hero.hp, 0);
      this.slain = died;
      this.add(atk, def, survivors, 1);
    } else {
      this.add(atk, def, states, 1);
    }
  }

  private fight(fight: number, enemyHp: number): void {
    const enemy = enemyOfFight(this.cast, fight)!;
    const survivals = new Map<number, EnemySurvival>();
    const heroes = [...this.heroes.values()];
    this.heroes.clear();
    this.stateCount = 0;
    for (const group of heroes) {
      const { atk, def, states } = group;
      this.limits.budget.spend(WORK_PER_GROUP + 4 * states.size);
      if (enemyHp === 0) {
        this.reward(group, fight + 1);
      } else if (isTooWeak(atk, enemy.def)) {
        this.tooWeak += states.total;
      } else {
        const survival =
          survivals.get(atk) ?? new EnemySurvival(enemyHp, attackDamage(atk, enemy.def), this.limits);
        survivals.set(atk, survival);
        const hero = this.withoutSureWins(group, fight);
        const won = this.winners(hero, attackDamage(enemy.atk, def), survival, fight);
        this.reward({ atk, def, states: won }, fight + 1);
      }
    }
  }

  /** Takes any medicine due before the first attack, and moves states that cannot lose into `sureWin`. */
  private withoutSureWins({ atk, def, states }: HeroGroup, fight: number): HealthChances {
    const isSure = this.remaining.sureToWin(atk, def, fight);
    // Mostly not even full HP and the most medicines are enough, and no state needs the test.
    const anySure = isSure(healthOf(this.cast.hero.hp, medicinesOf(states.healths.at(-1) ?? 0)));
    const healed = afterDamage(states.healths, 0, this.cast.hero.hp);
    const undecided = new HealthChances();
    for (let at = 0; at < states.size; at++) {
      const health = healed[at]!;
      const chance = states.chances[at]!;
      if (anySure && isSure(health)) this.sureWin += chance;
      else if (chance > this.limits.negligible) undecided.append(health, chance);
    }
    return undecided;
  }

  private winners(
    hero: HealthChances,
    enemyAttack: Damage,
    survival: EnemySurvival,
    fight: number,
  ): HealthChances {
    if (hero.size === 0) return hero;
    const fullHp = this.cast.hero.hp;
    const maxHp = (medicinesOf(hero.healths.at(-1)!) + 1) * fullHp;
    if (maxDamageOf(maxAttacksToDeal(maxHp, enemyAttack), survival.attack) < survival.hp) {
      this.slain += hero.total;
      return new HealthChances();
    }
    const heroLasts = this.remaining.minDamageToKill(hero.healths[0]!, enemyAttack) / enemyAttack.critical;
    const rounds = Math.min(heroLasts, survival.hp / survival.attack.critical);
    if (enemyAttack.critical > 0 && rounds > MAX_ROUNDS) throw new OverBudget();
    const mergeWinners = fight === this.cast.enemies.length - 1 ? aliveOnly : undefined;
    const fighter = { states: hero, fullHp, enemyAttack, mergeWinners };
    const { won, lost } = solveFights(fighter, [survival], this.limits)[0]!;
    this.slain += lost;
    return won;
  }

  private reward({ atk, def, states }: HeroGroup, next: number): void {
    if (states.size === 0) return;
    if (next === this.cast.enemies.length) {
      this.sureWin += states.total;
      return;
    }
    const { remaining } = this;
    const add = (newAtk: number, newDef: number, after: HealthChances, tenths: number): void =>
      this.add(remaining.usefulAtk(newAtk, next), remaining.usefulDef(newDef, next), after, tenths / 10);
    const restocked = states.healths.map((health) => health + ONE_MEDICINE);
    add(improved(atk), def, states, REWARD_TENTHS.sword);
    add(atk, improved(def), states, REWARD_TENTHS.shield);
    add(atk, def, new HealthChances(restocked, states.chances), REWARD_TENTHS.medicine);
  }

  private add(atk: number, def: number, added: HealthChances, weight: number): void {
    const stats = `${atk} ${def}`;
    const known = this.heroes.get(stats)?.states ?? new HealthChances();
    const states = known.plus(added, weight);
    this.heroes.set(stats, { atk, def, states });
    this.stateCount += states.size - known.size;
    if (this.stateCount > MAX_STATES) throw new OverBudget();
  }
}

/** Solves positions of one campaign. */
export class BattleSolver {
  private readonly remaining: RemainingEnemies;

  constructor(readonly cast: Cast) {
    this.remaining = new RemainingEnemies(cast);
  }

  /** Throws `OverBudget` when the campaign is too big. */
  solve(position: BattlePosition, budget = new Budget(), negligible = NEGLIGIBLE_WHEN_EXACT): BattleOdds {
    return new CampaignSolver(this.cast, this.remaining, { budget, negligible }).solve(position);
  }
}
