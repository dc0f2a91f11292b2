import { weekdayOf, WEEKDAYS } from '../engine/clock';
import { dailyItem, todayOf, todaysShare } from '../engine/daily/menu-item';
import type { Front } from '../engine/front';
import type { Item } from '../engine/menu';
import type { Share } from '../engine/share';
import type { GameEntry } from '../games/entry';
import { count } from '../text/format';

interface LeadingDaily {
  readonly item: Item;
  /** The weekday and the streak. */
  readonly caption: string;
  /** Whether the player has yet to play it to its end. */
  readonly isDue: boolean;
  readonly share?: Share;
}

/** The daily game at the top of the main menu. */
export async function leadingDaily(
  front: Front,
  games: readonly GameEntry[],
): Promise<LeadingDaily | undefined> {
  const { session } = front;
  const entry = games.find(({ aboutDaily }) => aboutDaily);
  if (!entry?.aboutDaily) return undefined;
  const today = await todayOf(session, entry.name);
  const { day, attempt, finished, streak } = today;
  const item = dailyItem(front, entry.name, today, entry.aboutDaily(day));
  const weekday = WEEKDAYS[weekdayOf(day)] ?? '';
  if (session.player.guest) return { item, caption: weekday, isDue: false };
  const caption = `${weekday} · ${streak > 0 ? `streak ${streak}` : 'no streak yet'}`;
  if (attempt !== 'ended') return { item, caption, isDue: true };
  const about = [
    'The next one comes tomorrow.',
    "You can play today's again, unranked.",
    `Your streak: ${count(streak, 'day')}.`,
  ];
  // The main menu must open even where the replays cannot be read. The game's own menu reports that.
  const share = await todaysShare(session, entry.name, today).catch(() => undefined);
  return {
    item: { ...item, value: finished ? 'played ✓' : 'given up', about },
    caption,
    isDue: false,
    share,
  };
}
