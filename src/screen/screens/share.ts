import type { Share } from '../../engine/share';
import { bind, KEYS, type Binding } from '../keymap';
import type { ScreenFront } from '../screen-front';

/** A terminal does not say whether it took the text. */
const COPIED = 'Copied, if your terminal allows that. The line is printed on exit too.';

export function copyBinding(front: ScreenFront, share: Share, label?: string): Binding {
  const { session } = front;
  const copy = (): void => {
    front.copy(share.line);
    session.keepToShare(share);
    // The page says so itself.
    if (!session.hosting?.inBrowser) session.notify(COPIED);
  };
  return { ...bind(KEYS.copy, copy, label), copies: share.line };
}
