import fs from 'node:fs';
import path from 'node:path';
import { RETRY_MS } from '../../src/engine/saving/backlog';
import type { Front } from '../../src/engine/front';
import { startGame } from '../../src/engine/launch';
import { resumeGame } from '../../src/engine/resume';
import type { Seat } from '../../src/engine/match/match';
import type { Command, PacedGame } from '../../src/engine/match/paced-game';
import { COMPUTER, person, type NewGame } from '../../src/engine/new-game';
import type { Session } from '../../src/engine/session';
import { newBattle } from '../../src/games/battle/definition';
import { newQuest } from '../../src/games/quest/new-game';
import { newRace } from '../../src/games/race/definition';
import { Disk } from '../../src/storage/disk';
import { localPlayer } from '../../src/storage/player';
import { Store } from '../../src/storage/store';
import { descentOn, RISKY } from '../games/descent/support';
import { rankedBeginner } from '../games/gauntlet/support';
import type { FakeClock } from '../support/clock';
import { FORMATS, GAME_LIST } from '../support/games';
import { filesIn, ROOT, scratchFolder } from '../support/scratch';
import { testSession, type SeatOptions } from '../support/seat';

export const FIXTURES = path.join(ROOT, '__tests__', 'fixtures', 'formats');
export const GAME_NAMES = GAME_LIST.names;

const cast = {
  hero: { name: 'Arlen', hp: 40, atk: 6, def: 3, med: 2 },
  enemies: ['Jabberwock', 'Knave', 'Dormouse'].map((name) => ({ name, hp: 18, atk: 6, def: 2 })),
};

export const PLANS: Record<string, NewGame> = {
  race: newRace([person('Alice'), COMPUTER], 'beginner'),
  battle: newBattle({ id: 'trial', title: 'Trial', cast, portraits: [] }, 'Alice'),
  quest: newQuest('Alice'),
  gauntlet: rankedBeginner(),
  descent: descentOn(RISKY, 'advanced'),
};

export function fixture(name: string) {
  return fs.readFileSync(path.join(FIXTURES, `${name}.json`), 'utf8');
}

export function put(saves: string, file: string, text: string | Buffer) {
  fs.mkdirSync(path.dirname(path.join(saves, file)), { recursive: true });
  fs.writeFileSync(path.join(saves, file), text);
}

export function textOf(saves: string, file: string) {
  return fs.readFileSync(path.join(saves, file), 'utf8');
}

export function contentsOf(saves: string) {
  return Object.fromEntries(filesIn(saves).map((file) => [file, textOf(saves, file)]));
}

export function storeIn(saves = scratchFolder(), player = localPlayer('alice')) {
  const disk = new Disk(saves);
  const notices: string[] = [];
  const notify = (message: string) => void notices.push(message);
  return {
    saves,
    notices,
    store: new Store({ disk, notify, shown: (file) => disk.pathOf(file) }, player, FORMATS),
  };
}

/** Makes the renames that finish a write fail for some files, until the mock is restored. */
export function refuseWrites(code: string, files = /./) {
  const { rename } = fs.promises;
  return jest
    .spyOn(fs.promises, 'rename')
    .mockImplementation((from, to) =>
      files.test(String(to)) ? Promise.reject(Object.assign(new Error(code), { code })) : rename(from, to),
    );
}

/** A front end with no screen and an arcade of its own, as in a process of its own. */
export class Desk implements Front {
  readonly can = { redraw: false, point: false };
  ownSeat!: Seat;
  watched: PacedGame | undefined;

  private constructor(readonly session: Session) {}

  static async open(options: SeatOptions = {}) {
    return new Desk(
      await testSession(options, (error) => {
        throw error;
      }),
    );
  }

  get saves() {
    return this.session.arcade.disk.root;
  }

  get clock() {
    return this.session.arcade.clock as FakeClock;
  }

  get store() {
    return this.session.store;
  }

  get match() {
    return this.ownSeat.match;
  }

  get id() {
    return this.match.record.id;
  }

  /** Another terminal on the same save directory. */
  beside(options: SeatOptions = {}) {
    return Desk.open({ saves: this.saves, ...options });
  }

  /** Has something happen after this terminal has looked at a save and before it claims it. */
  beforeClaims(times: number, meanwhile: () => Promise<unknown>) {
    const { disk } = this.session.arcade;
    const locked = disk.locked.bind(disk);
    jest.spyOn(disk, 'locked').mockImplementation(async (file, work) => {
      if (file.endsWith('.progress.json') && times-- > 0) await meanwhile();
      return locked(file, work);
    });
  }

  async start(game: string) {
    await startGame(this, PLANS[game]);
    return this;
  }

  async resume(id: string) {
    await resumeGame(this, id);
    return this;
  }

  async send(command: Command) {
    this.match.bus.emit('command', command);
    await this.match.storing;
  }

  /** Plays some steps. A quest takes the best choices, or always the same one. */
  async advance(steps: number, always?: number) {
    const { match } = this;
    const last = match.step.number + steps;
    while (match.step.number < last && !match.over && !match.closed && !match.waitsForDisk) {
      await match.solving;
      if (match.awaited.length === 0) await this.send({ type: 'next' });
      else if (!match.solution) await this.send({ type: 'go', seat: match.awaited[0] });
      else {
        const choice = always ?? match.definition.autoChoice!(match.step.position, 0, match.solution);
        await this.send({ type: 'choose', seat: 0, choice });
      }
    }
    await this.session.arcade.disk.idle();
    return this;
  }

  async finish(always?: number) {
    await this.advance(10, always);
    // Waiting for the disk at each of a quest's hundred further choices would only make the tests slow.
    const saving = jest.spyOn(this.match, 'save').mockResolvedValue();
    await this.advance(Infinity, always);
    saving.mockRestore();
    const ending = this.match.endingFor(0)!;
    await this.leave();
    return ending;
  }

  /** By default as when a connection drops, which keeps even a game without a move. */
  async leave(cutOff = true) {
    await this.session.leaveMatch({ cutOff });
    await this.session.arcade.disk.idle();
    return this;
  }

  /** Lets the time pass after which whatever is not saved is tried again. */
  async retry() {
    const { disk } = this.session.arcade;
    await disk.idle();
    this.clock.advance(RETRY_MS);
    await disk.idle();
    await this.ownSeat?.match.storing;
    return this;
  }

  async entries() {
    return (await this.store.scores.lists()).flatMap((list) => list.entries);
  }

  play(ownSeat: Seat) {
    this.ownSeat = ownSeat;
  }

  watch(game: PacedGame) {
    this.watched = game;
  }

  async open() {}
  close() {}
  async home() {}
  exit() {}
}
