// Starting a game: from a deal to a match with its players seated.
import type { Checkpoint, GameRecord, Replay, Unranked } from '../storage/formats/games';
import { playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import type { Cancel } from './clock';
import { isAttemptId, refuseSpoiler } from './daily/attempts';
import { solutionOf } from './definition';
import type { Front } from './front';
import { Match, type Seat } from './match/match';
import type { PacingOptions } from './match/paced-game';
import { DUEL, isDuel, SOLO } from './match/policy';
import { GameRunner } from './match/runner';
import { TRIAL, type NewGame } from './new-game';
import { PlayerSaves } from './saving/player-saves';
import { isFailing, storedSave } from './saving/state';
import type { Session } from './session';
import { refuseIfTooManyUnsaved } from './saving/unsaved';

// Neither player's settings may set the pace of a duel.
const DUEL_PACE = { delay: 0.4, animated: true };

/** Unfinished games stay for ever, so without a limit one visitor could fill the host's disk. */
export const MOST_HOSTED_SAVES = 100;

export function pacingFor({ session, can }: Front, record: GameRecord): PacingOptions {
  const { clock, workers, games } = session.arcade;
  const definition = games.definitionOf(record);
  return {
    definition,
    clock,
    workers,
    delay: session.delayFor(definition),
    animated: can.redraw,
    fail: (error) => session.report(error),
  };
}

/** A screen shows the game at once, and its figures when they come. A printed line cannot be filled in later. */
async function solutionFor(
  { session: { arcade }, can }: Front,
  { record, from }: Omit<Start, 'unranked'>,
): Promise<{ solution: unknown } | { solving: Promise<unknown> }> {
  const definition = arcade.games.definitionOf(record);
  const solving = solutionOf(arcade.workers, definition, record, from?.position);
  if (!can.redraw || !definition.solver?.job) return { solution: await solving };
  // Nobody awaits this promise if the match turns out to be live already.
  solving.catch(() => undefined);
  return { solving };
}

/** A game that is dealt and has no match yet. */
export interface Start {
  readonly record: GameRecord;
  readonly unranked: Unranked | null;
  /** For a game that does not begin at its first step. */
  readonly from?: Checkpoint;
}

function seatOf({ player }: Session, { owners }: GameRecord): number {
  return Math.max(0, owners.indexOf(player.id));
}

/** The live match of a game, made if there is none. `continued` means that `from` is what the save holds. */
export async function matchFor(
  front: Front,
  { record, unranked, from }: Start,
  continued: boolean,
): Promise<Match> {
  const { session } = front;
  const { arcade, store } = session;
  const pacing = { ...pacingFor(front, record), ...(await solutionFor(front, { record, from })) };
  const live = arcade.live.get(record.id);
  if (live) return live;
  const stores = record.owners.map((id, seat) =>
    seat === seatOf(session, record) ? store : store.of(playerWithId(id)),
  );
  const saved = continued ? from && { step: from.step, unranked } : undefined;
  const match = new Match(record, {
    from,
    unranked,
    policy: isDuel(record) ? DUEL : SOLO,
    store: (made) => new PlayerSaves(arcade, made, stores, saved),
    ...pacing,
    ...(isDuel(record) && DUEL_PACE),
  });
  arcade.live.set(record.id, match);
  match.bus.listen('closed', () => arcade.live.delete(record.id));
  return match;
}

/** Seats the player and saves the game. The game's clock stands still meanwhile. */
export async function sitDown({ session, can }: Front, match: Match): Promise<Seat> {
  if (!can.redraw && match.solving) await match.solving;
  if (session.ownSeat?.match !== match) void session.leaveMatch();
  const firstSave = Symbol('first save');
  match.hold(firstSave, true);
  const ownSeat = session.sit(match, seatOf(session, match.record));
  await match.save();
  const { saving } = match;
  // A game that starts while the disk fails is unranked, because a ranked game must store each choice before it goes on.
  if (isFailing(saving) && !storedSave(saving) && !match.unranked && !isAttemptId(match.record.id)) {
    match.unranked = 'outage';
    await match.save();
  }
  match.hold(firstSave, false);
  return ownSeat;
}

/** Shows a seated player their game, and starts the game's clock. */
export function present(front: Front, ownSeat: Seat, auto = front.session.launch.auto): void {
  const { match, index: seat } = ownSeat;
  if (match.closed && match.solving) throw new UserError('That game cannot be played just now.');
  if (!match.hasSeated(ownSeat)) throw new UserError('That game is being played in another terminal.');
  front.play(ownSeat);
  if (auto && !match.isAutomatic(seat)) match.bus.emit('command', { type: 'auto', seat });
  match.start();
}

/** Seats a player in a match that is live already. */
export async function joinMatch(front: Front, match: Match): Promise<void> {
  present(front, await sitDown(front, match));
}

/** The first player is told by the error, and any others by a notice. */
async function refuseTooManySaves(fronts: Players): Promise<void> {
  const [{ session: first }] = fronts;
  for (const { session: full } of first.arcade.hosted ? fronts : []) {
    if ((await full.store.saves.ids()).length < MOST_HOSTED_SAVES) continue;
    const refusal = (reader: Session): string =>
      reader === full
        ? `You have ${MOST_HOSTED_SAVES} unfinished games here. Finish or discard one under Continue.`
        : `${full.name} has too many unfinished games to begin another.`;
    for (const { session } of fronts.slice(1)) session.notify(refusal(session));
    throw new UserError(refusal(first));
  }
  refuseIfTooManyUnsaved(first.arcade);
}

/** A terminal for each owner of a game. */
type Players = readonly [Front, ...Front[]];

/** Every new game comes through here: it checks what may begin, makes the match, and seats and saves each player. */
export async function seatPlayers(fronts: Players, start: Start): Promise<[Seat, ...Seat[]]> {
  await refuseTooManySaves(fronts);
  const [first, ...others] = fronts;
  const { record } = start;
  // Any other way into a daily game must not help with the attempt that counts.
  if (!isAttemptId(record.id))
    await refuseSpoiler(first.session, first.session.arcade.games.definitionOf(record), record);
  const match = await matchFor(first, start, false);
  // All sit down at once, or the computer would play for an empty seat.
  return Promise.all([sitDown(first, match), ...others.map((front) => sitDown(front, match))]);
}

/** Seats the players of a new game and shows it to them. `auto` outranks `--auto`. */
export async function beginGame(fronts: Players, start: Start, auto?: boolean): Promise<void> {
  const seats = await seatPlayers(fronts, start);
  if (fronts.length === 1) return present(fronts[0], seats[0], auto);
  fronts.forEach((front, index) => {
    const seat = seats[index];
    // One terminal's failure must not keep the game from the others.
    try {
      if (seat?.match.hasSeated(seat)) present(front, seat, auto);
    } catch (error) {
      front.session.report(error);
    }
  });
}

/** A deal goes on when its player backs out. Their next deal waits for it, so that nobody can fill the workers' queue. */
const abandonedDeals = new WeakMap<Session, Promise<unknown>>();

/** Deals a new game and begins it, for one terminal or for each player of a duel. */
export async function startGame(front: Front, newGame: NewGame, ...opponents: Front[]): Promise<void> {
  const { launch, arcade } = front.session;
  const fronts = [front, ...opponents] as const;
  let unranked = newGame.unranked ?? null;
  if (launch.seed !== undefined) unranked ??= 'seed';
  if (launch.auto && arcade.games.definitionOf(newGame).autoChoice) unranked ??= 'auto';
  const owners = fronts.map(({ session }) => session.player.id);
  let stopWaiting: Cancel | undefined;
  const backedOut = new Promise<void>((resolve) => {
    stopWaiting = front.showDealing?.(newGame, () => resolve());
  });
  const unlessBackedOut = <T>(work: Promise<T>): Promise<T | void> => Promise.race([work, backedOut]);
  try {
    const earlier = abandonedDeals.get(front.session);
    if (earlier && !(await unlessBackedOut(earlier))) return;
    const dealing = arcade.games.deal(arcade.workers, newGame, owners, launch.seed);
    const record = await unlessBackedOut(dealing);
    if (record) await beginGame(fronts, { record, unranked });
    else abandonedDeals.set(front.session, Promise.allSettled([dealing]));
  } finally {
    stopWaiting?.();
  }
}

/** Starts an unranked game that has gone as the replay went for `step` steps, and has the same dice to come. */
export async function playOn(
  front: Front,
  replay: Replay,
  step: number,
  setup = replay.setup,
): Promise<void> {
  const { player, arcade } = front.session;
  const { game, rules, seed } = replay;
  const record = arcade.games.newRecord({ game, rules, setup: () => setup }, [player.id], seed);
  const runner = new GameRunner(arcade.games.definitionOf(record), record);
  while (runner.steps < step) runner.stepQuietly(runner.recorded(replay));
  // A chosen board stays the reason, because another game is then played on that board.
  const unranked = replay.unranked === 'board' ? 'board' : 'position';
  await beginGame([front], { record, unranked, from: runner.checkpoint() }, false);
}

export async function rematch(front: Front, { record, unranked }: Match): Promise<void> {
  const { hosting, arcade, room } = front.session;
  if (room) return room.tryAgain();
  if (isDuel(record) && hosting) return hosting.rematch(record);
  const again = arcade.games.definitionOf(record).again(record.setup, unranked);
  await startGame(front, unranked === TRIAL ? { ...again, unranked } : again);
}
