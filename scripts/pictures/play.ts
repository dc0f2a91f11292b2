import { FakeClock } from '../../__tests__/support/clock';
import { Emulator, until } from '../../__tests__/support/emulator';
import { InlineWorkers } from '../../__tests__/support/inline-workers';
import { openGame } from '../../bench/support/open-game';
import type { NewGame } from '../../src/engine/new-game';
import { frameOf, type Frame } from './frame';
import { svgOf } from './svg';

/** A game at 80×24, on an emulator and a simulated clock. */
export async function play(game: NewGame, seed: string) {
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
  /** Presses the keys, and returns every frame of the time that follows, up to the first that `isLast`. */
  const film = async (keys: string, ms: number, isLast = () => false) => {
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
    } while (!isLast() && clock.fireNext(start + ms - 1));
    clock.time = start + ms;
    return frames;
  };
  const still = async (keys: string) => svgOf((await film(keys, 5000)).slice(-1));
  return { film, still, close, match, screen };
}
