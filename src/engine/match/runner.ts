import * as v from 'valibot';
import type { Checkpoint, ChoiceLog, GameRecord, GameTypes, Replay } from '../../storage/formats/games';
import type { GameDefinition } from '../definition';
import { SeededDiceBox } from '../dice';
import type { Emit, Game } from '../rules';
import type { Move, Step } from '../step';

/** A game and its dice, stepped at once, with no pacing. The only writer of game state. */
export class GameRunner<T extends GameTypes = GameTypes> {
  private readonly game: Game<T['position'], T['event'], T['choice']>;
  private readonly dice: SeededDiceBox;
  readonly choices: T['choice'][];
  /** The seat that made each choice. */
  readonly choosers: number[];
  /** How many steps have been played. */
  steps: number;

  constructor(
    private readonly definition: GameDefinition<T>,
    { seed, setup }: Pick<GameRecord<T>, 'seed' | 'setup'>,
    from?: Checkpoint<T>,
  ) {
    this.game = definition.create(setup, from?.position);
    this.dice = new SeededDiceBox(seed, from?.draws);
    this.choices = [...(from?.choices ?? [])];
    this.choosers = this.choices.map((_, index) => from?.choosers?.[index] ?? 0);
    this.steps = from?.step ?? 0;
  }

  get over(): boolean {
    return this.game.over;
  }

  get due(): readonly number[] {
    return this.game.due;
  }

  isAtEndOf({ cutShort, steps }: Replay<T>): boolean {
    return this.over || (cutShort === true && this.steps >= steps);
  }

  position(): T['position'] {
    return this.game.snapshot();
  }

  /** The present position as a step in which nothing happened. */
  still(): Step<T> {
    const position = this.position();
    return { number: this.steps, before: position, events: [], position, due: this.due };
  }

  allows({ seat, choice }: Move): boolean {
    const fits = v.is(this.definition.schema.choice ?? v.never(), choice);
    return fits && this.due.includes(seat) && (this.game.allows?.(choice, seat) ?? true);
  }

  step(move?: Move<T>): Step<T> {
    const before = this.position();
    const events: T['event'][] = [];
    this.stepQuietly(move, (event) => events.push(event));
    return { number: this.steps, before, events, position: this.position(), due: this.due };
  }

  stepQuietly(move?: Move<T>, emit?: Emit<T['event']>): void {
    // A copy, because the view that made the choice may go on editing its object.
    const choice = move && structuredClone(move.choice);
    this.game.step(this.dice, emit, choice, move?.seat);
    this.steps++;
    if (!move) return;
    this.choices.push(choice);
    this.choosers.push(move.seat);
  }

  /** Plays on until a choice is due or the game is over. */
  stepToChoice(): void {
    while (!this.over && this.due.length === 0) this.stepQuietly();
  }

  /** The recorded move for this point of the game, if a choice is due. */
  recorded({ choices, choosers }: ChoiceLog<T>): Move<T> | undefined {
    const next = this.choices.length;
    if (this.due.length === 0 || next >= choices.length) return undefined;
    return { seat: choosers?.[next] ?? 0, choice: choices[next] };
  }

  /** The move that the game would make for a seat, if the seat is due. */
  automatic(solution: T['solution'], seat = this.due[0]): Move<T> | undefined {
    if (seat === undefined || !this.due.includes(seat)) return undefined;
    return { seat, choice: this.definition.autoChoice?.(this.position(), seat, solution) };
  }

  checkpoint(): Checkpoint<T> {
    return {
      step: this.steps,
      position: this.position(),
      draws: this.dice.draws,
      choices: [...this.choices],
      choosers: this.choosers.some((seat) => seat > 0) ? [...this.choosers] : undefined,
    };
  }
}
