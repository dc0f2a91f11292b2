import { NO_ATTEMPTS } from '../../storage/daily';
import { count } from '../../text/format';
import { utcDay } from '../../engine/clock';
import { DAILY_NEEDS_A_KEY, startDaily, storedShareLine } from '../../engine/daily/start';
import { attemptIn, streakOn, type Attempt } from '../../engine/daily/attempts';
import type { Front, Item, Menu } from '../../engine/front';
import { startGame } from '../../engine/launch';
import { newQuest } from '../../engine/new-game';
import { nameItem } from '../../engine/menu-items';

const ATTEMPTS: Record<Attempt, { value: string; about: string }> = {
  none: { value: 'not played', about: 'Your first attempt counts, and giving it up does not buy another.' },
  open: { value: 'in progress', about: 'Go on with your attempt.' },
  ended: { value: 'practice', about: 'You have had your attempt today. You can play it again, unranked.' },
};

async function dailyPart(front: Front): Promise<{ item: Item; share?: string }> {
  const { store, clock, player } = front.session;
  const item = { label: 'Daily quest', choose: () => startDaily(front) };
  if (player.guest) return { item: { ...item, value: 'needs a key', about: [DAILY_NEEDS_A_KEY] } };
  const day = utcDay(clock.now());
  const attempts = (await store.attempts.readOrReport()) ?? NO_ATTEMPTS;
  const { value, about } = ATTEMPTS[await attemptIn(store, attempts, day).catch(() => 'none' as const)];
  const streak = streakOn(attempts, day);
  const sameForAll = `One board and the same dice for everyone on ${day} (UTC).`;
  return {
    item: { ...item, value, about: [sameForAll, about, `Your streak: ${count(streak, 'day')}.`] },
    share: attempts.finished.includes(day) ? await storedShareLine(front.session, day, streak) : undefined,
  };
}

export function questMenu(front: Front): Menu {
  const { session } = front;
  const fresh: Item = {
    label: 'New quest',
    about: [
      'Walk a new board, pick one of two dice each turn, and fight monsters for the gear to beat the Queen.',
      'At the end you see how much of your result was luck and how much was skill.',
    ],
    choose: () => startGame(front, newQuest(session.name)),
  };
  return {
    async page() {
      const { item, share } = await dailyPart(front);
      return {
        title: 'Quest',
        intro: share ? [`Share: ${share}`] : [],
        items: [fresh, item, nameItem(session, 'Your name')],
      };
    },
    watch: (changed) => session.arcade.bus.on('newDay', changed),
  };
}
