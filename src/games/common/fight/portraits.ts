import type { Portrait } from '../../../input/campaigns';
import { checksum } from '../../../storage/formats/format';

type Art = readonly string[];

const HERO: Art = ['    o   /', '  (/|\\+/', '    |', '   / \\'];

/** For enemies from files that bring no portraits. */
const STRANGERS: readonly Art[] = [
  ['  /\\_/\\', ' ( o.o )', '  >vvv<', '  /   \\'],
  ['  .---.', ' / o o \\', ' |  O  |', ' |/\\/\\/|'],
  ['  \\,-./', '  (>.<)', ' </[_]\\>', '   d b'],
  ['  _____', ' |A . .|', '-|  ^  |-', ' |____V|'],
];

export function portraitOf(portraits: readonly Portrait[], name: string, side: 'hero' | 'enemy'): Art {
  const own = portraits.find((portrait) => portrait.name === name)?.art;
  return (
    own ?? (side === 'hero' ? HERO : (STRANGERS[parseInt(checksum(name), 16) % STRANGERS.length] ?? HERO))
  );
}
