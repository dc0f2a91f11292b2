import leven from 'leven';

/** Of `names`, the one most like what was typed. `edits` says how far off that is. */
export function nearestName(
  typed: string,
  names: Iterable<string>,
  fold = (name: string): string => name.toLowerCase(),
): { name: string; edits: number } {
  const key = fold(typed);
  let nearest = { name: '', edits: Infinity };
  for (const name of names) {
    const other = fold(name);
    // "Hatter" is nearer to "Mad Hatter" than its count of edits says.
    const edits = leven(key, other) / (other.includes(key) || key.includes(other) ? 4 : 1);
    if (edits < nearest.edits) nearest = { name, edits };
  }
  return nearest;
}
