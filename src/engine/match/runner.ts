import { SeededDiceBox } from '../dice';
import type { Game } from '../rules';
import type { QuestSolution } from '../../games/quest/solver/solution';
import type { Checkpoint, GameName, GameRecord, Positions } from '../../storage/formats/games';
import { definitionOf } from '../../games';
import type { Events, GameDefinition, Step } from '../definition';

/** A game and its dice, stepped at once, with no pacing. The only writer of game state. */
export class GameRunner<G extends GameName = GameName> {
  readonly choices: number[];
  private readonly definition: GameDefinition<G>;
  private readonly game: Game<Positions[G], Events[G]>;
  private readonly dice: SeededDiceBox;
  private played: number;

  constructor(record: Pick<GameRecord<G>, 'game' | 'seed' | 'setup'>, from?: Checkpoint<G>) {
    this.definition = definitionOf(record);
    this.game = this.definition.create(record.setup, from?.position);
    this.dice = new SeededDiceBox(record.seed, from?.draws);
    this.choices = [...(from?.choices ?? [])];
    this.played = from?.step ?? 0;
  }

  get steps(): number {
    return this.played;
  }

  get over(): boolean {
    return this.game.over;
  }

  get options(): number {
    return this.game.options;
  }

  position(): Positions[G] {
    return this.game.snapshot();
  }

  /** The present position as a step in which nothing happened. */
  still(): Step<G> {
    const position = this.position();
    return { number: this.played, before: position, events: [], position };
  }

  step(choice?: number): Step<G> {
    const before = this.position();
    const events: Events[G][] = [];
    this.stepQuietly(choice, (event) => events.push(event));
    return { number: this.played, before, events, position: this.position() };
  }

  stepQuietly(choice?: number, emit?: (event: Events[G]) => void): void {
    const choosing = this.game.options > 0;
    this.game.step(this.dice, emit, choice);
    if (choosing && choice !== undefined) this.choices.push(choice);
    this.played++;
  }

  /** The choice that a recording made at this point, if it needs one. */
  recorded(choices: readonly number[]): number | undefined {
    return this.options > 0 ? choices[this.choices.length] : undefined;
  }

  /** The best choice at this point, if it needs one. */
  best(solution: QuestSolution | undefined): number | undefined {
    return this.options > 0 && solution ? this.definition.skill?.best(solution, this.position()) : undefined;
  }

  checkpoint(): Checkpoint<G> {
    return {
      step: this.played,
      position: this.position(),
      draws: this.dice.draws,
      choices: [...this.choices],
    };
  }
}
