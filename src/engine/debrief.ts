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
  /** Undefined on the showing's page. */
  page: DebriefPage | undefined;
  /** When the page's picture began to move. Undefined until it is set going. */
  startedAt: number | undefined = undefined;
  /** Set on the showing's page. */
  showing: Showing | undefined = undefined;
  closed = false;
  /** The games from which the last page can replay a part. */
  readonly showings: readonly DebriefedGame[];
  private chosenShowing = 0;
  /** 0 for the pages as they come, and from 1 for their `alternatives`. */
  private alternative = 0;

  /** With `only`, that page has no game but that member's. */
  constructor(
    readonly material: DebriefMaterial,
    private readonly pacing: Pick<PacingOptions, 'clock' | 'workers' | 'fail'>,
    only?: number,
  ) {
    const { rules, games } = material;
    this.showings = games.filter(({ member }) => rules.showing && member === (only ?? member));
    this.page = material.pages[0];
  }

  get length(): number {
    return this.material.pages.length + Math.sign(this.showings.length);
  }

  /** Whether the page's picture waits to be set going. */
  get waits(): boolean {
    return this.page?.moving !== undefined && this.startedAt === undefined;
  }

  get hasAlternatives(): boolean {
    return Boolean(this.material.pages[this.index]?.alternatives?.length);
  }

  /** Sets the page's picture going, from its beginning. */
  play(): void {
    if (!this.page) return this.turnTo(this.index);
    this.startedAt = this.pacing.clock.now();
    this.bus.emit('turn');
  }

  /** A presenter's remote control has only this key and the one that goes back. */
  advance(): void {
    if (this.waits) this.play();
    else this.turnTo(this.index + 1);
  }

  compareAnother(direction: -1 | 1): void {
    const choices = 1 + (this.material.pages[this.index]?.alternatives?.length ?? 0);
    this.alternative = (this.alternative + direction + choices) % choices;
    this.turnTo(this.index);
  }

  /** Does nothing for a page that the debrief lacks. */
  turnTo(index: number): void {
    if (this.closed || index < 0 || index >= this.length) return;
    const before = this.showing;
    this.index = index;
    const page = this.material.pages[index];
    this.page = page?.alternatives?.[this.alternative - 1]?.() ?? page;
    this.startedAt = undefined;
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
