// Plays real games at 80×24 on an emulator and a simulated clock, so that every run gives the same pictures.
import fs from 'node:fs';
import path from 'node:path';
import { FakeClock } from '../../__tests__/support/clock';
import { Emulator, until } from '../../__tests__/support/emulator';
import { InlineWorkers } from '../../__tests__/support/inline-workers';
import { ROOT } from '../../bench/support/measure';
import { openGame } from '../../bench/support/open-game';
import { COMPUTER, type NewGame } from '../../src/engine/new-game';
import { newBattle } from '../../src/games/battle/definition';
import { newGauntlet } from '../../src/games/gauntlet/new-game';
import { newRace } from '../../src/games/race/definition';
import { readCampaign } from '../../src/input/campaigns';
import { frameOf, type Frame } from './frame';
import { svgOf } from './svg';

async function play(game: NewGame, seed: string) {
  const [clock, screen] = [new FakeClock(), new Emulator()];
  const write = (text: string) => screen.write(text);
  const { manager, match, close } = await openGame(game, {
    clock,
    seed,
    write,
    workers: new InlineWorkers(),
  });
  const settle = () =>
    until(async () => {
      await new Promise(setImmediate);
      return !manager.busy && !clock.workWaiting && !match.storing;
    });
  /** Presses the keys, and returns every frame of the time that follows. */
  const film = async (keys: string, ms: number) => {
    await settle();
    for (const key of keys) {
      manager.input(key);
      await settle();
    }
    const [start, frames] = [clock.time, [] as Frame[]];
    do {
      await settle();
      if (frames.at(-1)?.at === clock.time - start) frames.pop();
      frames.push(frameOf(screen.terminal, clock.time - start));
    } while (clock.fireNext(start + ms - 1));
    clock.time = start + ms;
    return frames;
  };
  const still = async (keys: string) => svgOf((await film(keys, 5000)).slice(-1));
  return { film, still, close };
}

async function gauntlet() {
  const { film, still, close } = await play(newGauntlet('Alice', 'intermediate'), 'tea party');
  for (const plan of ['123', 'c142']) await film(`${plan}fss`, 5000);
  return still('c174').finally(close);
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
  for (const [name, picture] of Object.entries({ gauntlet, battle, race }))
    fs.writeFileSync(path.join(ROOT, 'docs', `${name}.svg`), await picture());
}

void main();
