import type { Cast } from '../../input/stats';
import { count, grouped, percent } from '../../text/format';
import { wrap } from '../../text/width';
import { chanceLines, fitted, REPORT_COLUMNS } from '../common/report/bars';
import type { Observed } from '../common/solver/margins';
import { enemyOfFight } from './rules';
import type { ObservedBattles } from './solver/simulation';

const MOST_ENEMY_ROWS = 30;
const HARDEST_SHOWN = 10;
const EVENLY_SHOWN = 10;
const LABEL_COLUMNS = 23;
const HERO_COLUMNS = 50;
// An enemy that ends fewer games than this is no wall.
const LEAST_WALL = 0.005;

/** For each fight, the share of all games that end there. */
function lossesOf(beats: readonly Observed[]): number[] {
  return beats.map(({ value }, fight) => (beats[fight - 1]?.value ?? 1) - value);
}

function hardestFirst(losses: readonly number[]): number[] {
  const fights = losses.map((_, fight) => fight).filter((fight) => losses[fight]! >= LEAST_WALL);
  return fights.sort((a, b) => losses[b]! - losses[a]!);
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
  const losses = lossesOf(beats);
  const hardest = hardestFirst(losses);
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
  const stopped = losses[wall]! / (beats[wall - 1]?.value ?? 1);
  const verdict =
    `The wall is ${fitted(nameOf(wall), HERO_COLUMNS, ascii)}: ${percent(losses[wall]!)} of games end there, ` +
    `${percent(stopped)} of those that reach it.`;
  return [...lines, '', ...wrap(verdict, REPORT_COLUMNS)];
}

export function battleTitle({ hero, enemies }: Cast, ascii: boolean): string {
  return `${fitted(hero.name, HERO_COLUMNS, ascii)} against ${count(enemies.length, 'enemy', 'enemies')}`;
}

export function battleLines(cast: Cast, odds: ObservedBattles, ascii: boolean): string[] {
  const results = chanceLines([
    { label: 'Wins', chance: odds.win },
    { label: 'Is slain', chance: odds.slain },
    { label: 'Is too weak', chance: odds.tooWeak },
  ]);
  return [...results, '', ...enemyLines(cast, odds.beats, ascii)];
}
