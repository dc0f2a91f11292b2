// How the load test's people play each game: at its default speed, with odds on, and about one key a second.
import { setTimeout as sleep } from 'node:timers/promises';
import { KEY } from '../../__tests__/support/emulator';
import { Player, type Tally } from './player';

const TURN_OF_KEYS_MS = 1500;
// About as long as a race or a battle lasts. Skipping that often has games end, and be stored, in a short run too.
const GAME_MS = 120_000;

const oneTo = (most: number) => `${1 + Math.floor(Math.random() * most)}`;

/** Watches a game that runs by itself, and stops it for a moment now and then. */
abstract class Watcher extends Player {
  protected async interrupt(key: string, what: string) {
    await this.think(TURN_OF_KEYS_MS);
    if (Math.random() < TURN_OF_KEYS_MS / GAME_MS && !this.atTheEnd)
      await this.press('s', () => this.atTheEnd);
    await this.toggle(key, what);
    await sleep(150);
    await this.toggle(key, what);
  }
}

/** Races the computer on auto-throw. */
class Racer extends Watcher {
  constructor(tally: Tally) {
    super('race', tally);
  }

  protected async act() {
    if (!this.bottom.includes('stop auto')) await this.toggle('a', 'auto-throw');
    await this.interrupt('a', 'auto-throw');
  }
}

class Battler extends Watcher {
  constructor(tally: Tally) {
    super('battle', tally);
  }

  override begin() {
    return super.begin(oneTo(5));
  }

  protected act() {
    return this.interrupt(' ', 'pause');
  }
}

/** Looks at both dice, takes the second, and watches every fight. */
export class Quester extends Player {
  private call: (() => Promise<void>) | undefined;

  constructor(tally: Tally) {
    super('quest', tally);
  }

  /** Leaves this quest for Quest's menu. Resolves there, to a function that starts another and times that. */
  gather() {
    return new Promise<() => Promise<{ playingMs: number; parMs: number }>>((gathered) => {
      this.call = async () => {
        await this.press(KEY.escape, () => this.bottom.includes('exit'));
        await this.openMenu();
        await new Promise((started) => gathered(() => this.timeStart().finally(() => started(undefined))));
      };
    });
  }

  protected async act() {
    await this.think(600);
    const { call } = this;
    this.call = undefined;
    if (call) return call();
    // A double is played for them, after a shorter wait than this.
    if (!/Enter (move|take it)/.test(this.bottom) || !this.isStill(800)) return;
    this.send(KEY.left);
    await this.think(600);
    if (!this.isStill(250)) return;
    await this.timed(KEY.right, 'a look');
    await this.think(600);
    await this.timed(KEY.enter, 'a saved choice');
  }

  private async timeStart() {
    const start = performance.now();
    await this.begin();
    const playingMs = performance.now() - start;
    const hasPar = () => /par \d/.test(this.top);
    if (!hasPar()) await this.press('', hasPar);
    return { playingMs, parMs: performance.now() - start };
  }
}

/** Tries guards in and out of a plan for a while, and watches its fights. */
class Planner extends Player {
  private tries = 0;

  constructor(tally: Tally) {
    super('gauntlet', tally);
  }

  override begin() {
    return super.begin(oneTo(3));
  }

  protected async act() {
    await this.think(1000);
    if (!this.isStill(450)) return;
    if (/next try|Enter go on/.test(this.bottom)) await this.toggle(KEY.enter, 'an edit');
    else if (!this.bottom.includes('f fight')) return;
    else if (Math.random() < 0.95) await this.timed(oneTo(2), 'an edit');
    else await this.fight();
  }

  /** A plan that cannot win is asked about first. */
  private async fight() {
    this.send('c');
    await this.think(500);
    await this.timed(`${1 + (this.tries++ % 5)}`, 'an edit');
    await this.think(500);
    await this.timed('f', 'a saved choice');
    if (!/Esc (menu|room)/.test(this.bottom)) await this.toggle(KEY.escape, 'a question');
  }
}

/** Throws in a room's Caucus race, every two seconds or so. */
class Runner extends Player {
  constructor(tally: Tally) {
    super('race', tally);
  }

  protected async act() {
    await this.think(2000);
    if (!this.bottom.includes('a auto')) return;
    // This throws too, and changes the bottom line, so that the others' throws cannot pass for its answer.
    await this.toggle('a', 'a throw');
    await this.toggle('a', 'auto-throw off');
  }
}

export const PUPIL_KINDS = { gauntlet: Planner, quest: Quester, race: Runner };
export const PLAYER_KINDS = { race: Racer, battle: Battler, quest: Quester, gauntlet: Planner };
