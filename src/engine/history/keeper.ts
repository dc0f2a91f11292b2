import type { Replay } from '../../storage/formats/games';
import type { HistoryEntry } from '../../storage/history';
import type { Store } from '../../storage/store';
import { isKeyPlayer } from '../../storage/visitors';
import { causeOf } from '../../text/errors';
import type { Clock } from '../clock';
import { dayOf, solutionOf, type Score } from '../definition';
import type { GameList } from '../game-list';
import { replayProblem } from '../match/verify';
import type { Workers } from '../workers/service';

function figuresOf(score: Score | string): HistoryEntry['figures'] {
  const fields = typeof score === 'string' ? [] : Object.entries<unknown>(score.entry);
  return Object.fromEntries(
    fields.flatMap(([field, value]) => (typeof value === 'number' ? [[field, value]] : [])),
  );
}

/** Turns finished games into the entries of their players' histories. A guest has none. */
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

  /** A player's games, newest first. The first call takes in their replays; later ones read only their own folder. */
  async read(store: Store): Promise<HistoryEntry[]> {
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

  /** For a replay in which a name has changed. */
  async amend(store: Store, replay: Replay): Promise<void> {
    for (const entry of await this.entriesOfStored(store, replay)) await store.history.replace(entry);
  }

  /** Nothing for a replay whose choices are impossible, as they cannot be reviewed. */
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
    const others = owners.flatMap((owner, at) =>
      at !== seat && isKeyPlayer(owner) && seats[at] ? [[owner, seats[at].name] as const] : [],
    );
    return [
      {
        id,
        game,
        date: finishedAt,
        name: seats[seat]?.name ?? player.id.slice(0, 50),
        unranked,
        title: definition.title(setup),
        standing: definition.standing(setup, result),
        day,
        code,
        result: definition.history?.result(setup, result, review, seat) ?? {},
        others: others.length > 0 ? Object.fromEntries(others) : undefined,
        figures: day ? figuresOf(definition.ranking.score(setup, result, review, replay.times)) : undefined,
      },
    ];
  }
}
