import fs from 'node:fs';
import path from 'node:path';
import { solvePuzzle } from '../../../src/games/common/puzzle/solver/solve';
import { ignoredTraits } from '../../../src/games/gauntlet/file-traits';
import { puzzleFrom } from '../../../src/games/gauntlet/files';
import { CampaignLibrary } from '../../../src/input/campaign-library';
import { readCampaign } from '../../../src/input/campaigns';
import { KEY } from '../../support/emulator';
import { ROOT, scratchFolder } from '../../support/scratch';
import { Seat } from '../../support/seat';

const SEVEN = '9,4,1,Duck\n'.repeat(7);

function folderOf(enemies: string, about = 'Pool', folder = scratchFolder()) {
  const files = { 'hero.txt': '20,6,3,1,Ada', 'enemies.txt': enemies, 'about.txt': about };
  fs.mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), text);
  return folder;
}

test.each([
  'Name,HP,ATK,DEF,Prize,Trait\nCrab,30,8,3,NA,NA\nDuck,9,4,1,Shield.,Twin.',
  'Name;HP;ATK;DEF;Prize (if any);Trait (optional)\nCrab;30;8;3;-;—\nDuck;9;4;1;shields; TWIN ',
  '|Name|HP|ATK|DEF|**Prize**|**Trait**|\n|-|-|-|-|-|---|\n|Crab|30|8|3||null|\n|Duck|9|4|1|**shield**|`twin`|',
  '[{"name":"Crab","hp":30,"atk":8,"def":3,"traits":[]},{"name":"Duck","hp":9,"atk":4,"def":1,"prizes":["shield"],"traits":["twin"]}]',
])('a prize and a trait are read from %j', async (enemies) => {
  const campaign = await readCampaign(folderOf(enemies));
  expect(puzzleFrom(campaign)).toMatchObject({ guards: [{ name: 'Duck', prize: 'shield', trait: 'twin' }] });
  expect([puzzleFrom(campaign).boss.trait, ignoredTraits(campaign)]).toEqual([undefined, []]);
});

test.each([
  ['Limit 3', 3],
  ['- limit: 3 guards.', 3],
  ['**Limit:** 3', 3],
  ['limit：３', 3],
  ['limit:', 5],
])('%j in about.txt gives a limit of %d, and is no part of the description', async (line, limit) => {
  const campaign = await readCampaign(folderOf(SEVEN, `Pool\n${line}\nLimit your tears.`));
  expect([puzzleFrom(campaign).limit, campaign.about]).toEqual([limit, 'Limit your tears.']);
});

test.each(['0', '2.5', '-3', 'three', '3 or 4'])('the limit %j is refused with its line', async (limit) => {
  const campaign = await readCampaign(folderOf(SEVEN, `Pool\nlimit: ${limit}`));
  expect(() => puzzleFrom(campaign)).toThrow(/about.txt:2: the limit must be a whole number/);
});

test("the menu says that another game's Trait column is ignored", async () => {
  const saves = scratchFolder();
  const enemies = 'HP,ATK,DEF,Trait,Name\n30,8,3,Armoured,Crab\n9,4,1,,Duck';
  folderOf(enemies, 'Pool', path.join(saves, 'campaigns', 'Pool'));
  const seat = await Seat.open({ saves });
  await seat.choose('Gauntlet', 'Campaign');
  await seat.press(KEY.up);
  expect(seat.text.replace(/[│\s]+/g, ' ')).toMatch(/enemies.txt:2: the Trait .*column is ignored/);
});

describe('the bundled campaigns', () => {
  const bundled = () => new CampaignLibrary(path.join(ROOT, 'assets'), scratchFolder()).bundled();

  test('are gauntlets that a best plan wins at least one time in five', async () => {
    const campaigns = await bundled();
    const unfair = campaigns.filter((campaign) => {
      const solved = solvePuzzle(puzzleFrom(campaign));
      return typeof solved === 'string' || solved.best < 0.2;
    });
    expect([campaigns.length, unfair.map(({ title }) => title)]).toEqual([5, []]);
  });

  test("keep the Snark's top 5, whatever its prizes", async () => {
    expect((await bundled()).at(-1)).toMatchObject({ title: 'The Hunting of the Snark', id: '397392dad114' });
  });
});
