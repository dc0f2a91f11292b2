import type { RaceSeat } from '../games/race/rules';
import type { Checkpoint, GameRecord, Progress, Replay, Unranked } from '../storage/formats/games';
import { Saves } from '../storage/saves';
import { playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import { refuseSpoiler } from './daily/attempts';
import type { Front } from './front';
import { definitionOf } from '../games';
import { isDuel, Match, type Seat } from './match/match';
import { Playback } from './match/playback';
import type { PacingOptions } from './match/paced-game';
import { replayProblem } from './match/verify';
import { planAgain, recordOf, type NewGame } from './new-game';
import type { Session } from './session';

// Neither player of a two-terminal race sets the pace for the other.
const DUEL_DELAY = 0.4;

/** A terminal that plays on can move a save between our reading it and our claiming it, but not every time. */
const CLAIM_TRIES = 5;

/** Unfinished games stay for ever, so without a limit one visitor could fill the host's disk. */
export const MOST_HOSTED_SAVES = 100;

async function pacingFor({ session, fullScreen }: Front, record: GameRecord): Promise<PacingOptions> {
  const { clock, odds } = session.arcade;
  const solution = await definitionOf(record).skill?.solve(odds, record.setup);
  const duel = isDuel(record);
  const delay = duel ? DUEL_DELAY : session.delayFor(record.game);
  return {
    clock,
    odds,
    solution,
    delay,
    animated: fullScreen || duel,
    fail: (error) => session.report(error),
  };
}

/** The live match of a record, made if there is none. It waits until someone sits down. */
export async function matchFor(
  front: Front,
  record: GameRecord,
  unranked: Unranked | null,
  from?: Checkpoint,
): Promise<Match> {
  const { arcade } = front.session;
  const pacing = await pacingFor(front, record);
  const live = arcade.live.get(record.id);
  if (live) return live;
  const scored = (): void => arcade.bus.emit('scores');
  const match = new Match(record, { ...pacing, from, unranked, hosted: arcade.hosted, scored });
  arcade.live.set(record.id, match);
  match.bus.on('closed', () => arcade.live.delete(record.id));
  return match;
}

function seatOf({ player }: Session, record: GameRecord): RaceSeat {
  return record.owners[1] === player.id ? 1 : 0;
}

/** Seats the visitor and saves the game, which is held still until it is shown. */
export async function sitDown({ session }: Front, match: Match): Promise<Seat> {
  if (session.ownSeat?.match !== match) void session.leaveMatch();
  const saving = Symbol('first save');
  match.hold(saving, true);
  const ownSeat = match.sit(seatOf(session, match.record), session.store);
  session.sitAt(ownSeat);
  await match.save();
  match.hold(saving, false);
  return ownSeat;
}

export function present(front: Front, ownSeat: Seat, auto = front.session.launch.auto): void {
  const { match, index: seat } = ownSeat;
  if (!match.seats(ownSeat)) throw new UserError('That game is being played in another terminal.');
  front.play(ownSeat);
  if (auto && !match.isAutomatic(seat)) match.bus.emit('command', { type: 'auto', seat });
  match.start();
}

export async function joinMatch(front: Front, match: Match): Promise<void> {
  present(front, await sitDown(front, match));
}

export async function startGame(front: Front, plan: NewGame): Promise<void> {
  const { player, launch, arcade, store } = front.session;
  if (arcade.hosted && (await store.saves.ids()).length >= MOST_HOSTED_SAVES) {
    throw new UserError(
      `You have ${MOST_HOSTED_SAVES} unfinished games here. Finish or discard one under Continue.`,
    );
  }
  let unranked: Unranked | null = plan.ownBoard ? 'board' : null;
  if (launch.seed !== undefined) unranked ??= 'seed';
  if (launch.auto && definitionOf(plan).skill) unranked ??= 'auto';
  await joinMatch(front, await matchFor(front, recordOf(plan, [player.id], launch.seed), unranked));
}

export async function rematch(front: Front, { record, unranked, duel }: Match): Promise<void> {
  if (duel && front.session.hosting) await front.session.hosting.rematch(front, record);
  else await startGame(front, planAgain(record, unranked === 'board'));
}

/** Both players of a duel have a save of it, and a crash can leave one of the two behind. */
async function rivalProgress({ store, player }: Session, record: GameRecord): Promise<Progress | undefined> {
  const rival = record.owners.find((owner) => owner !== player.id);
  if (!isDuel(record) || !rival) return undefined;
  return new Saves(store.access, playerWithId(rival)).latestProgress(record.id);
}

function furthest(own: Progress | undefined, other: Progress | undefined): Progress | undefined {
  return other && other.step > (own?.step ?? -1) ? other : own;
}

async function savedMatch(front: Front, id: string): Promise<Match> {
  const { store, arcade } = front.session;
  const record = await store.saves.record(id).read();
  const progress = await store.saves.latestProgress(id);
  if (!record || (progress && progress.game !== record.game)) {
    await store.saves.remove(id, arcade.clock.now());
    throw new UserError('That game cannot be continued: its save is gone.');
  }
  const latest = furthest(progress, await rivalProgress(front.session, record));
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
  // `--auto` must not spend a ranked quest that was begun by hand.
  present(front, ownSeat, front.session.launch.auto === true && (!definition.skill || unranked !== null));
}

/** Plays a replay from the start, or shows it paused at a step. */
export async function watchReplay(front: Front, replay: Replay, step?: number): Promise<void> {
  await refuseSpoiler(front.session, replay);
  const problem = definitionOf(replay).skill && replayProblem(replay);
  if (problem) throw new UserError(`This replay cannot be played: ${problem}.`);
  const playback = new Playback(replay, {
    ...(await pacingFor(front, replay)),
    delay: front.session.delayFor(replay.game),
    animated: front.fullScreen,
  });
  front.watch(playback);
  front.session.bus.emit('watch', playback);
  if (step !== undefined) playback.bus.emit('command', { type: 'seek', step });
  playback.start();
}

export async function watchStoredReplay(front: Front, name: string): Promise<void> {
  const replay = await front.session.store.replays.document(name).read();
  if (!replay) throw new UserError('That replay is no longer there.');
  await watchReplay(front, replay);
}

/** `allowed` is asked at the last moment, and throws if the match may not be watched. */
export async function spectate(front: Front, match: Match, allowed?: () => void): Promise<void> {
  await refuseSpoiler(front.session, match.record);
  allowed?.();
  if (match.closed) throw new UserError('That game has just ended.');
  front.watch(match);
  front.session.bus.emit('watch', match);
}
