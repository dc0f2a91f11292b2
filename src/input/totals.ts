import { quoted, type Problems } from './problems';
import type { Enemy } from './stats';

/** What spreadsheets and people call a row of totals, without spaces or punctuation. */
const TOTAL_WORDS = [
  'totals?|totale|totaal|totalt|totaux|sum|summe|summ?a|somm?[ae]|som|gesamt(summe|ergebnis)?|insgesamt|ialt',
  'razem|łącznie|ogółem|celkem|součet|spolu|ukupno|összesen|yhteensä|(genel)?toplam|jumlah|tổng(cộng)?',
  'итого?|общийитог|всего|сумма|разом|[ву]сього|общо|σύνολο|σ|المجموع|الإجمالي|مجموع|סהכ|कुल|योग|รวม',
  '[合总總総小]?[計计]|합계|총계',
];
const TOTAL_NAME = new RegExp(`^(grand?|sub)?(${TOTAL_WORDS.join('|')})(g[eé]n[eé]rale?|geral)?$`, 'iu');
const SUMMARY_NAME = /^(((grand|sub)[ -]?)?totals?|sum|average|mean):?$/i;

function isSumOfOthers(last: Enemy, enemies: readonly Enemy[]): boolean {
  return (['hp', 'atk', 'def'] as const).every(
    (stat) => enemies.reduce((sum, enemy) => sum + enemy[stat], 0) === 2 * last[stat],
  );
}

/**
 * How many of a file's rows are enemies. The last is left out if both its numbers and its name make it a row of
 * totals. A row with only one of those signs could be an enemy, so it stays, with a warning.
 */
export function countWithoutTotal(
  enemies: readonly Enemy[],
  lines: readonly number[],
  problems: Problems,
): number {
  let count = enemies.length;
  enemies.forEach((enemy, index) => {
    const { name } = enemy;
    const warn = (doubt: string): void => problems.warn(`${quoted(name)} ${doubt}`, lines[index]);
    const advice = 'if it is no enemy, remove it or start it with "# "';
    const isSum = index === enemies.length - 1 && isSumOfOthers(enemy, enemies);
    if (isSum && TOTAL_NAME.test(name.replace(/[^\p{Letter}\p{Mark}]/gu, ''))) {
      warn('is the sum of the rows above it, and is left out');
      count--;
    } else if (isSum && enemies.length > 2) warn(`is the sum of the rows above it; ${advice}`);
    else if (SUMMARY_NAME.test(name)) warn(`may be a summary of other rows; ${advice}`);
  });
  return count;
}
