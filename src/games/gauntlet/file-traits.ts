import type { CastReading } from '../../input/cast';
import { Problems, quoted } from '../../input/problems';
import { listed } from '../../text/format';
import { nearestName } from '../../text/nearest';
import { TRAIT_NAMES, type TraitName } from '../common/puzzle/rules/traits';
import { holdsOurTraits, isBlank, traitCalled, wordIn } from '../common/puzzle/written';

/** The trait of each enemy, in file order. */
export function traitsOf({ cast, traits: { file, columns } }: CastReading): (TraitName | undefined)[] {
  const ours = columns.filter(holdsOurTraits);
  const problems = new Problems(file);
  if (ours.length > 1) problems.add(`${ours.length} columns are headed Trait: keep one`);
  const traits = (ours.length === 1 ? ours[0]! : []).map((cell, index) => {
    const trait = traitCalled(cell.text);
    if (!trait && !isBlank(cell.text))
      problems.add(
        `${quoted(cell.text)} is no Trait for ${quoted(cast.enemies[index]?.name ?? '')}; the nearest is ${nearestName(wordIn(cell.text), TRAIT_NAMES).name}. A foe may be one of ${listed(TRAIT_NAMES, 'or')}`,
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
  const example = columns
    .filter((column) => !holdsOurTraits(column))
    .flat()
    .find(({ text }) => !isBlank(text));
  if (example)
    problems.warn(
      `the Trait column is ignored, as it holds some other game's traits, such as ${quoted(example.text)}`,
      example.line,
    );
  return problems.warnings;
}
