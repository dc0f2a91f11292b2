import { battleTop5, finishAtOnce, killOnce, survey, type Moment } from '../__tests__/storage/crashes';
import { SeededDice } from '../src/engine/dice';
import { BIN, check, note, scratchFolder, setting } from './support/measure';

const KILLS = setting('WONDERLAND_KILLS', 200, 100_000);
const FINISHERS = 20;
const MOMENTS: Moment[] = ['finish', 'start', 'finish', 'choices', 'finish', 'start', 'finish', 'finish'];

async function kills() {
  const dice = new SeededDice('durability', 'kills');
  const rounds = [];
  // A new directory now and then, because a finish writes the top 5 only while it can get into it.
  while (rounds.length < KILLS) {
    const site = { bin: BIN, saves: scratchFolder() };
    for (const moment of MOMENTS) rounds.push(await killOnce(site, moment, dice.roll(1000) / 1000));
  }
  const faults = rounds.flatMap((round) => round.faults);
  check(
    `${rounds.length} kill -9s`,
    faults.join('; ') || 'no fault',
    'nothing unreadable or lost',
    faults.length === 0,
  );
  for (const [what, landed] of [
    ['with a file half written', rounds.filter((round) => round.inWrite)],
    ['with a lock held', rounds.filter((round) => round.inLock)],
    ['between storing the replay and removing the save', rounds.filter((round) => round.inFinish)],
  ] as const)
    note(`killed ${what}`, `${landed.length}`);
}

async function finishes() {
  const saves = scratchFolder();
  await finishAtOnce({ bin: BIN, saves }, Array(FINISHERS).fill({}));
  const { expected, stored } = battleTop5(saves);
  const { replays, unreadable } = survey(saves);
  const right = stored.join() === expected.join() && unreadable.length === 0;
  const figure = `${replays.length} replays, ${right ? 'the right' : 'a wrong'} top 5`;
  check(
    `${FINISHERS} processes finishing at once`,
    figure,
    'all, and the right top 5',
    right && replays.length === FINISHERS,
  );
}

void kills().then(finishes);
