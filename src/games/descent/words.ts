import { capitalised, count } from '../../text/format';
import { CHARMS, type CharmName } from '../common/puzzle/rules/charms';
import type { Try } from './rules';

/** Where each floor is. Its backdrop shows the place. */
const PLACES = [
  'the rabbit hole',
  'the hall of doors',
  'the pool of tears',
  'the mushroom wood',
  'the rose garden',
  "the Queen's court",
];

export function placeOf(floor: number): string {
  return PLACES[floor - 1] ?? '';
}

export function livesText(lives: number): string {
  return count(lives, 'life', 'lives');
}

export function hearts(lives: number, atStart: number): string {
  return '♥'.repeat(lives).padEnd(atStart, '♡');
}

/** A mean of scores, which is seldom whole. */
export function scoreText(score: number): string {
  return String(Math.round(10 * score) / 10);
}

/** For a column: the charm's word in its title, as in "thimble", or all of a title that is a name, as in "Eat Me". */
export function charmLabel(charm: CharmName): string {
  const { title } = CHARMS[charm];
  return title.startsWith('the ') ? charm : title;
}

export function charmText(charm: CharmName): string {
  return `${capitalised(CHARMS[charm].title)}: ${CHARMS[charm].effect}`;
}

/** A mark for each showing: a step down for a win, and a cross for a life lost. */
export function marksOf(tries: readonly Try[]): string {
  return tries.map(({ result }) => (result === 'win' ? '▼' : '✗')).join('');
}
