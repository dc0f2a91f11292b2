import fc from 'fast-check';
import { boardLines } from '../../src/games/common/board/board';
import { parseBoard } from '../../src/games/common/board/file';
import { RACE_BOARD } from '../../src/games/race/rules/boards';
import { decode } from '../../src/input/decode';
import { parsePortraits } from '../../src/input/portraits';
import { cleanName, isName } from '../../src/text/name';
import { boardWith } from '../games/script';
import { outcome, parseEnemies, parseHero } from './support';
import { runsOf } from '../support/exhaustive';

const SETTINGS = { seed: 1, numRuns: runsOf(500) };
const MEANINGFUL_BYTES = [...Buffer.from('",;\t|\r\n #.-01eSO[]\0\x1b\xff\xfe\x9b', 'latin1')];

/** The samples with a few bytes put in, taken out or replaced, and then decoded. */
function mutated(...samples: string[]): fc.Arbitrary<Promise<string>> {
  const bytes = fc.array(fc.oneof(fc.constantFrom(...MEANINGFUL_BYTES), fc.nat(255)), { maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.nat(999), fc.nat(3), bytes), { minLength: 1, maxLength: 5 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    const file = [...Buffer.from(sample)];
    for (const [at, removed, added] of changes) file.splice(at % (file.length + 1), removed, ...added);
    return decode(Buffer.from(file));
  });
}

/** Every mutation must give a sound value, or one to ten printable problems; both must occur. */
async function expectValueOrProblems<T>(
  texts: fc.Arbitrary<Promise<string>>,
  read: (text: string) => T | string,
  isPlayable: (value: T) => boolean,
): Promise<void> {
  const kinds = new Set<string>();
  const property = fc.asyncProperty(texts, async (text) => {
    const result = read(await text);
    kinds.add(typeof result);
    if (typeof result !== 'string') return isPlayable(result);
    return /^(f(:\d+)?: \P{Control}{10,600}\n){1,10}$/u.test(`${result}\n`);
  });
  await fc.assert(property, SETTINGS);
  expect(kinds.size).toBe(2);
}

function isFighter({ name, hp, ...others }: { name: string; hp: number }): boolean {
  const stats = [hp, ...Object.values<number>(others)];
  return (
    isName(name) &&
    name === cleanName(name) &&
    hp > 0 &&
    stats.every((stat) => Number.isInteger(stat) && stat >= 0 && stat <= 1e6)
  );
}

test('mutated enemies files', () =>
  expectValueOrProblems(
    mutated(
      '15,6,0,"Lory, ""Old"""\n# note\n9,3,4,Crab, Jr.\n',
      'Pool\r\n#;Name;HP;ATK;DEF\r\n1;"Loré";"1,500";6.0;0\r\n',
    ),
    (text) => outcome(parseEnemies, text),
    (enemies) => enemies.length > 0 && enemies.every(isFighter),
  ));

test('mutated hero files', () =>
  expectValueOrProblems(
    mutated('24, 7, 2, 1, "Mary Ann"\n', 'Name\tHP\tATK\tDEF\tMED\nAda\t24\t7\t2\t1'),
    (text) => outcome(parseHero, text),
    isFighter,
  ));

test('mutated board files', () =>
  expectValueOrProblems(
    mutated(
      boardLines(boardWith({ 9: 'OOOOO', 40: '#H!' }))
        .map((line) => [...line].join(' '))
        .join('\n'),
    ),
    (text) => outcome((source, problems) => parseBoard(source, RACE_BOARD, problems), text),
    (board) => /^S[*#!OH]{19}\n([*#!OH]{20}\n){13}[*#!OH]{19}E$/.test(boardLines(board).join('\n')),
  ));

test('mutated portraits files', () =>
  expectValueOrProblems(
    mutated('[Ada]\n  o\n[oo]\n / \\\n\n[Crab]\nV(o..o)V\n'),
    (text) => outcome((source, problems) => parsePortraits(source, ['Ada', 'Crab'], problems), text),
    (portraits) => portraits.every(({ art }) => /^([ -~]{0,9}\n){1,4}$/.test(`${art.join('\n')}\n`)),
  ));

test('any enemies, written as any spreadsheet would, are read back', () => {
  const names = fc
    .string({ unit: fc.constantFrom(...'ab1 ,;|"#é猫'), minLength: 1 })
    .map(cleanName)
    .filter(isName);
  const enemy = fc.record({
    name: names,
    hp: fc.integer({ min: 1, max: 1e6 }),
    atk: fc.nat(1e6),
    def: fc.nat(9),
  });
  const style = fc.record({
    columns: fc.option(fc.shuffledSubarray(['hp', 'atk', 'def', 'name'] as const, { minLength: 4 })),
    separator: fc.constantFrom(',', ';', '\t', ', '),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
    quoteAll: fc.boolean(),
  });
  const property = fc.property(
    fc.array(enemy, { minLength: 1 }),
    style,
    (enemies, { columns, separator, lineEnd, quoteAll }) => {
      const cell = (value: unknown): string =>
        quoteAll || /[,;"#]/.test(String(value)) ? `"${String(value).replaceAll('"', '""')}"` : String(value);
      const rows = enemies.map((each) =>
        (columns ?? (['hp', 'atk', 'def', 'name'] as const)).map((column) => each[column]),
      );
      const text = [...(columns ? [columns] : []), ...rows]
        .map((row) => row.map(cell).join(separator))
        .join(lineEnd);
      expect(outcome(parseEnemies, text)).toEqual(enemies);
    },
  );
  fc.assert(property, SETTINGS);
});
