// What traits and charms do in the events of a showing, for the story and the arena alike.
import { grouped, listed } from '../../../text/format';
import { CHARMS, type CharmName } from './rules/charms';
import { rallyOf } from './rules/encounter';
import { foesOf, guardOf, guardsLeft, type Foe, type Puzzle } from './rules/puzzle';
import { foeShown, type Showing, type ShowingEvent } from './rules/showing';
import type { Deed, Occasion, Story } from './rules/story';
import { TRAITS, type TraitName } from './rules/traits';

/** A step of a showing, or a frame of one. Its events may include a game's own. */
export interface ShowingScene {
  readonly before: Readonly<Showing>;
  readonly position: Readonly<Showing>;
  readonly events: readonly { readonly type: string }[];
  readonly cue?: string;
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
  const guards = guardsLeft(puzzle, plan.slice(0, fight + 1)).map((number) => guardOf(puzzle, number));
  const callers = [...guards, ...(fight < plan.length ? [puzzle.boss] : [])].filter(rallyOf);
  if (callers.length === 0) return [];
  const gain = grouped(callers.reduce((sum, caller) => sum + rallyOf(caller), 0));
  const names = listed(callers.map(({ name }) => name));
  const sentence = `The call of ${names} gives ${listedAt(puzzle, position).name} ${gain} more ATK.`;
  return [{ trait: callers[0]?.trait, away: true, cry: `+${gain} ATK`, sentence }];
}

/** Those of the charms come first, and the foe's own last. */
export function deedsIn(puzzle: Puzzle, event: { readonly type: string }, scene: ShowingScene): Done[] {
  const { before, position: now } = scene;
  const met = foeShown(puzzle, now);
  const occasion: Occasion = {
    hero: puzzle.hero.name,
    foe: met.name,
    listed: listedAt(puzzle, now),
    met,
    fought: now.fight,
    atLimit: now.fight === puzzle.limit - 1 && now.fight < now.plan.length,
    before,
    now,
  };
  const told = (story: Story, doer: Done): Done[] => {
    const tell = story[event.type as ShowingEvent['type']];
    // The event is of the type that `tell` is listed under.
    const deed = tell?.(event as never, occasion);
    return deed ? [{ ...doer, ...deed }] : [];
  };
  return [
    ...(puzzle.charms ?? []).flatMap((charm) => told(CHARMS[charm].story, { charm })),
    ...(event.type === 'fight' ? rallied(puzzle, now) : []),
    ...(met.trait ? told(TRAITS[met.trait].story, { trait: met.trait }) : []),
  ];
}

/** The events by which a foe comes on. */
export function isEntrance({ type }: { readonly type: string }): boolean {
  return type === 'fight' || type === 'trait';
}
