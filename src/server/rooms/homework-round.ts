import { MINUTE_MS } from '../../engine/clock';
import type { Member, RoundState } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import type { Deadline } from './deadline';
import type { Deal } from './dealer';
import type { RoundGame } from './games';
import type { Part } from './matches';
import { OVER, Round, type RoundServices } from './round';

export const ENDED = 'The homework has ended.';

/** A round that goes by the calendar. It has no countdown and no computer players, and waits for nobody. */
export class HomeworkRound extends Round {
  /** For new homework and for stored homework alike. Nothing happens until `resume`. */
  constructor(state: RoundState, game: RoundGame, dealt: Deal, services: RoundServices) {
    super(state, game, services);
    this.phase = 'playing';
    this.takeDeal(dealt);
    if (!state.endedAt) return;
    this.conclude(state.endedAt);
    this.matches?.close(OVER);
  }

  private get deadline(): number {
    return Date.parse(this.base.deadline!.at);
  }

  /** The time goes on while no server has the room open, so the deadline may have passed. */
  resume(): void {
    if (this.phase === 'over') return;
    this.base = { ...this.base, elapsedMs: this.clock.now() - Date.parse(this.base.startedAt!) };
    this.runClock();
    this.tick();
  }

  /** The member's game, which is made when they first ask for it. */
  partFor(member: Member): Part | undefined {
    this.tick();
    if (this.phase === 'over' || !this.ticking) return undefined;
    this.matches?.admit([member]);
    return this.matches?.partOf(member.id);
  }

  /** Throws if the present deadline has passed, since the answers are out from that moment. */
  moveDeadline(deadline: Deadline): void {
    this.tick();
    if (this.phase === 'over') throw new UserError(ENDED);
    this.base = { ...this.base, deadline };
    this.tick();
  }

  override end(): void {
    super.end(Math.min(this.clock.now(), this.deadline));
  }

  /** A timer stands still while its machine sleeps, so none runs for long. */
  protected override untilTickMs(): number {
    return Math.min(this.deadline - this.clock.now(), MINUTE_MS);
  }

  protected override play(): void {
    if (this.clock.now() >= this.deadline) this.end();
  }
}
