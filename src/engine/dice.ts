import type Chance from 'chance';

export interface Dice {
  /** A whole number from 1 to `sides`, each equally likely. */
  roll(sides: number): number;
}

/** A separate stream for each use of dice, so that an extra roll in one stream does not shift the others. */
export interface DiceBox {
  readonly moves: Dice;
  readonly carries: Dice;
  readonly fights: Dice;
}

/** How far each stream has been read. With the seed, this is the generator's whole state. */
export type Draws = Record<keyof DiceBox, number>;

interface Twister {
  init_by_array(seed: number[], length: number): void;
  random(): number;
}

// The generator is seeded afresh for each block, so resuming never replays more draws than a block holds.
const DRAWS_PER_BLOCK = 0x10000;

export class SeededDice implements Dice {
  private twister: Twister | undefined;
  private leftInBlock = 0;

  constructor(
    private readonly seed: string,
    private readonly stream: string,
    public draws = 0,
  ) {}

  roll(sides: number): number {
    const twister = this.leftInBlock > 0 && this.twister ? this.twister : this.openBlock();
    this.leftInBlock--;
    this.draws++;
    return 1 + Math.floor(twister.random() * sides);
  }

  private openBlock(): Twister {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- chance's lists of names would delay the first frame
    const chance = require('chance') as typeof Chance;
    // chance's constructor folds any seed into 32 bits; its Mersenne Twister can be seeded with the whole text.
    const twister = (chance.prototype as Chance.Chance).mersenne_twister(0) as Twister;
    const text = `${this.stream}:${Math.floor(this.draws / DRAWS_PER_BLOCK)}:${this.seed}`;
    const words = [text.length, ...text.split('').map((unit) => unit.charCodeAt(0))];
    twister.init_by_array(words, words.length);
    const used = this.draws % DRAWS_PER_BLOCK;
    for (let skipped = 0; skipped < used; skipped++) twister.random();
    this.leftInBlock = DRAWS_PER_BLOCK - used;
    return (this.twister = twister);
  }
}

export class SeededDiceBox implements DiceBox {
  readonly moves: SeededDice;
  readonly carries: SeededDice;
  readonly fights: SeededDice;

  constructor(seed: string, draws?: Draws) {
    this.moves = new SeededDice(seed, 'moves', draws?.moves);
    this.carries = new SeededDice(seed, 'carries', draws?.carries);
    this.fights = new SeededDice(seed, 'fights', draws?.fights);
  }

  get draws(): Draws {
    return { moves: this.moves.draws, carries: this.carries.draws, fights: this.fights.draws };
  }
}
