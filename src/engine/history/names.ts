// An entry outlives its replay, and has names inside a sentence.
import { eachAtOnce } from '../../storage/at-once';
import type { HistoryEntry } from '../../storage/history';
import type { Store } from '../../storage/store';
import { NameLookup } from '../todays-names';

const LOOKUPS_AT_ONCE = 16;

/** Finds the names as whole words. The longest come first, so that "Dodo 2" is not taken for "Dodo". */
function patternOf(names: readonly string[]): RegExp {
  const longestFirst = names.toSorted((a, b) => b.length - a.length);
  const escaped = longestFirst.map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`(?<=^| )(?:${escaped.join('|')})(?=,? |$)`, 'g');
}

/** Whether the entry's words or figures have this name. */
export function mentions(
  { standing, result }: Pick<HistoryEntry, 'standing' | 'result'>,
  name: string,
): boolean {
  return result.opponent === name || patternOf([name]).test(standing);
}

/** The entry with other names in its words and figures. `renames` maps each old name to the new. */
export function reworded(entry: HistoryEntry, renames: ReadonlyMap<string, string>): HistoryEntry {
  if (renames.size === 0) return entry;
  const { name, others = {}, result } = entry;
  const waiting = new Map(renames);
  const everyone = patternOf([name, ...Object.values(others), ...renames.keys()]);
  // Each name is replaced once, as a player may be called "12" or "won".
  const standing = entry.standing.replace(everyone, (old) => {
    const today = waiting.get(old) ?? old;
    waiting.delete(old);
    return today;
  });
  const opponent = typeof result.opponent === 'string' ? renames.get(result.opponent) : undefined;
  return { ...entry, standing, result: opponent ? { ...result, opponent } : result };
}

/** A player's entries as they are shown. */
export async function entriesWithTodaysNames(
  { access, player }: Store,
  entries: readonly HistoryEntry[],
): Promise<HistoryEntry[]> {
  const lookup = new NameLookup(access);
  const ids = new Set([player.id, ...entries.flatMap(({ others = {} }) => Object.keys(others))]);
  const names = new Map<string, string | undefined>();
  await eachAtOnce(LOOKUPS_AT_ONCE, [...ids], async (id) => names.set(id, await lookup.of(id)));
  return entries.map((entry) => {
    const renames = new Map<string, string>();
    for (const [id, old] of Object.entries({ ...entry.others, [player.id]: entry.name })) {
      const today = names.get(id) ?? old;
      if (today !== old) renames.set(old, today);
    }
    return renames.size > 0
      ? { ...reworded(entry, renames), name: names.get(player.id) ?? entry.name }
      : entry;
  });
}
