import type { Plan } from '../../../src/games/common/puzzle/rules/puzzle';
import { KEY } from '../../support/emulator';
import type { Caller } from '../support';
import { Classroom } from './support';

/** A room whose owner, Tea, does not play. */
export class Lesson {
  private constructor(
    readonly at: Classroom,
    readonly owner: Caller,
    readonly pupils: Record<string, Caller>,
  ) {}

  static async open(names: readonly string[], words = '', options?: Parameters<typeof Classroom.start>[0]) {
    const at = await Classroom.start(options);
    const owner = await at.open('Tea', words);
    at.room.seating.setPlays(at.memberCalled('Tea').id, false);
    const pupils: Record<string, Caller> = {};
    for (const name of names) pupils[name] = await at.join(name);
    // Clears any notice, which would cover the last items.
    await owner.press(KEY.up, KEY.down);
    return new Lesson(at, owner, pupils);
  }

  /** Makes choices for a player at once, on the server's side. */
  async choose(name: string, ...choices: unknown[]) {
    const match = this.at.matchOf(name);
    for (const choice of choices) {
      match.playAtOnce();
      match.bus.emit('command', { type: 'choose', seat: 0, choice });
      await match.storing;
    }
    await this.at.host.settle();
  }

  /** A whole round, in which these players make these tries. */
  async play(tries: (at: Classroom) => Record<string, readonly Plan[]>) {
    await this.at.begin(this.owner);
    for (const [name, plans] of Object.entries(tries(this.at))) await this.choose(name, ...plans);
    await this.end();
  }

  /** A round in which the first player solves the puzzle and the others do equally badly. */
  win(winner: string, ...others: string[]) {
    return this.play((at) => ({
      [winner]: [at.puzzle.bestPlan],
      ...Object.fromEntries(others.map((name) => [name, [at.poorPlan().plan]])),
    }));
  }

  async end() {
    this.at.room.end();
    await this.at.host.settle();
  }

  async points() {
    return Object.fromEntries((await this.at.standings()).players.map(({ name, points }) => [name, points]));
  }
}
