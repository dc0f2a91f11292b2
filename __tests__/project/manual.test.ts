import fs from 'node:fs';
import path from 'node:path';
import { loadApp } from '../../src/app/main-menu';
import { programOf } from '../../src/cli/program';
import { GAMES } from '../../src/games';
import { MONSTERS, QUEEN } from '../../src/games/quest/rules/world';
import { RACE_ITEMS } from '../../src/games/race/rules/boards';
import { capitalised } from '../../src/text/format';
import { ROOT } from '../support/scratch';

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const pages = fs
  .readdirSync(path.join(ROOT, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test('the README lists every page, and every link leads to a file', () => {
  for (const page of pages) expect(read('README.md')).toContain(`](${page})`);
  for (const file of ['README.md', ...pages]) {
    const links = [...read(file).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, link]) =>
      path.join(path.dirname(file), link),
    );
    expect(links.filter((link) => !fs.existsSync(path.join(ROOT, link)))).toEqual([]);
  }
});

test('every command and option is in the manual', () => {
  const program = programOf(
    GAMES,
    { writeOut: () => undefined, writeErr: () => undefined },
    async () => undefined,
  );
  const manual = ['commands', 'hosting', 'browser', 'administration', 'odds']
    .map((page) => read(`docs/${page}.md`))
    .join();
  const commands = program.commands.map((command) => `wonderland ${command.name()}`);
  const flags = [program, ...program.commands].flatMap(({ options }) => options.map(({ long }) => long!));
  expect([...commands, ...flags].filter((word) => !manual.includes(word))).toEqual([]);
});

test("the manual has each game's keys and the figures of its rules", async () => {
  const playing = read('docs/playing.md');
  for (const [game, { keys }] of (await loadApp(GAMES)).screens) {
    const page = `docs/${game}.md`;
    const section = pages.includes(page)
      ? read(page)
      : playing.split(`\n## ${capitalised(game)}`)[1].split('\n## ')[0];
    for (const { shown } of keys) expect(section).toContain(`| \`${shown}\` |`);
  }
  for (const [level, { life, poison, trap, ladder }] of Object.entries(RACE_ITEMS)) {
    expect(playing).toContain(`| ${capitalised(level)} | ${life} | ${poison} | ${trap} | ${ladder} |`);
  }
  for (const { name, hp, atk, def } of [...MONSTERS, QUEEN])
    expect(playing).toContain(`| ${name} | ${hp} | ${atk} | ${def} |`);
});
