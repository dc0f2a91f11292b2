import fs from 'node:fs';
import path from 'node:path';
import type { Front } from '../../src/play/front';
import { resumeGame, startGame } from '../../src/play/launch';
import type { Place } from '../../src/play/match/match';
import type { Command, Show } from '../../src/play/match/show';
import { battlePlan, COMPUTER, person, questPlan, racePlan, type Plan } from '../../src/play/plans';
import type { Visit } from '../../src/play/visit';
import { Disk } from '../../src/storage/disk';
import type { GameName } from '../../src/storage/formats/games';
import { localPlayer } from '../../src/storage/player';
import { Store } from '../../src/storage/store';
import type { FakeClock } from '../support/clock';
import { filesIn, ROOT, scratchFolder } from '../support/scratch';
import { testVisit, type SeatOptions } from '../support/seat';

export const FIXTURES = path.join(ROOT, '__tests__', 'fixtures', 'formats');
export const GAMES: GameName[] = ['race', 'battle', 'quest'];

const cast = {
  hero: { name: 'Arlen', hp: 40, atk: 6, def: 3, med: 2 },
  enemies: ['Jabberwock', 'Knave', 'Dormouse'].map((name) => ({ name, hp: 18, atk: 6, def: 2 })),
};

export const PLANS: Record<GameName, Plan> = {
  race: racePlan([person('Alice'), COMPUTER], 'beginner'),
  battle: battlePlan({ id: 'trial', title: 'Trial', about: '', cast, portraits: [] }, 'Alice'),
  quest: questPlan('Alice'),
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
  return { saves, notices, store: new Store({ disk, notify, shown: (file) => disk.pathOf(file) }, player) };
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
  readonly fullScreen = false;
  place!: Place;
  watched: Show | undefined;

  private constructor(readonly visit: Visit) {}

  static async open(options: SeatOptions = {}) {
    return new Desk(
      await testVisit(options, (error) => {
        throw error;
      }),
    );
  }

  get saves() {
    return this.visit.arcade.disk.root;
  }

  get clock() {
    return this.visit.arcade.clock as FakeClock;
  }

  get store() {
    return this.visit.store;
  }

  get match() {
    return this.place.match;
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
    const { disk } = this.visit.arcade;
    const locked = disk.locked.bind(disk);
    jest.spyOn(disk, 'locked').mockImplementation(async (file, work) => {
      if (file.endsWith('.progress.json') && times-- > 0) await meanwhile();
      return locked(file, work);
    });
  }

  async start(game: GameName) {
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
    while (match.step.number < last && !match.over && !match.closed) {
      if (match.awaited === undefined) await this.send({ type: 'next' });
      else if (!match.solution) await this.send({ type: 'throw', seat: match.awaited });
      else {
        const choice = always ?? match.kind.skill!.best(match.solution, match.step.position);
        await this.send({ type: 'choose', choice });
      }
    }
    await this.visit.arcade.disk.idle();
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

  async leave() {
    await this.visit.leaveMatch();
    await this.visit.arcade.disk.idle();
    return this;
  }

  async entries() {
    return (await this.store.scores.lists()).flatMap((list) => list.entries);
  }

  play(place: Place) {
    this.place = place;
  }

  watch(show: Show) {
    this.watched = show;
  }

  async open() {}
  close() {}
  async home() {}
  async showScores() {}
  exit() {}
}
