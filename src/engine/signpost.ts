import { generate } from 'lean-qr';
import { LRUCache } from 'lru-cache';
import { BLACK, pictureOf, WHITE, type Picture } from '../input/picture';

/** A link as a screen shows it. */
export interface Signpost {
  /** The least that has to be typed. */
  readonly address: string;
  readonly qr: Picture;
}

/** Half of the standard's quiet zone. All of it would leave no room for anything else at 80×24. */
const MARGIN = 2;
/** The schemes that a browser supplies by itself. It tries HTTPS only on the usual port. */
const NEEDLESS_SCHEME = /^(http:\/\/|https:\/\/(?![^/]*:\d+\/))/;

// Every screen of a room asks at every frame.
const signposts = new LRUCache<string, Signpost>({
  max: 100,
  memoMethod: (link) => {
    const code = generate(link);
    const side = code.size + 2 * MARGIN;
    return {
      address: link.replace(NEEDLESS_SCHEME, ''),
      qr: pictureOf(side, side, (x, y) => (code.get(x - MARGIN, y - MARGIN) ? BLACK : WHITE)),
    };
  },
});

export function signpostTo(link: string): Signpost {
  return signposts.memo(link);
}
