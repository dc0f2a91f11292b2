// What players are told, and refused, while the backlog holds failed writes.
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Arcade } from '../arcade';
import type { Backlog } from './backlog';
import type { Front } from '../front';
import { confirm } from '../menu-items';
import type { Session } from '../session';

/** An unsaved game stays in memory. Without a limit, a long outage would exhaust the server and lose every such game. */
export const MOST_UNSAVED_GAMES = 2000;

function gamesAre(games: number): string {
  return `${count(games, 'game')} ${games === 1 ? 'is' : 'are'}`;
}

/** For the main menu. */
export function pendingNote({ arcade: { backlog }, player }: Session): string | undefined {
  const [first] = backlog.of(player.id);
  const games = backlog.games(player.id).size;
  const subject = games > 0 ? gamesAre(games) : (first?.subject ?? 'Your settings are');
  return first && `${subject} waiting to be saved: ${first.cause}.`;
}

/** What stopping the program has cost, once the backlog is closed. */
export function lossReport(backlog: Backlog): string | undefined {
  const cause = backlog.of().find(({ game }) => game)?.cause;
  return cause && `${count(backlog.games().size, 'game')} could not be saved: ${cause}.`;
}

/** The save of a game in the backlog is out of date, and must be neither continued nor discarded. */
export async function refuseIfUnsaved({ backlog }: Arcade, id: string): Promise<void> {
  const cause = await backlog.retryGame(id);
  if (cause) throw new UserError(`That game is waiting to be saved: ${cause}.`);
}

export function refuseIfTooManyUnsaved({ backlog }: Arcade): void {
  const games = backlog.games().size;
  if (games >= MOST_UNSAVED_GAMES)
    throw new UserError(`No game can begin while ${gamesAre(games)} waiting to be saved.`);
}

/** Asks first if exiting would lose a game. A server's backlog outlasts a visit, so a visitor is never asked. */
export function exitSafely(front: Front): void | Promise<void> {
  const { hosted, backlog } = front.session.arcade;
  if (hosted || backlog.games().size === 0) return front.exit();
  const text = `${pendingNote(front.session)} If you exit now, what is not saved is lost.`;
  return confirm(front, { title: 'Exit without saving?', text, no: 'wait', yes: 'exit' }, () => front.exit());
}
