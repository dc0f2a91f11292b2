import type { Replay } from '../../storage/formats/games';
import type { HistoryEntry } from '../../storage/history';
import type { Store } from '../../storage/store';
import { isKeyPlayer, playerWithId } from '../../storage/visitors';
import { causeOf } from '../../text/errors';
import type { Clock } from '../clock';
import { dayOf, solutionOf, type Score } from '../definition';
import type { GameList } from '../game-list';
import { replayProblem } from '../match/verify';
import type { Workers } from '../workers/service';
import { entriesWithTodaysNames, mentions } from './names';

function figuresOf(score: Score | string): HistoryEntry['figures'] {
  const fields = typeof score === 'string' ? [] : Object.entries<unknown>(score.entry);
  return Object.fromEntries(
    fields.flatMap(([field, value]) => (typeof value === 'number' ? [[field, value]] : [])),
  );
}

/** Turns finished games into the entries of their players' histories. A guest has no history. */
export class HistoryKeeper {
  constructor(private readonly arcade: { games: GameList; workers: Workers; clock: Clock }) {}

  /** For a game that has just ended. A second call changes nothing. */
  async add(store: Store, replay: Replay, review: unknown): Promise<void> {
    if (!store.player.guest) await store.history.add(this.entriesOf(store, replay, review));
  }

  /** For a replay that is about to be removed, and may be older than the history. */
  async keep(store: Store, replay: Replay): Promise<void> {
    if (store.player.guest || (await store.history.find(replay.id))) return;
    await store.history.add(await this.entriesOfStored(store, replay));
  }

  /** A player's games, newest first, under today's names. */
  async read(store: Store): Promise<HistoryEntry[]> {
    return entriesWithTodaysNames(store, await this.readStored(store));
  }

  /** The first call imports the player's replays that are older than the history. */
  private async readStored(store: Store): Promise<HistoryEntry[]> {
    const { history, replays, player, access } = store;
    if (player.guest) return [];
    const known = await history.all();
    if (await history.imported.readOrReport()) return known;
    const ids = new Set(known.map(({ id }) => id));
    const found: HistoryEntry[] = [];
    let complete = true;
    for (const { name } of (await replays.own()).filter(({ id }) => !ids.has(id))) {
      const replay = await replays.document(name).readOrReport();
      if (replay) found.push(...(await this.entriesOfStored(store, replay)));
      else complete = false;
    }
    // Someone who has not played yet leaves no file behind.
    if (known.length + found.length === 0) return [];
    try {
      await history.add(found.toReversed());
      const date = new Date(this.arcade.clock.now()).toISOString();
      if (complete) await history.imported.update(() => ({ date }));
    } catch (error) {
      access.notify(`Cannot save your record: ${causeOf(error)}.`);
    }
    return [...known, ...found].sort((a, b) => Date.parse(b.date) - Date.parse(a.date));
  }

  /** One game, which may be older than the history. Nothing is written. */
  async find(store: Store, id: string): Promise<HistoryEntry | undefined> {
    const known = await store.history.find(id);
    const file = known ? undefined : await store.replays.find(id);
    const replay = file && (await store.replays.document(file.name).readOrReport());
    return replay ? (await this.entriesOfStored(store, replay))[0] : known;
  }

  /** No entry for a replay with impossible choices, which cannot be reviewed. */
  private async entriesOfStored(store: Store, replay: Replay): Promise<HistoryEntry[]> {
    const definition = this.arcade.games.definitionOf(replay);
    if (definition.solver && replayProblem(definition, replay)) return [];
    const solution = await solutionOf(this.arcade.workers, definition, replay);
    return this.entriesOf(store, replay, definition.solver?.review?.(solution, replay.seed, replay.choices));
  }

  /** One entry, or none for a game that ended without a result. */
  private entriesOf({ player }: Store, replay: Replay, review: unknown): HistoryEntry[] {
    const { id, game, code, setup, result, unranked, finishedAt, owners } = replay;
    const definition = this.arcade.games.definitionOf(replay);
    const seat = Math.max(0, owners.indexOf(player.id));
    if (definition.hasResult?.(result) === false) return [];
    const day = dayOf(definition, replay) ?? undefined;
    const seats = definition.seats(setup);
    const standing = definition.standing(setup, result);
    const figures = definition.history?.result(setup, result, review, seat) ?? {};
    // A guest has no record to lead back to, and so is noted only where this entry has the guest's name.
    const isNoted = (owner: string, name: string): boolean =>
      isKeyPlayer(owner) || (playerWithId(owner).guest && mentions({ standing, result: figures }, name));
    const others = owners.flatMap((owner, at) =>
      at !== seat && seats[at] && isNoted(owner, seats[at].name) ? [[owner, seats[at].name] as const] : [],
    );
    return [
      {
        id,
        game,
        date: finishedAt,
        name: seats[seat]?.name ?? player.id.slice(0, 50),
        unranked,
        title: definition.title(setup),
        standing,
        day,
        code,
        result: figures,
        others: others.length > 0 ? Object.fromEntries(others) : undefined,
        figures: day ? figuresOf(definition.ranking.score(setup, result, review, replay.times)) : undefined,
      },
    ];
  }
}
