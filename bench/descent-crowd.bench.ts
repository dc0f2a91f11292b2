// A crowd starts descents at one moment, while two others play Gauntlet. WONDERLAND_PLAYERS changes the crowd's size.
import { setTimeout as sleep } from 'node:timers/promises';
import { Player, type Tally } from './server/player';
import { serve } from './server/serve';
import { KEY_TARGET_MS, spread } from './server/timings';
import { check, median, note, quantile, setting } from './support/measure';

const PLAYERS = setting('WONDERLAND_PLAYERS', 40, 200);
const QUIET_MS = 8000;
/** How much longer than usual another player may wait for a deal. */
const DEAL_SLACK_MS = 250;

const emptyTally = (): Tally => ({ timings: [], newGames: [], unsaved: 0 });

class Faller extends Player {
  constructor() {
    super('descent', emptyTally());
  }

  async timeStart() {
    const start = performance.now();
    await this.begin();
    return performance.now() - start;
  }

  protected act() {
    return this.think(1000);
  }
}

/** Puts a guard into a plan, and takes it out again. */
class Editor extends Player {
  protected async act() {
    await this.think(60);
    await this.timed('1', 'an edit');
  }
}

/** Is dealt one Intermediate gauntlet after another. A game without a move leaves no save. */
class Browser extends Player {
  protected async act() {
    await this.think(200);
    await this.press('q', () => this.bottom.includes('exit'));
    await this.openMenu();
    await this.timed('2', 'a deal', () => this.bottom.includes('Esc menu'));
  }
}

async function main() {
  const server = await serve();
  const [edits, deals] = [emptyTally(), emptyTally()];
  const others = [new Editor('gauntlet', edits), new Browser('gauntlet', deals)];
  const crowd = Array.from({ length: PLAYERS }, () => new Faller());
  for (const [number, player] of [...others, ...crowd].entries())
    await player.join(server.port, `player-${number}`);
  for (const other of others) await other.begin();
  for (const other of others) void other.play();
  await sleep(QUIET_MS);

  const [before, from] = [await server.read('now'), performance.now()];
  const starts = await Promise.all(crowd.map((player) => player.timeStart()));
  const [to, after] = [performance.now(), await server.read('now')];
  // A wait that began during the crowd's start counts, however late it ends.
  await sleep(2000);
  const timesOf = ({ timings }: Tally, start: number, end: number) =>
    timings.filter(({ at }) => at >= start && at < end).map(({ ms }) => ms);

  note(`${PLAYERS} descents that start together are on screen after`, spread(starts));
  const [drawingMs, allMs] = [after.runningMs - before.runningMs, after.processMs - before.processMs];
  note(
    '  processor time',
    `${drawingMs.toFixed(0)} ms of the sessions' thread, ${allMs.toFixed(0)} ms in all`,
  );
  const [keys, dealt] = [edits, deals].map((tally) => ({
    alone: timesOf(tally, 0, from),
    beside: timesOf(tally, from, to),
  }));
  note("another player's key to screen, without them", spread(keys.alone));
  check(
    '  and with them',
    spread(keys.beside),
    `p99 under ${KEY_TARGET_MS} ms`,
    quantile(keys.beside, 0.99) < KEY_TARGET_MS,
  );
  note("another player's gauntlet is dealt, without them", spread(dealt.alone));
  const slowerMs = median(dealt.beside) - median(dealt.alone);
  check(
    '  and with them',
    spread(dealt.beside),
    `a median at most ${DEAL_SLACK_MS} ms longer`,
    slowerMs <= DEAL_SLACK_MS,
  );
  check('faults', String(after.faults), '0', after.faults === 0);
  for (const player of [...others, ...crowd]) player.leave();
  await server.stop();
}

void main();
