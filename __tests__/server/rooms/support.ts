import { guardNumbers, type Plan, type SolvedPuzzle } from '../../../src/games/common/puzzle/rules/puzzle';
import { figuresOf } from '../../../src/games/common/puzzle/solver/figures';
import { COUNTDOWN_SECONDS } from '../../../src/server/rooms/round';
import { Host, type CallOptions, type Caller } from '../support';
import { KEY } from '../../support/emulator';
import { scratchFolder } from '../../support/scratch';

export const GUEST = { key: undefined };
export const COUNTDOWN_MS = COUNTDOWN_SECONDS * 1000;

interface Row {
  name: string;
  place: number | null;
  score: number | null;
  points: number;
  away: boolean;
}

/** A server with one room, reached only through SSH. */
export class Classroom {
  code = '';

  constructor(public host: Host) {}

  static async start(options: Parameters<typeof Host.start>[0] = {}) {
    return new Classroom(await Host.start(options));
  }

  get room() {
    return this.host.server.services.rooms.all.find(({ state }) => state.code === this.code)!;
  }

  memberCalled(name: string) {
    return this.room.state.members.find((member) => member.name === name)!;
  }

  matchOf(name: string) {
    return this.room.partOf(this.memberCalled(name).id)!.match;
  }

  /** Connects with the key of that name, unless told otherwise, and takes the name that is offered. */
  async call(name: string, command: string, options: CallOptions = {}) {
    const caller = await this.host.call(name, { key: this.host.keyOf(name), command, ...options });
    await caller.sees(/Your name|Room [A-Z]{4}|Type a |Note|Is this you| left · /);
    if (caller.shows('Your name')) await caller.press(options.pty === false ? '\n' : KEY.enter);
    await this.host.settle();
    return caller;
  }

  async open(name: string, words = '', options?: CallOptions) {
    const owner = await this.call(name, `room new ${words}`, options);
    await owner.reads('Start');
    this.code = this.host.server.services.rooms.all.at(-1)!.state.code;
    return owner;
  }

  join(name: string, options?: CallOptions) {
    return this.call(name, `room ${this.code}`, options);
  }

  async begin(owner: Caller) {
    await owner.choose('Start');
    await this.host.wait(COUNTDOWN_MS);
  }

  /** From the room's menu: the owner gives the room away, and leaves. */
  async handOver(owner: Caller, heir: string) {
    await owner.choose('Leave', 'Hand over', heir);
    await owner.press('y');
  }

  /** From the room's menu, and back to it. */
  async remove(owner: Caller, name: string) {
    await owner.choose('Remove someone', name);
    await owner.press('y', KEY.escape);
  }

  async standings(): Promise<{
    round: number;
    over: boolean;
    secondsLeft: number;
    game: string;
    players: Row[];
  }> {
    return JSON.parse((await this.host.run(`standings ${this.code} --json`)).stdout);
  }

  async bigScreen() {
    const screen = await this.host.call('screen', { command: `standings ${this.code}` });
    await screen.sees('To join');
    return screen;
  }

  async results() {
    return JSON.parse((await this.host.command('results', '--room', this.code, '--json')).stdout);
  }

  /** Has the host write the room's games as replays. */
  async replays(): Promise<{ round: number; players: string[]; cutShort: boolean; file: string }[]> {
    const { stdout } = await this.host.command('room', this.code, '--replays', scratchFolder(), '--json');
    return JSON.parse(stdout).replays;
  }

  /** Each player's name, place and points. */
  async table() {
    return (await this.standings()).players.map(({ name, place, points }) => [name, place, points]);
  }

  /** Stops the server, and starts another on its directory an hour later. */
  async restart() {
    const { host } = this;
    await host.stop();
    this.host = await Host.start({ saves: host.saves, time: host.clock.time + 3_600_000 });
    this.host.keys = host.keys;
  }

  get puzzle(): SolvedPuzzle {
    return this.room.round!.games[0].solution as SolvedPuzzle;
  }

  /** A plan that is fought without a question, and is not a best one. */
  poorPlan(): { plan: Plan; score: number } {
    const { puzzle } = this;
    const guards = guardNumbers(puzzle);
    const plans = guards.flatMap((one) => guards.flatMap((other) => (one === other ? [] : [[one, other]])));
    return plans
      .map((plan) => ({ plan, ...figuresOf(puzzle, plan) }))
      .find(({ score }) => score > 0 && score < 100)!;
  }

  /** Makes a try on the full screen, and skips to its score. */
  async fight(caller: Caller, plan: Plan) {
    if (caller.shows('This plan wins')) await caller.press(KEY.enter);
    await caller.press('c', ...plan.map(String), 'f', 's', 's');
  }
}
