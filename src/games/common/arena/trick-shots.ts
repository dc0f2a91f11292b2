// Where traits and charms come into a frame of a fight.
import { FLOURISH } from '../fight/animation';
import { CHARMS, type CharmName } from '../puzzle/rules/charms';
import { TRAITS } from '../puzzle/rules/traits';
import { ACTS, fanfare, LAST_BEAT, type Staging } from './acts';
import { shining } from './carried';
import { criesOf, eventOf, type Fight } from './fight';
import type { Side } from './gallery';
import type { Label, Placed } from './stage';

export function beatOf(fight: Fight): number | undefined {
  const { cue } = fight.scene;
  if (cue === 'enter') return 0;
  const beat = (FLOURISH as readonly (string | undefined)[]).indexOf(cue);
  return beat >= 0 ? beat : eventOf(fight, 'trait') && LAST_BEAT;
}

/** The charms that are acting, by the side on which they are seen. A charm for the foe is thrown in mid-entrance. */
export function charmsActing(side: Side, fight: Fight): CharmName[] {
  const thrown = (beatOf(fight) ?? LAST_BEAT) > 1;
  return (fight.tricks?.deeds ?? []).flatMap(({ charm }) =>
    charm && (side === 'enemy') === (thrown && CHARMS[charm].look.atFoe === true) ? [charm] : [],
  );
}

/** The foe with its trait, the call of any foe who is away, and the charms that are turned on the foe. */
export function dressedFoe(scene: Omit<Staging, 'beat' | 'acting'>): Placed[] {
  const { fight, foe, gallery, scale, width, ground } = scene;
  const { trait, deeds = [] } = fight.tricks ?? {};
  const staging = { beat: beatOf(fight), acting: deeds.some((deed) => deed.trait && !deed.away), ...scene };
  const offstage = Math.min(width - 9 * scale, scene.home + foe.picture.width + 9 * scale);
  return [
    ...(trait ? ACTS[TRAITS[trait].look.act](staging) : [foe]),
    ...(deeds.some(({ away }) => away) ? fanfare(staging, offstage) : []),
    ...charmsActing('enemy', fight).flatMap((charm, index) =>
      shining(gallery, charm, foe.left + 10 * scale * index, ground - 16 * scale, scale),
    ),
  ];
}

/** At the fighters' feet, since a blow's own badge is over their heads. */
export function cryLabel(side: Side, fight: Fight, middle: number, ground: number): Label[] {
  const cries = criesOf(side, fight);
  if (cries.length === 0) return [];
  const style = side === 'hero' ? 'goodFlash' : 'poisonFlash';
  return [{ text: ` ${cries.slice(-2).join(', ')} `, style, middle, row: ground >> 1 }];
}
