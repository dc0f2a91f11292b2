// Watching a replay, or other people's match.
import type { Replay } from '../storage/formats/games';
import { UserError } from '../text/errors';
import { refuseSpoiler } from './daily/attempts';
import { solutionOf } from './definition';
import type { Front } from './front';
import { pacingFor } from './launch';
import type { Match } from './match/match';
import { Playback } from './match/playback';
import { replayProblem } from './match/verify';
import { withTodaysNames } from './todays-names';

/** Plays a replay from the start, or shows it paused at a step. */
export async function watchReplay(front: Front, replay: Replay, step?: number): Promise<void> {
  const definition = front.session.arcade.games.definitionOf(replay);
  await refuseSpoiler(front.session, definition, replay);
  // Impossible choices would stop the playback midway.
  const problem = definition.autoChoice && replayProblem(definition, replay);
  if (problem) throw new UserError(`This replay cannot be played: ${problem}.`);
  const solution = await solutionOf(front.session.arcade.workers, definition, replay);
  const playback = new Playback(replay, { ...pacingFor(front, replay), solution });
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
