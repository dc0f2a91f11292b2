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
    // Of equals, one that begins alike: a first letter is seldom the mistake.
    const beginsAlike = other[0] === key[0] && fold(nearest.name)[0] !== key[0];
    if (edits < nearest.edits || (edits === nearest.edits && beginsAlike)) nearest = { name, edits };
  }
  return nearest;
}
