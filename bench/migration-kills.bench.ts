// Kills the migration of an old directory, and checks every replay before and after the next start finishes it.
import { killMigration } from '../__tests__/storage/old-directory';
import { SeededDice } from '../src/engine/dice';
import { BIN, check, note, scratchFolder } from './support/measure';

const KILLS = Number(process.env.WONDERLAND_KILLS ?? 200);
// About how long a migration goes on writing after its last move.
const TIDYING_MS = 15;

async function run() {
  const dice = new SeededDice('durability', 'migrations');
  const rounds = [];
  while (rounds.length < KILLS) {
    // One kill in five waits for the last move.
    const share = Math.min(1, dice.roll(1250) / 1000);
    const site = { bin: BIN, saves: scratchFolder() };
    rounds.push(await killMigration(site, share, dice.roll(TIDYING_MS * 10) / 10));
  }
  const faults = rounds.flatMap((round) => round.faults);
  check(
    `${KILLS} kill -9s of a migration`,
    faults.join('; ') || 'no fault',
    'nothing lost',
    faults.length === 0,
  );
  note('killed with some replays moved and some not', `${rounds.filter((round) => round.midway).length}`);
  note('killed after the last move, before the end', `${rounds.filter((round) => round.unfinished).length}`);
}

void run();
