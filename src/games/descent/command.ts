import { expectArguments } from '../../input/arguments';
import type { CommandContext } from '../entry';
import { newDescent } from './new-game';
import type { HeroName } from './rules/heroes';
import type { Level } from './rules/levels';

export function play(
  args: readonly string[],
  context: CommandContext<{ difficulty: Level; hero: HeroName }>,
): Promise<number | void> {
  expectArguments(args, [], 0, 'descent [--difficulty LEVEL] [--hero HERO]');
  const { difficulty = 'beginner', hero = 'alice' } = context.options;
  return context.play((name) => newDescent(name, hero, difficulty));
}
