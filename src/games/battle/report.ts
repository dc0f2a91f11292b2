import type { Cast } from '../../input/stats';
import { toAscii } from '../../text/ascii';
import { count, grouped, percent } from '../../text/format';
import { shorten, wrap } from '../../text/width';
import { chanceLines } from '../common/report/bars';
import type { Report } from '../common/report/figures';
import type { Observed } from '../common/solver/margins';
import { enemyOfFight } from './rules';
import type { ObservedBattles } from './solver/simulation';

const MOST_ENEMY_ROWS = 30;
const HARDEST_SHOWN = 10;
const EVENLY_SHOWN = 10;
const REPORT_COLUMNS = 80;
const LABEL_COLUMNS = 23;
const HERO_COLUMNS = 50;
// An enemy that ends fewer games than this is no wall.
const LEAST_WALL = 0.005;

/** Text cut to fit. Stand-ins differ in width from what they replace, so they go in before it is measured. */
function fitted(text: string, columns: number, ascii: boolean): string {
  return ascii ? shorten(toAscii(text), columns, '...') : shorten(text, columns);
}

function fightsToShow(fights: number, hardest: readonly number[]): number[] {
  if (fights <= MOST_ENEMY_ROWS) return Array.from({ length: fights }, (_, fight) => fight);
  const even = Array.from(
    { length: EVENLY_SHOWN },
    (_, row) => Math.ceil(((row + 1) * fights) / EVENLY_SHOWN) - 1,
  );
  return [...new Set([0, ...even, ...hardest.slice(0, HARDEST_SHOWN)])].sort((a, b) => a - b);
}

function enemyLines(cast: Cast, beats: readonly Observed[], ascii: boolean): string[] {
  const reaching = (fight: number): number => beats[fight - 1]?.value ?? 1;
  // For each fight, the share of all games that end there.
  const losses = beats.map(({ value }, fight) => reaching(fight) - value);
  const walls = [...losses.keys()].filter((fight) => losses[fight]! >= LEAST_WALL);
  const hardest = walls.sort((a, b) => losses[b]! - losses[a]!);
  const [wall] = hardest;
  const shown = fightsToShow(beats.length, hardest);
  const nameOf = (fight: number): string => enemyOfFight(cast, fight)?.name ?? '';
  const rows = shown.map((fight) => {
    const number = grouped(fight + 1).padStart(grouped(beats.length).length);
    const label = fitted(`${number} ${nameOf(fight)}`, LABEL_COLUMNS, ascii);
    return { label, chance: beats[fight]!, note: fight === wall ? '← the wall' : undefined };
  });
  const selection = shown.length < beats.length ? ` (${shown.length} shown, the hardest among them)` : '';
  const lines = [`Chance to get past each enemy${selection}`, ...chanceLines(rows)];
  if (wall === undefined) return lines;
  const verdict =
    `The wall is ${fitted(nameOf(wall), HERO_COLUMNS, ascii)}: ${percent(losses[wall]!)} of games end there, ` +
    `${percent(losses[wall]! / reaching(wall))} of those that reach it.`;
  return [...lines, '', ...wrap(verdict, REPORT_COLUMNS)];
}

export function battleReport(cast: Cast, figures: ObservedBattles, ascii: boolean): Report {
  const results = chanceLines([
    { label: 'Wins', chance: figures.win },
    { label: 'Is slain', chance: figures.slain },
    { label: 'Is too weak', chance: figures.tooWeak },
  ]);
  const hero = fitted(cast.hero.name, HERO_COLUMNS, ascii);
  const title = `${hero} against ${count(cast.enemies.length, 'enemy', 'enemies')}`;
  return { title, figures, lines: () => [...results, '', ...enemyLines(cast, figures.beats, ascii)] };
}
