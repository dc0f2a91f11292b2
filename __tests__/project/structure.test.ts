// What the linter cannot see from one file at a time.
import fs from 'node:fs';
import path from 'node:path';
import { GAMES } from '../../src/games';
import { filesIn, ROOT } from '../support/scratch';

const SOURCE = path.join(ROOT, 'src');
const sources = new Map(
  filesIn(SOURCE).map((file) => [file, fs.readFileSync(path.join(SOURCE, file), 'utf8')]),
);

/** Imports of types and imports on demand count too. */
function importsOf(file: string) {
  return [...sources.get(file)!.matchAll(/(?:from |import\()'(\.[^']*)'/g)].flatMap(([, name]) => {
    const target = path.join(path.dirname(file), name);
    return [`${target}.ts`, path.join(target, 'index.ts')].filter((each) => sources.has(each));
  });
}

test('there is no import cycle', () => {
  const cycles: string[] = [];
  const done = new Set<string>();
  const walk = (file: string, trail: string[]) => {
    if (trail.includes(file))
      return void cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (!done.has(file)) for (const next of importsOf(file)) walk(next, [...trail, file]);
    done.add(file);
  };
  for (const file of sources.keys()) walk(file, []);
  expect(importsOf('games/index.ts')).toContain('games/race/index.ts');
  expect(cycles).toEqual([]);
});

test.each(GAMES.map(({ name }) => name))('only its own folder and the list of games name %s', (game) => {
  const named = new RegExp(
    `(?<![a-z.])${game}s?(?![a-z])|${game[0].toUpperCase()}${game.slice(1)}s?(?![a-z])|\\b${game.toUpperCase()}`,
  );
  const withoutComments = (text: string) => text.replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
  const naming = [...sources].filter(([, text]) => named.test(withoutComments(text))).map(([file]) => file);
  // One game's help may explain itself by another.
  expect(naming.filter((file) => !file.startsWith(`games/${game}/`) && !file.endsWith('/help.ts'))).toEqual([
    'games/index.ts',
  ]);
});

test('each test file is named after a source file: src/a/b.ts has a/b.test.ts, and perhaps a/b.TOPIC.test.ts', () => {
  const tests = filesIn(path.join(ROOT, '__tests__')).filter((file) => file.endsWith('.test.ts'));
  const ofOneFile = tests.filter((file) => !/^(project|released)[\\/]/.test(file));
  expect(ofOneFile).toContain(path.join('text', 'width.test.ts'));
  expect(ofOneFile.filter((file) => !sources.has(file.replace(/\..*/, '.ts')))).toEqual([]);
});
