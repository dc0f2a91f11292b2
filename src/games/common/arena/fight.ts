import type { Enemy } from '../../../input/stats';
import type { Style } from '../../../screen/theme';
import { grouped } from '../../../text/format';
import type { FightState, Reward } from '../fight/rules';
import type { Done, Threat } from '../puzzle/deeds';
import type { CharmName } from '../puzzle/rules/charms';
import type { ShowingEvent } from '../puzzle/rules/showing';
import type { TraitName } from '../puzzle/rules/traits';
import { nameWithTrait } from '../puzzle/words';
import type { Side } from './gallery';

/** The traits and charms in a fight. */
export interface Tricks {
  readonly charms: readonly CharmName[];
  readonly trait: TraitName | undefined;
  /** Whether the enemy has yet to show its trait. */
  readonly veiled: boolean;
  /** The figures that the enemy's plate shows, and its HP as a multiple of what is listed. */
  readonly figures: Enemy;
  readonly growth: number;
  /** What the scene shows them do. */
  readonly deeds: readonly Done[];
}

/** One moment of a fight, as the arena is given it. */
export interface Fight {
  /** Both as they are listed. */
  readonly hero: Enemy;
  readonly enemy: Enemy;
  readonly scene: {
    readonly before: FightState;
    readonly position: FightState;
    readonly events: readonly { readonly type: string }[];
    readonly cue?: string;
  };
  /** A name in `assets/backdrops`, in place of the gallery's. */
  readonly backdrop?: string;
  readonly tricks?: Tricks;
  readonly threat?: Threat;
  /** While the player picks a reward, the rewards stand in the enemy's place. */
  readonly offer?: { readonly selected: Reward | undefined };
}

export function eventOf<Type extends ShowingEvent['type']>(
  { scene }: Fight,
  type: Type,
): Extract<ShowingEvent, { type: Type }> | undefined {
  return scene.events.find((event): event is Extract<ShowingEvent, { type: Type }> => event.type === type);
}

export interface Badge {
  readonly kind: 'medicine' | 'defeat' | 'miss' | 'block' | 'damage' | 'critical' | 'threat';
  readonly text: string;
  readonly style: Style;
}

/** What the step did to one side, in a word. */
export function badgeFor(side: Side, fight: Fight): Badge | undefined {
  const { threat, scene } = fight;
  if (threat) {
    const text = ` ${threat.needs === 'hit' ? 'ANY HIT' : 'A CRITICAL'} ENDS IT `;
    return threat.by === side
      ? undefined
      : { kind: 'threat', text, style: side === 'hero' ? 'badFlash' : 'goodFlash' };
  }
  if (side === 'enemy' && scene.cue === 'tower')
    return { kind: 'threat', text: ' THE BOSS ', style: 'badFlash' };
  if (side === 'hero' && eventOf(fight, 'medicine'))
    return { kind: 'medicine', text: ' + MEDICINE + ', style: 'goodFlash' };
  if (side === 'enemy' && eventOf(fight, 'defeated'))
    return { kind: 'defeat', text: ' DEFEATED ', style: 'goodFlash' };
  const attack = eventOf(fight, 'attack');
  if (!attack || attack.by === side) return undefined;
  if (attack.outcome === 'miss') return { kind: 'miss', text: '~ miss ~', style: 'quiet' };
  const damage = attack.damage > 0 ? `-${grouped(attack.damage)}` : 'blocked';
  return attack.outcome === 'critical'
    ? { kind: 'critical', text: ` !! CRITICAL ${damage} `, style: 'trapFlash' }
    : { kind: attack.damage > 0 ? 'damage' : 'block', text: damage, style: 'bad' };
}

/** The cries of the hero's charms, or of the traits against the hero. */
export function criesOf(side: Side, { tricks }: Fight): string[] {
  return (tricks?.deeds ?? []).flatMap(({ cry, charm }) =>
    cry && (side === 'hero') === !!charm ? [cry] : [],
  );
}

/** A fighter's figures as they are now. */
export interface Figures extends Enemy {
  readonly fullHp: number;
  readonly med?: number;
}

export function figuresOf(side: Side, fight: Fight): Figures {
  const { hero, scene, tricks } = fight;
  const enemy = tricks?.figures ?? fight.enemy;
  const { hp, atk, def, med, enemyHp } = scene.position;
  return side === 'hero'
    ? { name: hero.name, fullHp: hero.hp, hp, atk, def, med }
    : {
        name: nameWithTrait({ name: enemy.name, trait: tricks?.trait }),
        fullHp: enemy.hp,
        hp: enemyHp,
        atk: enemy.atk,
        def: enemy.def,
      };
}

/** 999,999,999 as "999M", where there is no room for more. */
export function brief(value: number): string {
  if (value < 10_000) return String(value);
  return value < 1_000_000 ? `${Math.floor(value / 1000)}k` : `${Math.floor(value / 1_000_000)}M`;
}

/** "ATK 6  DEF 3  MED 1", in brief if it would take more than `columns`. */
export function statsIn({ atk, def, med }: Figures, columns: number): string {
  const stats = (show: (value: number) => string, gap: string): string =>
    [`ATK ${show(atk)}`, `DEF ${show(def)}`, ...(med === undefined ? [] : [`MED ${show(med)}`])].join(gap);
  const inFull = stats(grouped, '  ');
  return inFull.length <= columns ? inFull : stats(brief, ' ');
}
