import type { GameRecord, GameTypes } from '../storage/formats/games';
import { randomHex } from '../storage/random';
import { formatsOf, type Formats } from '../storage/store';
import { InputError } from '../text/errors';
import { CODE_SEED_BYTES, dayOfSeed, makeCode, parseCode } from './codes';
import type { GameDefinition } from './definition';
import type { NewGame } from './new-game';
import { jobFor, type Workers } from './workers/service';

/** A game with a chosen seed gets no challenge code, because a code has room only for a short, drawn seed. */
function originOf({ origin, codePrefix }: NewGame, chosen?: string): NonNullable<NewGame['origin']> {
  if (origin) return origin;
  if (chosen !== undefined || !codePrefix) return { seed: chosen ?? randomHex(8) };
  const seed = randomHex(CODE_SEED_BYTES);
  return { seed, code: makeCode(codePrefix, seed) };
}

/** The games that an arcade has, with every version of their rules. */
export class GameList {
  readonly formats: Formats;
  /** `all`, and then their variants. */
  readonly playable: readonly GameDefinition[];
  private readonly versions: readonly GameDefinition[];

  /** `all` has each game's latest rules, in the order of the menus. */
  constructor(readonly all: readonly GameDefinition[]) {
    this.playable = [...all, ...all.flatMap((game) => game.variants ?? [])];
    this.versions = this.playable.flatMap((game) => [...(game.olderRules ?? []), game]);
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

  /** The rules that deal a game's daily of that day. */
  dailyOn(game: string, day: string): GameDefinition {
    const found = this.versions.findLast(
      ({ name, daily }) => name === game && daily && (daily.since ?? '') <= day,
    );
    if (!found) throw new RangeError(`${game} has no daily game on ${day}`);
    return found;
  }

  /** A new game is played by the latest rules, unless it names others. */
  newRecord<T extends GameTypes>(
    newGame: NewGame<T>,
    owners: readonly string[],
    chosenSeed?: string,
    dealt?: unknown,
  ): GameRecord<T> {
    const { name, rules } = this.definitionOf(newGame);
    const { seed, code } = originOf(newGame, chosenSeed);
    return { game: name, id: randomHex(8), rules, seed, code, owners, setup: newGame.setup(seed, dealt) };
  }

  /** Like `newRecord`, but a worker makes a slow setup. A `popular` setup is made once for everyone. */
  async deal<T extends GameTypes>(
    workers: Pick<Workers, 'solve'>,
    newGame: NewGame<T>,
    owners: readonly string[],
    seed?: string,
    popular = false,
  ): Promise<GameRecord<T>> {
    if (!newGame.job) return this.newRecord(newGame, owners, seed);
    const origin = originOf(newGame, seed);
    const dealt = await workers.solve(jobFor(this.definitionOf(newGame), newGame.job(origin.seed)), popular);
    return this.newRecord({ ...newGame, origin }, owners, undefined, dealt);
  }

  /**
   * The game that a challenge code names, under the rules that first gave such codes. A daily game has a `day`,
   * even where later rules deal another game for that day.
   */
  gameOfCode(typed: string, player: string): NewGame & { day?: string } {
    const { code, prefix, seed } = parseCode(typed);
    const day = dayOfSeed(seed);
    for (const { codes, daily, rules } of this.versions) {
      const named = { rules, unranked: 'code' };
      const found = codes?.(player).find(({ codePrefix }) => codePrefix === prefix);
      if (found) return { ...found, ...named, origin: { seed, code } };
      if (day && daily?.publicSeed && daily.codePrefix === prefix && (daily.since ?? '') <= day)
        return {
          ...daily.newGame(player, day),
          ...named,
          day,
          origin: { seed: daily.publicSeed(day), code },
        };
    }
    const retired = this.versions.map((game) => game.retiredCode?.(prefix)).find(Boolean);
    if (retired) throw new InputError(`The code ${code} ${retired}.`);
    throw new InputError(`This arcade has no game for the code ${code}. It may be from a newer version.`);
  }
}
