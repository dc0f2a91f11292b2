/** The largest HP, ATK, DEF or MED that a file may give. */
export const MAX_STARTING_STAT = 1_000_000;

export interface Stats {
  readonly hp: number;
  readonly atk: number;
  readonly def: number;
}

export interface Enemy extends Stats {
  readonly name: string;
}

export interface Hero extends Enemy {
  readonly med: number;
}

export interface Cast {
  readonly hero: Hero;
  /** In file order: the last is fought first. */
  readonly enemies: readonly Enemy[];
}
