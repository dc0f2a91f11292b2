// The teacher's page quotes figures that a class will check.
import fs from 'node:fs';
import path from 'node:path';
import { damageOf, improved, OUTCOME_TENTHS } from '../../src/games/common/fight/rules';
import { countPlans } from '../../src/games/common/puzzle/rules/puzzle';
import { percent } from '../../src/text/format';
import { wonderland } from '../support/command';
import { ROOT } from '../support/scratch';

const page = fs.readFileSync(path.join(ROOT, 'docs', 'teaching.md'), 'utf8');
const STUDIES = path.join(ROOT, 'assets', 'studies');

function folderOf(trait: string) {
  return path.join(
    STUDIES,
    fs.readdirSync(STUDIES).find((name) => name.endsWith(trait.toLowerCase()))!,
  );
}

async function odds(trait: string, plan?: string) {
  const asked = plan ? ['--plan', plan] : [];
  return (await wonderland(['odds', 'gauntlet', folderOf(trait), '--json', ...asked])).json()[0];
}

async function startOf(trait: string) {
  const files = ['hero.txt', 'enemies.txt'].map((file) => path.join(folderOf(trait), file));
  return (await wonderland(['gauntlet', ...files, '--json'])).json()[0];
}

const hundredths = (chance: number) => Math.round(100 * chance);

test.each(['Ghostly', 'Shelled', 'Twin'])(
  "the %s study's table is what odds gives, and ends in a best plan",
  async (trait) => {
    const section = page.split(`### ${trait} study`)[1].split('\n#')[0];
    const rows = [...section.matchAll(/^\| `([\d ]+)` \|.*\| (\d+) \| (\S+) \|$/gm)].map((row) =>
      row.slice(1),
    );
    expect(rows.length).toBeGreaterThan(1);
    for (const [plan, ...quoted] of rows) {
      const { tolls, chance } = await odds(trait, plan);
      const total = tolls.reduce((sum: number, toll: number) => sum + Math.round(toll), 0);
      expect([plan, ...quoted]).toEqual([plan, String(total), percent(chance)]);
    }
    expect((await odds(trait)).plan.join(' ')).toBe(rows.at(-1)![0]);
  },
);

test('the expected damage is that of the Ghostly study', async () => {
  const { hero, boss, guards } = await startOf('Ghostly');
  expect(page).toContain(`${hero.name} attacks the ${boss.name} (DEF ${boss.def})`);
  expect(page).toContain(`${hero.name} has ${hero.hp} HP`);
  expect(page).toContain(`there are ${countPlans(guards.length, (await odds('Ghostly')).plan.length)} plans`);
  for (const atk of [hero.atk, improved(hero.atk), improved(improved(hero.atk))]) {
    const [hit, critical] = [damageOf('hit', atk, boss.def), damageOf('critical', atk, boss.def)];
    const mean = (OUTCOME_TENTHS.hit * hit + OUTCOME_TENTHS.critical * critical) / 10;
    expect(page).toMatch(
      new RegExp(
        `ATK ${atk}\\b.* \\| ${hit} \\| ${critical} \\| 0.7 × ${hit} \\+ 0.2 × ${critical} = ${mean} `,
      ),
    );
  }
});

test('the sums in the questions are right', async () => {
  const mixed = await odds('Shelled', '4 3');
  expect(page).toContain(`${hundredths(mixed.chance)} ÷ ${hundredths(mixed.best)} gives ${mixed.score}`);
  const [twin, boss] = (await odds('Twin')).beats.slice(-2).map(hundredths);
  expect(page).toContain(`on the best plan ${twin}% after the twin, and ${boss}% after the boss`);
  expect(page).toContain(`${boss} ÷ ${twin}, about six in seven`);
  expect(boss / twin).toBeCloseTo(6 / 7, 1);
});
