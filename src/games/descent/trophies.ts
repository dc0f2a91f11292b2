// What a player has to show for their descents. All of it is derived from the history.
import type { HistoryEntry } from '../../storage/history';
import { capitalised, count, listed } from '../../text/format';
import { CHARM_NAMES, CHARMS, type CharmName } from '../common/puzzle/rules/charms';
import { foeNames } from '../common/puzzle/deal/traits';
import { FLOORS } from './rules/floors';
import { HERO_NAMES, HEROES, type HeroName } from './rules/heroes';
import { LEVELS, type Level } from './rules/levels';

/** Between the names of a result's `beaten` and `charms`. No dealt name has it. */
export const NAME_SEPARATOR = ', ';

/** No floor has a large guard. */
const FOE_NAMES = foeNames(['small', 'middling']);

export interface Feats {
  readonly played: number;
  readonly wins: number;
  /** The most floors cleared in one descent. */
  readonly deepest: number;
  /** The highest score of the descents that went so deep. */
  readonly score: number;
}

/** `times` counts descents: those in which a foe was beaten, or those that a charm won. */
export interface Trophy<Name = string> {
  readonly name: Name;
  readonly times: number;
}

/** Automatic play earns nothing. */
function byHand(entries: readonly HistoryEntry[]): HistoryEntry[] {
  return entries.filter(({ game, unranked }) => game === 'descent' && unranked !== 'auto');
}

export function featsOf(entries: readonly HistoryEntry[], of?: { hero: HeroName; level: Level }): Feats {
  const results = byHand(entries)
    .map(({ result }) => result)
    .filter(({ hero, level }) => !of || (hero === of.hero && level === of.level));
  const deepest = results.reduce((most, { floors }) => Math.max(most, Number(floors) || 0), 0);
  return {
    played: results.length,
    wins: results.filter(({ won }) => won === true).length,
    deepest,
    score: results
      .filter(({ floors }) => floors === deepest)
      .reduce((most, { score }) => Math.max(most, Math.round(Number(score)) || 0), 0),
  };
}

export function isOpen(hero: HeroName, deepest: number): boolean {
  return HEROES[hero].opensAfter <= deepest;
}

export function howToOpen(hero: HeroName): string {
  const { opensAfter } = HEROES[hero];
  return opensAfter === FLOORS ? 'win a descent' : `clear floor ${opensAfter}`;
}

function tally(entries: readonly HistoryEntry[], field: 'beaten' | 'charms'): Map<string, number> {
  const times = new Map<string, number>();
  for (const { result } of entries)
    for (const name of String(result[field] ?? '').split(NAME_SEPARATOR))
      if (name) times.set(name, (times.get(name) ?? 0) + 1);
  return times;
}

/** Every foe that can be met, and any that an earlier balance had. Those beaten come first, the newest catch leading. */
export function foesBeaten(entries: readonly HistoryEntry[]): Trophy[] {
  const times = tally(byHand(entries).toReversed(), 'beaten');
  const names = new Set([...[...times.keys()].reverse(), ...FOE_NAMES]);
  return [...names].map((name) => ({ name, times: times.get(name) ?? 0 }));
}

export function winningCharms(entries: readonly HistoryEntry[]): Trophy<CharmName>[] {
  const times = tally(
    byHand(entries).filter(({ result }) => result.won === true),
    'charms',
  );
  return CHARM_NAMES.map((name) => ({ name, times: times.get(name) ?? 0 }));
}

/** "12 of 46". */
export function heldOf(trophies: readonly Trophy[]): string {
  return `${trophies.filter(({ times }) => times > 0).length} of ${trophies.length}`;
}

export function featsText({ played, wins, deepest }: Feats): string {
  if (wins > 0) return count(wins, 'win');
  return played > 0 ? count(deepest, 'floor') : '';
}

/** The grid and the collection, in sentences. */
export function trophyLines(entries: readonly HistoryEntry[]): string[] {
  const { played, deepest } = featsOf(entries);
  if (played === 0) return [];
  const heroLine = (hero: HeroName): string => {
    const levels = LEVELS.flatMap((level) => {
      const feats = featsOf(entries, { hero, level });
      const most = feats.wins > 0 ? '' : 'at best ';
      return feats.played > 0
        ? `${most}${featsText(feats)} on ${capitalised(level)} (score ${feats.score})`
        : [];
    });
    const idle = isOpen(hero, deepest) ? 'not played yet' : `locked until you ${howToOpen(hero)}`;
    return `Descent, ${HEROES[hero].hero.name}: ${listed(levels) || idle}.`;
  };
  const collection = <Name extends string>(
    title: string,
    all: Trophy<Name>[],
    shown: (name: Name) => string,
  ): string => {
    const names = all.filter(({ times }) => times > 0).map(({ name }) => shown(name));
    return `Descent, ${title}: ${heldOf(all)}.${names.length > 0 ? ` ${capitalised(listed(names))}.` : ''}`;
  };
  return [
    ...HERO_NAMES.map(heroLine),
    collection('foes beaten', foesBeaten(entries), (name) => name),
    collection('charms that have won', winningCharms(entries), (name) => CHARMS[name].title),
  ];
}
