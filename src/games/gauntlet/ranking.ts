import type { Ranking } from '../../engine/definition';
import type { ListName } from '../../storage/formats/scores';
import { capitalised } from '../../text/format';
import { bestTry } from './rules';
import { LEVELS } from './rules/levels';
import type { GauntletTypes } from './schema';

function levelList(level: string): ListName {
  return { game: 'gauntlet', category: level, title: `Gauntlet · ${capitalised(level)}` };
}

function dailyList(day: string): ListName {
  return { game: 'gauntlet', category: 'daily', title: `Gauntlet · Daily ${day}`, day };
}

/** A game can be left and continued days later. */
function timeText(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 100)
    return minutes < 6000 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / 1440)} d`;
  return `${minutes}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export const ranking: Ranking<GauntletTypes> = {
  timed: true,
  score({ player, level, day }, position, _review, times = []) {
    const best = bestTry(position);
    if (!best || !level) return 'A gauntlet with no try has no result.';
    const tries = position.tries.indexOf(best) + 1;
    // The clock may have been set back meanwhile.
    const seconds = Math.max(0, (times[tries] ?? 0) - (times[0] ?? 0)) / 1000;
    return {
      list: day ? dailyList(day) : levelList(level),
      seat: 0,
      entry: { name: player, score: best.score, tries, seconds },
    };
  },

  order: ({ score, tries = 0, seconds = 0 }) => [-score, tries, seconds],
  explanation: 'Highest score first, then fewest tries, then least time.',
  headings: ['Score', 'Tries', 'Time'],
  cells: ({ score, tries = 0, seconds = 0 }) => [String(score), String(tries), timeText(seconds)],
  lists: ({ today }) => [...LEVELS.map(levelList), dailyList(today)],
  tabName: ({ day, category }) => `Gauntlet ${day ? day.slice(5) : capitalised(category)}`,
  howToEnter: ({ day, category }) =>
    `Finish ${day ? "today's daily gauntlet" : `a gauntlet on ${capitalised(category)}`} without a hint`,
};
