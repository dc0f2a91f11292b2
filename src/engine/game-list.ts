import type { GameRecord, GameTypes } from '../storage/formats/games';
import { randomHex } from '../storage/random';
import { formatsOf, type Formats } from '../storage/store';
import type { GameDefinition } from './definition';
import type { NewGame } from './new-game';
import type { Workers } from './workers/service';

/** The games that an arcade has, with every version of their rules. */
export class GameList {
  readonly formats: Formats;
  private readonly versions: readonly GameDefinition[];

  /** `all` has the latest rules of each, in the order of the menus. */
  constructor(readonly all: readonly GameDefinition[]) {
    this.versions = all.flatMap((game) => [...(game.olderRules ?? []), game]);
    this.formats = formatsOf(this.versions);
  }

  get names(): string[] {
    return this.all.map(({ name }) => name);
  }

  /** The rules that a record names, or the latest for a new game. Storage refuses records of unknown rules. */
  definitionOf({ game, rules }: { game: string; rules?: number }): GameDefinition {
    const found = this.versions.findLast(
      (each) => each.name === game && each.rules === (rules ?? each.rules),
    );
    if (!found) throw new RangeError(`there is no game "${game}" with rules ${rules ?? 'at all'}`);
    return found;
  }

  /** A new game is played by the latest rules. */
  newRecord<T extends GameTypes>(
    newGame: NewGame<T>,
    owners: readonly string[],
    seed = randomHex(8),
    dealt?: unknown,
  ): GameRecord<T> {
    const { name, rules } = this.definitionOf(newGame);
    return { game: name, id: randomHex(8), rules, seed, owners, setup: newGame.setup(seed, dealt) };
  }

  /** Like `newRecord`, and has a slow setup made by a worker. A `popular` one is made once for everyone. */
  async deal<T extends GameTypes>(
    workers: Pick<Workers, 'solve'>,
    newGame: NewGame<T>,
    owners: readonly string[],
    seed?: string,
    popular = false,
  ): Promise<GameRecord<T>> {
    if (!newGame.job) return this.newRecord(newGame, owners, seed);
    seed ??= randomHex(8);
    const dealt = await workers.solve({ game: newGame.game, input: newGame.job(seed) }, popular);
    return this.newRecord(newGame, owners, seed, dealt);
  }
}
