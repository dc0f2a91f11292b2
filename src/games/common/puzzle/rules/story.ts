// How the record of a trait or a charm says that it has acted in a showing.
import type { MetFoe } from './encounter';
import type { Foe } from './puzzle';
import type { Showing, ShowingEvent } from './showing';

/** The fight in which an event happens. */
export interface Occasion {
  readonly hero: string;
  readonly foe: string;
  readonly listed: Foe;
  readonly met: MetFoe;
  /** The guards that are beaten. */
  readonly fought: number;
  /** Whether the foe is the last guard that the limit allows. */
  readonly atLimit: boolean;
  /** The state before the step and after it. Mid-step, `now` may still have the earlier HP and medicine. */
  readonly before: Readonly<Showing>;
  readonly now: Readonly<Showing>;
}

/** With neither words, the deed is only seen. */
export interface Deed {
  /** A word or two for the arena. */
  readonly cry?: string;
  /** For the story. */
  readonly sentence?: string;
}

/** By the type of an event: what the trait or the charm did in that event, if anything. */
export type Story = {
  readonly [Event in ShowingEvent as Event['type']]?: (event: Event, occasion: Occasion) => Deed | false;
};
