import { cancelAll, type Cancel } from '../../engine/clock';
import type { Debrief } from '../../engine/debrief';
import { bind, directionOf, hidden, KEYS, type Binding, type KeySpec } from '../keymap';
import { onClick } from '../mouse';
import type { Screen } from '../screen';
import type { ScreenFront } from '../screen-front';
import { DebriefSlide } from './debrief-slide';

const DEBRIEF_KEYS = {
  // A presenter's remote control sends Page Up and Page Down.
  turn: { keys: ['left', 'right', 'page-up', 'page-down'], shown: '←→', label: 'page' },
  showing: { keys: ['up', 'down'], shown: '↑↓', label: 'another player' },
  compare: { keys: ['up', 'down'], shown: '↑↓', label: 'another plan' },
  choose: { keys: ['c'], shown: 'c', label: 'choose whose' },
  again: { keys: ['space'], shown: 'Space', label: 'again' },
} as const satisfies Record<string, KeySpec>;

/** The keys of whoever turns the pages. */
export function steeringBindings(debrief: Debrief, chooseShowing?: () => Promise<void>): Binding[] {
  const { index, page, showing, showings } = debrief;
  const bindings = [
    bind(DEBRIEF_KEYS.turn, (key) => (directionOf(key) > 0 ? debrief.advance() : debrief.turnTo(index - 1))),
    hidden(bind(KEYS.choose, () => debrief.advance())),
    debrief.hasAlternatives && bind(DEBRIEF_KEYS.compare, (key) => debrief.compareAnother(directionOf(key))),
    onClick('page', (page) => debrief.turnTo(page)),
    showing !== undefined &&
      showings.length > 1 &&
      bind(DEBRIEF_KEYS.showing, (key) =>
        debrief.turnToShowing((showing.index + directionOf(key) + showings.length) % showings.length),
      ),
    showing !== undefined && chooseShowing !== undefined && bind(DEBRIEF_KEYS.choose, chooseShowing),
    (!page || page.moving !== undefined) &&
      bind(DEBRIEF_KEYS.again, () => debrief.play(), debrief.waits ? 'start' : 'again'),
    showing?.game.ended === false &&
      bind(KEYS.skip, () => void showing.game.bus.emit('command', { type: 'skip' }), 'skip'),
    bind(KEYS.back, () => debrief.close(), 'end'),
  ];
  return bindings.filter((binding) => binding !== false);
}

interface Reader {
  readonly member: number;
  steers(): boolean;
  chooseShowing?(): Promise<void>;
}

/** A debrief on a member's own screen. */
export class DebriefScreen implements Screen {
  readonly element: DebriefSlide;
  private readonly stopListening: Cancel;

  constructor(
    private readonly front: ScreenFront,
    private readonly debrief: Debrief,
    private readonly reader: Reader,
  ) {
    this.element = new DebriefSlide({ screen: front.display }, front, debrief, reader.member);
    // A notice stays until a keystroke, and those who follow the owner make none.
    front.dismissNotices();
    this.stopListening = cancelAll(
      debrief.bus.listen('turn', () => front.dismissNotices()),
      debrief.bus.listen('closed', () => front.remove(this)),
    );
  }

  /** The debrief may have ended while this screen was on its way. */
  async refresh(): Promise<void> {
    if (this.debrief.closed) this.front.session.clock.soon(() => this.front.remove(this));
  }

  update(): void {
    this.element.update();
  }

  bindings(): Binding[] {
    const { front, debrief, reader } = this;
    if (!reader.steers()) return [bind(KEYS.room, () => front.remove(this))];
    return steeringBindings(debrief, reader.chooseShowing);
  }

  leave(): void {
    this.stopListening();
    this.element.stop();
  }
}
