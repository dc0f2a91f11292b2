import type { Cancel } from '../../engine/clock';
import type { Member } from '../../storage/rooms';
import { UserError } from '../../text/errors';

export interface Claim {
  /** The id of the guest whose seat is asked for, or of the removed guest whom the `newcomer` may be. */
  readonly member: number;
  /** The name of a guest who asks to join as someone new. */
  readonly newcomer?: string;
}

/** The visitors who cannot enter without the owner's yes, and wait for it. */
export class Claims {
  private readonly pending = new Map<Claim, (granted: boolean) => void>();

  constructor(private readonly changed: () => void) {}

  /** Oldest first. */
  get waiting(): Claim[] {
    return [...this.pending.keys()];
  }

  /** Returns how to withdraw the claim. A seat takes one claim at a time, so that a yes can mean only one visitor. */
  add({ id, name }: Member, answered: (granted: boolean) => void, newcomer?: string): Cancel {
    if (!newcomer && this.waiting.some((claim) => claim.member === id && !claim.newcomer))
      throw new UserError(`Someone else is asking for the seat of ${name}. Tell the room's owner.`);
    const claim = { member: id, newcomer };
    this.pending.set(claim, answered);
    this.changed();
    return () => void (this.pending.delete(claim) && this.changed());
  }

  /** Does nothing if the claim was withdrawn meanwhile. */
  answer(claim: Claim, granted: boolean): void {
    const answered = this.pending.get(claim);
    if (!answered) return;
    this.pending.delete(claim);
    this.changed();
    answered(granted);
  }

  refuseUnless(stands: (claim: Claim) => boolean): void {
    for (const claim of this.waiting) if (!stands(claim)) this.answer(claim, false);
  }
}
