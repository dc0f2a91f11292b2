// Where traits and charms come into a frame of a fight.
import { resized } from '../../../input/picture';
import { FLOURISH } from '../fight/animation';
import { CHARMS } from '../puzzle/rules/charms';
import { TRAITS } from '../puzzle/rules/traits';
import { ACTS, fanfare, LAST_BEAT, type Staging } from './acts';
import { burst, INK } from './effects';
import { eventOf, type Fight } from './fight';
import type { Gallery, Side } from './gallery';
import { outlined } from './sprite';
import { standing, type Floor, type Label, type Placed } from './stage';

/** How high a charm that acts is held, and how far apart two are. In pixels at scale 1. */
const ALOFT = { level: 17, apart: 11 };

function beatOf(fight: Fight): number | undefined {
  const beat = (FLOURISH as readonly (string | undefined)[]).indexOf(fight.scene.cue);
  return beat >= 0 ? beat : eventOf(fight, 'trait') && LAST_BEAT;
}

/** The foe with its trait, and the call of any foe who is away. */
export function dressedFoe(scene: Omit<Staging, 'beat' | 'acting'>): Placed[] {
  const { fight, foe, scale, width } = scene;
  const { trait, veiled, deeds = [] } = fight.tricks ?? {};
  const acting = deeds.some((deed) => deed.trait && !deed.away);
  const staging = { beat: veiled ? 0 : acting ? beatOf(fight) : undefined, acting, ...scene };
  const dressed = trait ? ACTS[TRAITS[trait].look.act](staging) : [foe];
  if (!deeds.some(({ away }) => away)) return dressed;
  const offstage = Math.min(width - 9 * scale, scene.home + foe.picture.width + 9 * scale);
  return [...dressed, ...fanfare({ ...staging, beat: beatOf(fight) }, offstage)];
}

/** Each charm that acts, as its card shows it and in a burst of light: between the two sides, or over the foe. */
export function charmsAloft(fight: Fight, gallery: Gallery, { width, scale, ground }: Floor): Placed[] {
  const rising = beatOf(fight) === 0;
  const charms = (fight.tricks?.deeds ?? []).flatMap(({ charm }) => charm ?? []);
  return charms.flatMap((charm, index) => {
    const thrown = CHARMS[charm].look.atFoe && !rising ? ALOFT.apart >> 1 : 0;
    const middle = (width >> 1) + scale * (thrown + ALOFT.apart * (index - (charms.length - 1) / 2));
    const level = ground - scale * (rising ? ALOFT.level >> 1 : ALOFT.level);
    return [...(rising ? [] : [burst(9, INK.healed)]), outlined(gallery.charm(charm))].map((each) => {
      const picture = resized(each, scale);
      return standing(picture, middle, level + (picture.height >> 1));
    });
  });
}

/** At the feet of the one on whom the deed is done, since a blow's own badge is over their heads. */
export function cryLabels({ tricks }: Fight, homeOf: (side: Side) => number, ground: number): Label[] {
  return (['hero', 'enemy'] as const).flatMap((side): Label[] => {
    const deeds = (tricks?.deeds ?? []).filter(
      ({ cry, charm }) => cry && (side === 'hero') === (charm !== undefined && !CHARMS[charm].look.atFoe),
    );
    if (deeds.length === 0) return [];
    const text = ` ${deeds.map(({ cry }) => cry).join('  ')} `;
    return [
      {
        text,
        style: deeds.at(-1)?.charm ? 'goodFlash' : 'poisonFlash',
        middle: homeOf(side),
        row: ground >> 1,
      },
    ];
  });
}
