// What traits and charms do in the events of a showing, for the story and the arena alike.
import type { Enemy } from '../../../input/stats';
import { grouped, listed } from '../../../text/format';
import { CHARMS, type CharmName } from './rules/charms';
import { callersOf, rallyFor } from './rules/encounter';
import { BOSS, foesOf, type Foe, type Puzzle } from './rules/puzzle';
import { foeShown, type Showing, type ShowingEvent } from './rules/showing';
import type { Deed, Occasion, Story } from './rules/story';
import { TRAITS, type TraitName } from './rules/traits';

/** A blow that can end the showing, the least outcome that would, and the chance of that. */
export interface Threat {
  readonly by: 'hero' | 'enemy';
  readonly needs: 'hit' | 'critical';
  readonly tenths: number;
}

/** A step of a showing, or a frame of one. Its events may include a game's own. */
export interface ShowingScene {
  readonly before: Readonly<Showing>;
  readonly position: Readonly<Showing>;
  readonly events: readonly { readonly type: string }[];
  readonly cue?: string;
  /** While a foe comes on: how many deeds have had their turn, and the foe's figures so far. */
  readonly entrance?: { readonly told: number; readonly figures: Enemy };
  /** While such a blow is awaited. */
  readonly threat?: Threat;
}

/** A deed of one of the hero's charms, of the foe's own trait, or of the trait of a foe who is `away`. */
export interface Done extends Deed {
  readonly charm?: CharmName;
  readonly trait?: TraitName;
  readonly away?: boolean;
}

export function listedAt(puzzle: Puzzle, { plan, fight }: Pick<Showing, 'plan' | 'fight'>): Foe {
  return foesOf(puzzle, plan)[fight] ?? puzzle.boss;
}

function rallied(puzzle: Puzzle, position: Readonly<Showing>): Done[] {
  const { plan, fight } = position;
  const [fought, number] = [plan.slice(0, fight), plan[fight] ?? BOSS];
  const callers = callersOf(puzzle, fought, number);
  if (callers.length === 0) return [];
  const gain = grouped(rallyFor(puzzle, fought, number));
  const names = listed(callers.map(({ name }) => name));
  const sentence = `The call of ${names} gives ${listedAt(puzzle, position).name} ${gain} more ATK.`;
  return [{ trait: callers[0]?.trait, away: true, cry: `+${gain} ATK`, sentence }];
}

/** In the order in which the rules apply them: the charms, the foe's own trait, and the call of others. */
export function deedsIn(puzzle: Puzzle, event: { readonly type: string }, scene: ShowingScene): Done[] {
  const { before, position: now } = scene;
  const met = foeShown(puzzle, now);
  const occasion: Occasion = {
    hero: puzzle.hero.name,
    foe: met.name,
    listed: listedAt(puzzle, now),
    met,
    fought: now.fight,
    isBoss: now.fight === now.plan.length,
    atLimit: now.fight === puzzle.limit - 1 && now.fight < now.plan.length,
    before,
    now,
  };
  const told = (story: Story, doer: Pick<Done, 'charm' | 'trait'>): Done[] => {
    const tell = story[event.type as ShowingEvent['type']];
    // The event is of the type that `tell` is listed under.
    const deed = tell?.(event as never, occasion);
    return deed ? [{ ...doer, ...deed }] : [];
  };
  return [
    ...(puzzle.charms ?? []).flatMap((charm) => told(CHARMS[charm].story, { charm })),
    ...(met.trait ? told(TRAITS[met.trait].story, { trait: met.trait }) : []),
    ...(event.type === 'fight' ? rallied(puzzle, now) : []),
  ].slice(0, scene.entrance?.told);
}

/** The events by which a foe comes on. */
export function isEntrance({ type }: { readonly type: string }): boolean {
  return type === 'fight' || type === 'trait';
}
