import type { Match } from '../../src/engine/match/match';
import { newDescent } from '../../src/games/descent/new-game';

import type { DescentTypes } from '../../src/games/descent/schema';
import { bestOption } from '../../src/games/descent/solver/solution';
import { play } from './play';
import { svgOf } from './svg';

/** With the best charms and plans, this floor is short, has three traits, and is won from behind. */
const [SEED, FLOOR] = ['41', 5];
const VERDICT_MS = 3000;

/** The keys that choose the floor's best charm, unless one is taken, and a best plan. */
function bestKeys({ step: { position }, solution }: Match<DescentTypes>) {
  const { options } = solution![position.floor - 1];
  const best = bestOption(options);
  return `${position.phase === 'charm' ? '\t'.repeat(options.indexOf(best)) : ''}c${best.bestPlan.join('')}`;
}

/** The whole of one floor's showing, and its verdict. */
export async function descent() {
  const { film, close, screen, ...game } = await play(newDescent('Alice', 'alice', 'intermediate'), SEED);
  const match = game.match as Match<DescentTypes>;
  while (match.step.due.length > 0) {
    while (!screen.shows('f fight')) await film('\r', 1000);
    const filmed = match.step.position.floor === FLOOR;
    await film(bestKeys(match), 1000);
    const frames = await film(filmed ? 'f' : 'fs', 120_000, () => match.step.events[0]?.type === 'tried');
    if (match.step.position.floor <= FLOOR) continue;
    await close();
    return svgOf(frames, frames.at(-1)!.at + VERDICT_MS);
  }
  throw new Error(`The descent "${SEED}" no longer gets past floor ${FLOOR}. Choose another seed.`);
}
