import { MINUTE_MS } from '../engine/clock';
import { isAttemptId } from '../engine/daily/attempts';
import type { Front } from '../engine/front';
import { resumeGame } from '../engine/resume';
import type { Item, Menu } from '../engine/menu';
import { confirm, moment, unsupportedItem } from '../engine/menu-items';
import type { Session } from '../engine/session';
import { savedWithTodaysNames } from '../engine/todays-names';
import { refuseIfUnsaved } from '../engine/saving/unsaved';
import type { SavedGame } from '../storage/saves';
import { UserError } from '../text/errors';
import { count } from '../text/format';
import { rememberGame } from './last-chosen';

const INTERRUPTION_MS = 60 * MINUTE_MS;

function gameItem(front: Front, { id, progress, unsupported }: SavedGame): Item {
  if (unsupported) return unsupportedItem(id, 'A saved game', unsupported);
  const { store, clock, arcade } = front.session;
  const title = progress?.title ?? 'Unknown game';
  const standing = progress?.standing ?? 'Its progress cannot be read';
  const lastAttempt = isAttemptId(id) ? ' That was your attempt for the day: any other is practice.' : '';
  const question = {
    title: 'Discard this game?',
    text: `${title}: ${standing}.${lastAttempt}`,
    no: 'keep it',
    yes: 'discard it',
  };
  const discard = async (): Promise<void> => {
    if (arcade.live.has(id)) throw new UserError('That game is being played right now.');
    await refuseIfUnsaved(arcade, id);
    await store.saves.remove(id, clock.now());
  };
  return {
    key: id,
    game: progress?.game,
    label: title,
    value: progress && moment(progress.savedAt).slice(5),
    about: progress ? [`${standing}.`, `Saved ${moment(progress.savedAt)} UTC.`] : [`${standing}.`],
    async choose() {
      await resumeGame(front, id);
      if (progress) rememberGame(front.session, progress.game);
    },
    discard: () => confirm(front, question, discard),
  };
}

/** A game that was left unsaved comes back once it is saved. */
function isOffered({ arcade, player }: Session, id: string): boolean {
  return arcade.live.has(id) || !arcade.backlog.games(player.id).has(id);
}

async function offeredGames(session: Session): Promise<SavedGame[]> {
  const games: SavedGame[] = [];
  for (const game of await session.store.saves.list())
    if (isOffered(session, game.id)) games.push(await savedWithTodaysNames(session, game));
  return games;
}

function savesMenu(front: Front): Menu {
  return {
    async page() {
      const items = (await offeredGames(front.session)).map((game) => gameItem(front, game));
      return { title: 'Continue', intro: items.length > 0 ? [] : ['No game is waiting.'], items };
    },
  };
}

/** Whether the player has left a game so lately, as by a lost connection, that they have most likely come back for it. */
export async function wasInterrupted({ store, clock }: Session): Promise<boolean> {
  const [latest] = await store.saves.list();
  return clock.now() - Date.parse(latest?.progress?.savedAt ?? '') < INTERRUPTION_MS;
}

/** The main menu's way back into a game, when there is one. */
export async function continueItem(front: Front): Promise<Item | undefined> {
  const { session } = front;
  const waiting = (await session.store.saves.ids()).filter((id) => isOffered(session, id)).length;
  const open = (): Promise<void> => front.open(savesMenu(front));
  const item = { label: 'Continue', numberedZero: true };
  if (waiting > 1) return { ...item, about: [`${count(waiting, 'game')} are waiting.`], choose: open };
  const [game] = waiting > 0 ? await offeredGames(session) : [];
  if (!game) return undefined;
  const { label, about = [], choose, discard } = gameItem(front, game);
  return { ...item, about: [`${label}: ${about[0]}`], game: game.progress?.game, choose, discard };
}
