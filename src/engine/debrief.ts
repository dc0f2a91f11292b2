// The pages that a room goes through after a round. The game says what is on them.
import type { GameTypes, Replay } from '../storage/formats/games';
import { Bus } from './bus';
import type { GameDefinition } from './definition';
import type { PacingOptions } from './match/paced-game';
import { Screening } from './match/screening';
import type { Played } from './round';

/** A game may add fields for its own view. Nothing on a page names a player. */
export interface DebriefPage {
  readonly title: string;
  /** The page's point, for big letters: 19 characters at most. */
  readonly headline: string;
  /** A sentence or two under the picture. */
  readonly caption: string;
  /** What the picture shows, for a reader who has no screen. */
  readonly lines: readonly string[];
  /** Whether the picture moves, and so can be played again. */
  readonly moves?: boolean;
}

export interface DebriefRules<T extends GameTypes = GameTypes> {
  /** `games` has at least one game, and each has a place in the round. */
  pages(games: readonly Played<T>[]): DebriefPage[];
  /** For a last page that replays a part of any one game: the choice with which that part begins, from 0. */
  battle?(played: Played<T>): { readonly choice: number; readonly title: string };
}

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

export interface Battle {
  /** An index into the debrief's `battles`. */
  readonly index: number;
  readonly title: string;
  readonly game: Screening;
}

/** A debrief while it is shown. Every terminal that shows the same one is on the same page. */
export class Debrief {
  readonly bus = new Bus<{ turn: []; closed: [] }>();
  /** From 0. The battle comes after the material's pages. */
  index = 0;
  /** When the page's picture began to move. */
  turnedAt: number;
  /** Set on the battle's page. */
  battle: Battle | undefined = undefined;
  closed = false;
  /** The games whose battles can be shown. */
  readonly battles: readonly DebriefedGame[];
  private chosenBattle = 0;

  /** With `only`, no battle but that member's can be shown. */
  constructor(
    readonly material: DebriefMaterial,
    private readonly pacing: Pick<PacingOptions, 'clock' | 'workers' | 'fail'>,
    only?: number,
  ) {
    const { rules, games } = material;
    this.battles = games.filter(({ member }) => rules.battle && member === (only ?? member));
    this.turnedAt = pacing.clock.now();
  }

  get length(): number {
    return this.material.pages.length + Math.sign(this.battles.length);
  }

  /** Undefined on the battle's page. */
  get page(): DebriefPage | undefined {
    return this.material.pages[this.index];
  }

  /** Does nothing for a page that the debrief lacks. Turning to the present page plays that page again. */
  turnTo(index: number): void {
    if (this.closed || index < 0 || index >= this.length) return;
    const before = this.battle;
    this.index = index;
    this.turnedAt = this.pacing.clock.now();
    this.battle = this.page ? undefined : this.newBattle();
    this.bus.emit('turn');
    before?.game.close('');
    this.battle?.game.start();
  }

  showBattle(index: number): void {
    if (!this.battles[index]) return;
    this.chosenBattle = index;
    this.turnTo(this.length - 1);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.bus.emit('closed');
    this.battle?.game.close('');
  }

  private newBattle(): Battle {
    const { definition, rules } = this.material;
    const { replay, played } = this.battles[this.chosenBattle]!;
    const { choice, title } = rules.battle!(played);
    const pacing = { ...this.pacing, definition, solution: played.solution, delay: definition.delay.seconds };
    return {
      index: this.chosenBattle,
      title,
      game: new Screening(replay, choice, { ...pacing, animated: true }),
    };
  }
}
