// Where the main menu's cursor comes back to.
import type { Session } from '../engine/session';
import { capitalised } from '../text/format';

const arrived = new WeakSet<Session>();

/** Whether something has been chosen from the main menu in this session. */
export function hasArrived(session: Session): boolean {
  return arrived.has(session);
}

export function rememberChoice(session: Session, lastChosen: string): void {
  arrived.add(session);
  if (session.settings.lastChosen !== lastChosen) session.remember({ lastChosen });
}

/** A variant has no line of its own, so it stands under the game whose menu starts it. */
export function rememberGame(session: Session, game: string): void {
  const owner = session.arcade.games.all.find(({ variants }) => variants?.some(({ name }) => name === game));
  rememberChoice(session, capitalised(owner?.name ?? game));
}
