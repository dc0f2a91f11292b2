// Plays real games at 80×24 on an emulator and a simulated clock, so that every run gives the same pictures.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../bench/support/measure';

import { COMPUTER } from '../../src/engine/new-game';
import { newBattle } from '../../src/games/battle/definition';
import { newGauntlet } from '../../src/games/gauntlet/new-game';
import { newRace } from '../../src/games/race/definition';
import { readCampaign } from '../../src/input/campaigns';
import { descent } from './descent';
import { play } from './play';
import { svgOf } from './svg';

async function gauntlet() {
  const { film, still, close } = await play(newGauntlet('Alice', 'expert'), 'art');
  for (const plan of ['463', 'c4653']) await film(`${plan}fs`, 5000);
  return still('c64').finally(close);
}

async function battle() {
  const campaign = await readCampaign(path.join(ROOT, 'assets', 'campaigns', '2-a-mad-tea-party'));
  const { film, close } = await play(newBattle(campaign, 'Alice'), '2');
  // Past the welcome and the hero's status.
  await film('', 2000);
  const length = 27_000;
  return svgOf(await film('', length).finally(close), length);
}

async function race() {
  const { film, still, close } = await play(
    newRace([{ name: 'Alice', computer: false }, COMPUTER], 'beginner'),
    'tea party',
  );
  for (let turn = 0; turn < 18; turn++) await film(' ', 10_000);
  return still('').finally(close);
}

async function main() {
  for (const [name, picture] of Object.entries({ descent, gauntlet, battle, race }))
    fs.writeFileSync(path.join(ROOT, 'docs', `${name}.svg`), await picture());
}

void main();
