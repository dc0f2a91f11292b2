import type { Checkpoint, GameRecord, Progress, Replay, Unranked } from '../storage/formats/games';
import { playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import { refuseSpoiler } from './daily/attempts';
import { solutionOf } from './definition';
import type { Front } from './front';
import { isMultiTerminal, Match, type Seat } from './match/match';
import type { PacingOptions } from './match/paced-game';
import { Playback } from './match/playback';
import { GameRunner } from './match/runner';
import { replayProblem } from './match/verify';
import { TRIAL, type NewGame } from './new-game';
import type { Session } from './session';
import { withTodaysNames } from './todays-names';
import { refuseIfUnsaved, refuseIfTooManyUnsaved } from './unsaved';

// No player of a game at several terminals sets the pace for the others.
const MULTI_TERMINAL_DELAY = 0.4;

/** Another terminal may change a save after we read it and before we claim it. We then read it again. */
const CLAIM_TRIES = 5;

/** Unfinished games stay for ever, so without a limit one visitor could fill the host's disk. */
export const MOST_HOSTED_SAVES = 100;

function pacingFor({ session, can }: Front, record: GameRecord): PacingOptions {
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
  record: GameRecord,
): Promise<{ solution: unknown } | { solving: Promise<unknown> }> {
  const definition = arcade.games.definitionOf(record);
  const solving = solutionOf(arcade.workers, definition, record);
  if (!can.redraw || !definition.solver?.job) return { solution: await solving };
  // If the match turns out to be live already, nobody else waits for this.
  solving.catch(() => undefined);
  return { solving };
}

/** The live match of a record, made if there is none. It waits until someone sits down. */
export async function matchFor(
  front: Front,
  record: GameRecord,
  unranked: Unranked | null,
  from?: Checkpoint,
): Promise<Match> {
  const { arcade } = front.session;
  const pacing = { ...pacingFor(front, record), ...(await solutionFor(front, record)) };
  const pace = isMultiTerminal(record) && { delay: MULTI_TERMINAL_DELAY, animated: true };
  const live = arcade.live.get(record.id);
  if (live) return live;
  const scored = (): void => void arcade.bus.emit('scores');
  const { hosted, backlog, historyKeeper } = arcade;
  const match = new Match(record, {
    from,
    unranked,
    hosted,
    backlog,
    historyKeeper,
    scored,
    ...pacing,
    ...pace,
  });
  arcade.live.set(record.id, match);
  match.bus.listen('closed', () => arcade.live.delete(record.id));
  return match;
}

/** Seats the player and saves the game, which does not move meanwhile. */
export async function sitDown({ session, can }: Front, match: Match): Promise<Seat> {
  if (!can.redraw && match.solving) await match.solving;
  if (session.ownSeat?.match !== match) void session.leaveMatch();
  const saving = Symbol('first save');
  match.hold(saving, true);
  const ownSeat = match.sit(Math.max(0, match.record.owners.indexOf(session.player.id)), session.store);
  session.sitAt(ownSeat);
  await match.save();
  match.hold(saving, false);
  return ownSeat;
}

export function present(front: Front, ownSeat: Seat, auto = front.session.launch.auto): void {
  const { match, index: seat } = ownSeat;
  if (match.closed && match.solving) throw new UserError('That game cannot be played just now.');
  if (!match.hasSeated(ownSeat)) throw new UserError('That game is being played in another terminal.');
  front.play(ownSeat);
  if (auto && !match.isAutomatic(seat)) match.bus.emit('command', { type: 'auto', seat });
  match.start();
}

export async function joinMatch(front: Front, match: Match): Promise<void> {
  present(front, await sitDown(front, match));
}

async function refuseTooManySaves({ arcade, store }: Session): Promise<void> {
  if (arcade.hosted && (await store.saves.ids()).length >= MOST_HOSTED_SAVES) {
    throw new UserError(
      `You have ${MOST_HOSTED_SAVES} unfinished games here. Finish or discard one under Continue.`,
    );
  }
  refuseIfTooManyUnsaved(arcade);
}

export async function startGame(front: Front, newGame: NewGame): Promise<void> {
  const { player, launch, arcade } = front.session;
  await refuseTooManySaves(front.session);
  let unranked = newGame.unranked ?? null;
  if (launch.seed !== undefined) unranked ??= 'seed';
  if (launch.auto && arcade.games.definitionOf(newGame).autoChoice) unranked ??= 'auto';
  const record = await arcade.games.deal(arcade.workers, newGame, [player.id], launch.seed);
  await joinMatch(front, await matchFor(front, record, unranked));
}

/** Starts an unranked game that has gone as the replay went for `step` steps, and has the same dice to come. */
export async function playOn(
  front: Front,
  replay: Replay,
  step: number,
  setup = replay.setup,
): Promise<void> {
  const { player, arcade } = front.session;
  await refuseTooManySaves(front.session);
  const fresh = arcade.games.newRecord({ game: replay.game, setup: () => setup }, [player.id], replay.seed);
  const record = { ...fresh, rules: replay.rules };
  const runner = new GameRunner(arcade.games.definitionOf(record), record);
  while (runner.steps < step) runner.stepQuietly(runner.recorded(replay));
  // A chosen board stays the reason, because another game is then played on that board.
  const unranked = replay.unranked === 'board' ? 'board' : 'position';
  present(front, await sitDown(front, await matchFor(front, record, unranked, runner.checkpoint())), false);
}

export async function rematch(front: Front, { record, unranked, multiTerminal }: Match): Promise<void> {
  const { hosting, arcade } = front.session;
  if (multiTerminal && hosting) return hosting.rematch(record);
  const again = arcade.games.definitionOf(record).again(record.setup, unranked);
  await startGame(front, unranked === TRIAL ? { ...again, unranked } : again);
}

/** At several terminals each player has a save of the game, and a crash can leave some of them behind. */
async function furthestProgress(
  { store }: Session,
  record: GameRecord,
  own?: Progress,
): Promise<Progress | undefined> {
  let furthest = own;
  for (const owner of isMultiTerminal(record) ? record.owners : []) {
    if (owner === store.player.id) continue;
    const other = await store.of(playerWithId(owner)).saves.latestProgress(record.id);
    if (other && other.step > (furthest?.step ?? -1)) furthest = other;
  }
  return furthest;
}

async function savedMatch(front: Front, id: string): Promise<Match> {
  const { store, arcade } = front.session;
  await refuseIfUnsaved(arcade, id);
  const record = await store.saves.record(id).read();
  const progress = await store.saves.latestProgress(id);
  if (!record || (progress && progress.game !== record.game)) {
    await store.saves.remove(id, arcade.clock.now());
    throw new UserError('That game cannot be continued: its save is gone.');
  }
  const latest = await furthestProgress(front.session, record, progress);
  return matchFor(front, record, latest ? latest.unranked : 'restarted', latest);
}

async function claimSave(front: Front, id: string): Promise<Seat> {
  for (let tries = 1; ; tries++) {
    const ownSeat = await sitDown(front, front.session.arcade.live.get(id) ?? (await savedMatch(front, id)));
    if (!ownSeat.match.takenOver) return ownSeat;
    await front.session.leaveMatch();
    if (tries === CLAIM_TRIES) return ownSeat;
  }
}

export async function resumeGame(front: Front, id: string): Promise<void> {
  const ownSeat = await claimSave(front, id);
  const { definition, unranked } = ownSeat.match;
  // `--auto` must not spend a ranked game of choices that was begun by hand.
  const mayBeAutomatic = !definition.autoChoice || unranked !== null;
  present(front, ownSeat, front.session.launch.auto === true && mayBeAutomatic);
}

/** Plays a replay from the start, or shows it paused at a step. */
export async function watchReplay(front: Front, replay: Replay, step?: number): Promise<void> {
  const definition = front.session.arcade.games.definitionOf(replay);
  await refuseSpoiler(front.session, definition, replay);
  // Impossible choices would stop the playback midway.
  const problem = definition.autoChoice && replayProblem(definition, replay);
  if (problem) throw new UserError(`This replay cannot be played: ${problem}.`);
  await playBack(front, replay, step);
}

/** A game of this process, which needs no checking and may have been stopped before its end. */
export function watchAsPlayed(front: Front, replay: Replay): Promise<void> {
  return playBack(front, replay, undefined, replay.steps);
}

async function playBack(front: Front, replay: Replay, step?: number, lastStep?: number): Promise<void> {
  const { games, workers } = front.session.arcade;
  const solution = await solutionOf(workers, games.definitionOf(replay), replay);
  const playback = new Playback(replay, { ...pacingFor(front, replay), solution }, lastStep);
  front.watch(playback);
  front.session.bus.emit('watch', playback);
  if (step !== undefined) playback.bus.emit('command', { type: 'seek', step });
  playback.start();
}

export async function watchStoredReplay(front: Front, name: string): Promise<void> {
  const replay = await front.session.store.replays.document(name).read();
  if (!replay) throw new UserError('That replay is no longer there.');
  await watchReplay(front, await withTodaysNames(front.session, replay));
}

/** `allowed` is asked at the last moment, and throws if the match may not be watched. */
export async function spectate(front: Front, match: Match, allowed?: () => void): Promise<void> {
  await refuseSpoiler(front.session, match.definition, match.record);
  allowed?.();
  if (match.closed) throw new UserError('That game has just ended.');
  front.watch(match);
  front.session.bus.emit('watch', match);
}
