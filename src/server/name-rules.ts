import { COMPUTER } from '../engine/new-game';
import { looksOf } from '../storage/name-register';
import { randomHex } from '../storage/random';
import { MAX_NAME_LENGTH } from '../text/name';
import { graphemes } from '../text/width';
import { FORMER_PLAYER } from './former-player';

const NUMBERED_OFFERS = 99;
const RESERVED_LOOKS = [COMPUTER.name, FORMER_PLAYER.name].flatMap(looksOf);

/** Whether the name could pass for one of the arcade's own labels. */
export function isForbidden(name: string): boolean {
  return looksOf(name).some((look) => RESERVED_LOOKS.includes(look) || /^$|\((guest|you|away)\)$/.test(look));
}

/** The wanted name, and then that name with one number after another. */
export function* numbered(wanted: string): Generator<string> {
  const base = isForbidden(wanted) ? 'Visitor' : wanted;
  const stem = graphemes(base)
    .slice(0, MAX_NAME_LENGTH - 7)
    .join('');
  yield base;
  for (let number = 2; ; number++)
    yield `${stem} ${number <= NUMBERED_OFFERS ? number : parseInt(randomHex(2), 16)}`;
}
