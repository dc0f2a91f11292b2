// How the record of a trait or a charm says that it has acted in a showing.
import type { Stats } from '../../../../input/stats';
import type { FightEvent, FightState, Opponent } from '../../fight/rules';

/** The fight in which an event happens. */
export interface Occasion {
  readonly hero: string;
  readonly foe: string;
  readonly listed: Stats & { readonly trait?: string };
  readonly met: Opponent & { readonly trait?: string };
  /** The guards that are beaten. */
  readonly fought: number;
  readonly isBoss: boolean;
  /** Whether the foe is the last guard that the limit allows. */
  readonly atLimit: boolean;
  /** The state before the step and after it. Mid-step, `now` may still have the earlier HP and medicine. */
  readonly before: Readonly<FightState>;
  readonly now: Readonly<FightState>;
}

export interface Deed {
  /** A word or two for the arena. */
  readonly cry?: string;
  /** For the story. */
  readonly sentence: string;
}

type Told = FightEvent | { type: 'trait'; hp: number; med: number };

/** By the type of an event: what the trait or the charm did in that event, if anything. */
export type Story = {
  readonly [Event in Told as Event['type']]?: (event: Event, occasion: Occasion) => Deed | false;
};
