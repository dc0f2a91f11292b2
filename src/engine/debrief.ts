// The pages that a room goes through after a round. The game says what is on them.
import type { Replay } from '../storage/formats/games';
import { Bus } from './bus';
import type { GameDefinition } from './definition';
import type { PacingOptions } from './match/paced-game';
import { Screening } from './match/screening';
import type { DebriefPage, DebriefRules, Played } from './round';

export interface DebriefedGame {
  readonly member: number;
  /** With no player's name in it. */
  readonly replay: Replay;
  readonly played: Played;
}

/** All that a debrief shows. Many may share this. */
export interface DebriefMaterial {
  /** Such as "Round 2". */
  readonly title: string;
  readonly definition: GameDefinition;
  readonly rules: DebriefRules;
  readonly pages: readonly DebriefPage[];
  /** Best first. */
  readonly games: readonly DebriefedGame[];
}

/** The part of one player's game that the last page replays. */
export interface Showing {
  /** An index into the debrief's `showings`. */
  readonly index: number;
  readonly title: string;
  readonly game: Screening;
}

/** A debrief while it is shown. Every terminal that shows the same one is on the same page. */
export class Debrief {
  readonly bus = new Bus<{ turn: []; closed: [] }>();
  /** From 0. The showing comes after the material's pages. */
  index = 0;
  /** When the page's picture began to move. */
  turnedAt: number;
  /** Set on the showing's page. */
  showing: Showing | undefined = undefined;
  closed = false;
  /** The games from which the last page can replay a part. */
  readonly showings: readonly DebriefedGame[];
  private chosenShowing = 0;

  /** With `only`, that page has no game but that member's. */
  constructor(
    readonly material: DebriefMaterial,
    private readonly pacing: Pick<PacingOptions, 'clock' | 'workers' | 'fail'>,
    only?: number,
  ) {
    const { rules, games } = material;
    this.showings = games.filter(({ member }) => rules.showing && member === (only ?? member));
    this.turnedAt = pacing.clock.now();
  }

  get length(): number {
    return this.material.pages.length + Math.sign(this.showings.length);
  }

  /** Undefined on the showing's page. */
  get page(): DebriefPage | undefined {
    return this.material.pages[this.index];
  }

  /** Does nothing for a page that the debrief lacks. Turning to the present page plays that page again. */
  turnTo(index: number): void {
    if (this.closed || index < 0 || index >= this.length) return;
    const before = this.showing;
    this.index = index;
    this.turnedAt = this.pacing.clock.now();
    this.showing = this.page ? undefined : this.newShowing();
    this.bus.emit('turn');
    before?.game.close('');
    this.showing?.game.start();
  }

  turnToShowing(index: number): void {
    if (!this.showings[index]) return;
    this.chosenShowing = index;
    this.turnTo(this.length - 1);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.bus.emit('closed');
    this.showing?.game.close('');
  }

  private newShowing(): Showing {
    const { definition, rules } = this.material;
    const { replay, played } = this.showings[this.chosenShowing]!;
    const { choice, title } = rules.showing!(played);
    const pacing = { ...this.pacing, definition, solution: played.solution, delay: definition.delay.seconds };
    return {
      index: this.chosenShowing,
      title,
      game: new Screening(replay, choice, { ...pacing, animated: true }),
    };
  }
}
