import { NO_ATTEMPTS } from '../../storage/daily';
import { count } from '../../text/format';
import { utcDay } from '../clock';
import type { Front } from '../front';
import type { Item } from '../menu';
import { Attempts, streakOn, type Attempt } from './attempts';
import { storedShareLine } from './share';
import { dailyNeedsAKey, startDaily } from './start';

const ATTEMPTS: Record<Attempt, { value: string; about: string }> = {
  none: { value: 'not played', about: 'Your first attempt counts, and giving it up does not buy another.' },
  open: { value: 'in progress', about: 'Go on with your attempt.' },
  ended: { value: 'practice', about: 'You have had your attempt today. You can play it again, unranked.' },
};

/** The menu item of a daily game, and today's line to share once it is played. `same` is what all players get. */
export async function dailyItem(
  front: Front,
  game: string,
  same: string,
): Promise<{ item: Item; share?: string }> {
  const { store, clock, player, arcade } = front.session;
  const item = { label: `Daily ${game}`, choose: () => startDaily(front, game) };
  if (player.guest) return { item: { ...item, value: 'needs a key', about: [dailyNeedsAKey(game)] } };
  const day = utcDay(clock.now());
  const attempts = new Attempts(store, arcade.games.definitionOf({ game }));
  const days = (await attempts.document.readOrReport()) ?? NO_ATTEMPTS;
  const { value, about } = ATTEMPTS[await attempts.stateOn(day, days).catch(() => 'none' as const)];
  const streak = streakOn(days, day);
  return {
    item: {
      ...item,
      value,
      about: [`${same} for everyone on ${day} (UTC).`, about, `Your streak: ${count(streak, 'day')}.`],
    },
    share: days.finished.includes(day)
      ? await storedShareLine(front.session, attempts.idOn(day), streak)
      : undefined,
  };
}
