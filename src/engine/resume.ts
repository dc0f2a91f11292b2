// Continuing a saved game.
import type { GameRecord, Progress } from '../storage/formats/games';
import { playerWithId } from '../storage/visitors';
import { UserError } from '../text/errors';
import type { Front } from './front';
import { matchFor, present, sitDown } from './launch';
import type { Match, Seat } from './match/match';
import { isDuel } from './match/policy';
import { refuseIfUnsaved } from './saving/unsaved';
import type { Session } from './session';
import { withTodaysNames } from './todays-names';

/** Another terminal may change a save between our reading and our claiming it. The save is then read again. */
const CLAIM_TRIES = 5;

/** Each player of a duel has a save, and a crash can leave one save behind the other. */
async function furthestProgress(
  { store }: Session,
  record: GameRecord,
  own?: Progress,
): Promise<Progress | undefined> {
  let furthest = own;
  for (const owner of isDuel(record) ? record.owners : []) {
    if (owner === store.player.id) continue;
    const other = await store.of(playerWithId(owner)).saves.latestProgress(record.id);
    if (other && other.step > (furthest?.step ?? -1)) furthest = other;
  }
  return furthest;
}

async function savedMatch(front: Front, id: string): Promise<Match> {
  const { store, arcade } = front.session;
  await refuseIfUnsaved(arcade, id);
  // The progress is read first. Otherwise a game that is finished meanwhile would seem to have lost only its progress.
  const progress = await store.saves.latestProgress(id);
  const record = await store.saves.record(id).read();
  if (!record || (progress && progress.game !== record.game)) {
    await store.saves.remove(id, arcade.clock.now());
    throw new UserError('That game cannot be continued: its save is gone.');
  }
  const latest = await furthestProgress(front.session, record, progress);
  return matchFor(
    front,
    {
      record: await withTodaysNames(front.session, record),
      unranked: latest ? latest.unranked : 'restarted',
      from: latest,
    },
    true,
  );
}

async function claimSave(front: Front, id: string): Promise<Seat> {
  for (let tries = 1; ; tries++) {
    const ownSeat = await sitDown(front, front.session.arcade.live.get(id) ?? (await savedMatch(front, id)));
    if (ownSeat.match.saving.is !== 'takenOver') return ownSeat;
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
