import leven from 'leven';
import type { CastReading } from '../../input/cast';
import type { WrittenCell } from '../../input/fighters';
import { Problems, quoted } from '../../input/problems';
import { listed } from '../../text/format';
import { nearestName } from '../../text/nearest';
import { TRAIT_NAMES, type TraitName } from '../common/puzzle/rules/traits';

type Column = readonly WrittenCell[];

/** What people write in a cell to leave it empty. */
const NO_TRAIT = /^(\p{Dash}*|none|n\/a)$/u;

const wordIn = ({ text }: WrittenCell): string => text.normalize('NFKC').toLowerCase();
const isFilled = (cell: WrittenCell): boolean => !NO_TRAIT.test(wordIn(cell));

/** Other games' tables have traits too. A column is ours if any cell is within a letter of one of our names. */
function isOurs(column: Column): boolean {
  return column.some((cell) => TRAIT_NAMES.some((name) => leven(wordIn(cell), name) <= 1));
}

/** The trait of each enemy, in file order. */
export function traitsOf({ cast, traits: { file, columns } }: CastReading): (TraitName | undefined)[] {
  const ours = columns.filter(isOurs);
  const problems = new Problems(file);
  if (ours.length > 1) problems.add(`${ours.length} columns are headed Trait: keep one`);
  const traits = (ours.length === 1 ? ours[0]! : []).map((cell, index) => {
    const trait = TRAIT_NAMES.find((name) => name === wordIn(cell));
    if (!trait && isFilled(cell))
      problems.add(
        `${quoted(cell.text)} is no Trait for ${quoted(cast.enemies[index]?.name ?? '')}; the nearest is ${nearestName(wordIn(cell), TRAIT_NAMES).name}. A foe may be one of ${listed(TRAIT_NAMES, 'or')}`,
        cell.line,
      );
    return trait;
  });
  if (problems.found) throw problems.toError();
  return traits;
}

/** A note if a `Trait` column is ignored. */
export function ignoredTraits({ traits: { file, columns } }: CastReading): string[] {
  const problems = new Problems(file);
  const example = columns.find((column) => column.some(isFilled) && !isOurs(column))?.find(isFilled);
  if (example)
    problems.warn(
      `the Trait column is ignored, as it holds some other game's traits, such as ${quoted(example.text)}`,
      example.line,
    );
  return problems.warnings;
}
