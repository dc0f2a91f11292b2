import type { Line } from '../../../engine/step';
import type { Enemy } from '../../../input/stats';
import { capitalised, grouped, listed, percent } from '../../../text/format';
import { shorten } from '../../../text/width';
import { isTooWeak } from '../../common/fight/rules';
import { attackDamage } from '../../common/fight/solver/damage';
import { TRAIT_NAMES, TRAITS } from '../../common/puzzle/rules/traits';
import { traitCalled } from '../../common/puzzle/written';
import type { Survey } from '../job';
import { fighterAt, type Column, type Draft } from './draft';

/** An enemy that ends fewer games than this is no wall. */
const LEAST_WALL = 0.005;
/** A longer name would push the numbers out of the panel. */
const NAME_COLUMNS = 24;

function lossesAt(beats: readonly number[], fight: number): number {
  return Math.max(0, (beats[fight - 1] ?? 1) - (beats[fight] ?? 0));
}

/** The fight in which most games end. */
export function wallOf({ beats }: Survey): number | undefined {
  const wall = beats.reduce(
    (worst, _, fight) => (lossesAt(beats, fight) > lossesAt(beats, worst) ? fight : worst),
    0,
  );
  return lossesAt(beats, wall) >= LEAST_WALL ? wall : undefined;
}

function shortName({ name }: Enemy): string {
  return shorten(name, NAME_COLUMNS);
}

function blows(attacker: Enemy, defender: Enemy): string {
  const { hit, critical } = attackDamage(attacker.atk, defender.def);
  return `${shortName(attacker)} hits for ${grouped(hit)} (critical ${grouped(critical)}).`;
}

const ABOUT_COLUMNS: Partial<Record<Column, string>> = {
  limit: 'The most guards that a plan may take.',
  trait: `A foe may be ${listed(TRAIT_NAMES, 'or')}.`,
};

/** What the limit or a trait means, where the cursor is on one. */
export function columnLines(draft: Draft, row: number, column: Column): Line[] | undefined {
  const name = column === 'trait' && traitCalled(fighterAt(draft, row).trait);
  if (name)
    return [
      { text: `${capitalised(name)}: ${TRAITS[name].rule}.`, tone: 'poison' },
      { text: `${capitalised(TRAITS[name].advice)}.`, tone: 'quiet' },
    ];
  const text = ABOUT_COLUMNS[column];
  return text === undefined ? undefined : [{ text, tone: 'plain' }];
}

/** What the numbers of one fight come to, before any reward. */
export function matchupLines({ hero, enemies }: Draft, fight: number, survey: Survey | undefined): Line[] {
  const enemy = enemies[fight];
  if (!enemy) return [];
  const lines: Line[] = [
    isTooWeak(hero.atk, enemy.def)
      ? { text: `${shortName(hero)} is too weak without a sword.`, tone: 'bad' }
      : { text: blows(hero, enemy), tone: 'plain' },
    { text: blows(enemy, hero), tone: 'plain' },
  ];
  if (!survey) return lines;
  const ending = `${percent(lossesAt(survey.beats, fight), 1)} of games end here`;
  const isWall = wallOf(survey) === fight;
  return [
    ...lines,
    { text: isWall ? `The wall: ${ending}.` : `${ending}.`, tone: isWall ? 'critical' : 'quiet' },
  ];
}
