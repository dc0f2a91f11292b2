import { compare, timeBareNode, timeProcess } from './support/compare';
import { BIN, check } from './support/measure';

const SAMPLE = ['hero.txt', 'enemies.txt'];
const CASES: [args: string[], most: number, rounds: number][] = [
  [['odds', 'battle', ...SAMPLE], 3, 41],
  [['odds', 'race', '__tests__/fixtures/classic.board.txt'], 4, 41],
  [['odds', 'quest', '__tests__/fixtures/quest.board.txt'], 6, 41],
  [['odds', 'gauntlet', '__tests__/fixtures/gauntlet-advanced'], 5, 41],
  [['odds', 'gauntlet', '__tests__/fixtures/traits-1', '--limit', '4'], 6, 41],
  [['odds', 'gauntlet', '__tests__/fixtures/traits-2', '--limit', '4'], 6, 41],
  [['simulate', 'battle', ...SAMPLE, '--games', '1000000'], 100, 5],
];

async function main() {
  for (const [args, most, rounds] of CASES) {
    const { ratio, figure } = await compare(rounds, () => timeProcess([BIN, ...args]), timeBareNode);
    check(
      `${args.slice(0, 3).join(' ').replace('__tests__/fixtures/', '')}, against node -e 0`,
      figure,
      `at most ${most}×`,
      ratio <= most,
    );
  }
}

void main();
