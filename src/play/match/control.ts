import type { Place } from './match';
import { Playback } from './playback';
import type { Show } from './show';

/** Whether a terminal may pause, hold and hurry a show: nobody else is playing it. */
export function setsThePace(show: Show, place: Place | undefined): boolean {
  return show instanceof Playback || (place !== undefined && !place.match.duel);
}
