import { afterwordOf } from '../engine/afterword';
import { tallyFor } from '../engine/daily/tally';
import { shareOf } from '../engine/share';
import type { CountedPlan } from '../storage/daily-tally';
import { within } from '../engine/clock';
import { runsByItself, type Turn } from '../engine/definition';
import { PLAIN_ODDS_WAIT_MS } from '../engine/front';
import { helpLines } from '../engine/help';
import type { Seat } from '../engine/match/match';
import type { Command, PacedGame } from '../engine/match/paced-game';
import { Playback } from '../engine/match/playback';
import type { Ending } from '../engine/match/store';
import { TRIAL } from '../engine/new-game';
import type { Action } from '../engine/menu';
import { OddsChart } from '../engine/odds/chart';
import { describeEstimate, estimateFor } from '../engine/odds/tracker';
import type { Move, Step } from '../engine/step';
import { GameViewer } from '../engine/viewer';
import type { Replay } from '../storage/formats/games';
import { describeDelay } from '../text/delay';
import { withStop } from '../text/format';
import type { Activity, ActivityFront } from './activity';

const MISTAKES_TOLD = 3;
const AFTERWORD_WAIT_MS = 5000;

interface TypedCommand {
  readonly help: string;
  readonly run: Action;
}

/** A match or a replay, told a sentence a line. */
export class PlainGame extends GameViewer<ActivityFront> implements Activity {
  private prompted: string | undefined;
  /** The latest step that may call for a new question. Other players' silent steps do not. */
  private askedAfter = 0;

  constructor(front: ActivityFront, game: PacedGame, ownSeat?: Seat) {
    super(front, game, ownSeat);
    this.untilLeft(game.bus.listen('step', (step) => this.tell(step)));
    this.untilLeft(game.bus.listen('change', () => this.waiting && front.wake()));
    const role = game instanceof Playback ? 'Replay of ' : ownSeat ? '' : 'Watching ';
    this.sayAll([withStop(role + game.title), ...game.opening(game.step).map(({ text }) => text)]);
    this.sayAll(
      game.definition.prompts?.briefing?.(
        game.record.setup,
        game.step.position,
        front.session.settings,
        this.mayHint,
      ) ?? [],
    );
    front.say(this.keys());
  }

  get waiting(): boolean {
    const { ownSeat, game } = this;
    if (!ownSeat) return game instanceof Playback && game.paused;
    return !ownSeat.match.storing && (game.paused || ownSeat.match.waitsForDisk || this.turn !== undefined);
  }

  get runsAlone(): boolean {
    const { game } = this;
    return !game.paused && (!this.playsByHand || runsByItself(game.definition));
  }

  interrupts(line: string): boolean {
    const word = line.trim().toLowerCase();
    // A hint that was typed ahead belongs to the next question.
    return word !== 'h' && !this.game.ended && !this.ownSeat?.match.storing && this.commands().has(word);
  }

  show(): void {
    const { game, front } = this;
    const key = `${this.setsThePace ? game.step.number : this.askedAfter} ${game.paused}`;
    if (!this.waiting || this.ownSeat?.match.waitsForDisk || key === this.prompted) return;
    this.prompted = key;
    // The question does not wait for the odds. They follow it, unless it is answered first.
    void this.sayChance(() => this.prompted === key && this.waiting);
    const { turn } = this;
    if (game.paused || !turn) front.say('Paused. Press Enter for the next step, or p to go on.');
    else this.sayAll(game.definition.prompts?.question?.(turn, front.session.settings) ?? []);
  }

  async line(text: string): Promise<void> {
    const word = text.trim().toLowerCase();
    const command = this.commands().get(word);
    const { turn } = this;
    const choice = turn && this.game.definition.prompts?.choiceIn?.(turn, word);
    this.prompted = undefined;
    if (turn && choice !== undefined) await this.choose({ seat: turn.seat, choice });
    else if (command) await command.run();
    else if (word !== '' && !this.ownSeat?.match.waitsForDisk) this.replyTo(word, turn);
    else if (this.game.paused || !this.ownSeat) await this.send({ type: 'next' });
    else await this.send({ type: 'go', seat: this.seat });
  }

  override leave(): void {
    super.leave();
    this.prompted = undefined;
    if (this.ownSeat && this.front.session.ownSeat === this.ownSeat) void this.front.session.leaveMatch();
  }

  private replyTo(answer: string, turn: Turn | undefined): void {
    const reply = turn && this.game.definition.prompts?.reply?.(turn, answer);
    this.sayAll(reply ?? [`"${answer.slice(0, 40)}" does nothing here. ${this.keys()}`]);
  }

  private async choose(move: Move): Promise<void> {
    if (!this.ownSeat?.match.allows(move)) return this.front.say('That choice cannot be made now.');
    const choose = (): void | Promise<void> => this.send({ type: 'choose', ...move });
    const stops = this.isHomework && move.choice === this.game.definition.round?.lastChoice;
    await (stops ? this.stopHomework(choose) : choose());
  }

  /** What can be typed at any time, by its letter. */
  private commands(): Map<string, TypedCommand> {
    const { game, ownSeat, setsThePace } = this;
    const { waitsFor, autoChoice, solver, prompts, challenge, climax } = game.definition;
    const byHand = autoChoice && !waitsFor && this.playsByHand;
    const commands = new Map<string, TypedCommand>();
    const add = (letter: string, help: string, run: Action): void => void commands.set(letter, { help, run });
    const sending = (command: Command) => () => this.send(command);
    const speed = (faster: boolean) => (): void => {
      this.changeSpeed(faster);
      this.front.say(`The delay is now ${describeDelay(game.delay)}.`);
    };
    if (ownSeat && waitsFor && !this.room)
      add('a', `auto-${challenge?.verb ?? 'play'}`, sending({ type: 'auto', seat: this.seat }));
    if (setsThePace) {
      if (byHand && solver?.hint) add('h', 'hint', () => this.confirmHint(() => this.sayHint()));
      if (!byHand || prompts?.pauses) add('p', 'pause or go on', sending({ type: 'pause' }));
      if (!ownSeat) add('b', 'step back', sending({ type: 'seek', step: game.step.number - 1 }));
      if (byHand && climax) add('b', `skip to ${climax.name}`, sending({ type: 'hurry', toClimax: true }));
      if (byHand) add('s', prompts?.hurry ?? 'hurry', sending({ type: 'hurry' }));
      else add('s', 'skip to the end', sending({ type: 'skip' }));
      add('+', 'faster', speed(true));
      add('-', 'slower', speed(false));
    }
    add('i', 'how things stand', () => this.saySurvey());
    add('?', 'rules', () =>
      this.sayAll([...helpLines(game.definition, this.room !== undefined), this.keys()]),
    );
    add('q', this.room ? 'to the room' : 'leave', () => this.quit());
    for (const { key, label, run } of this.room?.shortcuts ?? []) add(key, label, run);
    return commands;
  }

  private keys(): string {
    const offered = [...this.commands()].filter(([word]) => word !== 'h' || this.mayHint);
    const commands = offered.map(([word, { help }]) => `${word} ${help}`);
    return `Type a letter and Enter at any time: ${commands.join(', ')}.`;
  }

  /** Set while the game waits for this terminal. */
  private get turn(): Turn | undefined {
    const { record, step, solution } = this.game;
    const seat = this.ownSeat?.match.awaitedAt(this.ownSeat);
    return seat === undefined ? undefined : { setup: record.setup, position: step.position, solution, seat };
  }

  private get seat(): number {
    return this.ownSeat?.index ?? 0;
  }

  private async sayChance(wanted: () => boolean = () => true): Promise<void> {
    const { settings, clock } = this.front.session;
    const { odds, definition, record, step } = this.game;
    if (!settings.showOdds || !definition.odds) return;
    const estimate = await within(clock, PLAIN_ODDS_WAIT_MS, odds.ask(step.position, true, wanted));
    if (!estimate || !wanted()) return;
    const name = definition.odds.nameAt(record.setup, this.seat);
    this.front.say(`${name}'s chance to win is ${describeEstimate(estimateFor(this.seat, estimate))}.`);
  }

  private sayAll(lines: Iterable<string>): void {
    for (const line of lines) this.front.say(line);
  }

  private async quit(): Promise<void> {
    const { front, ownSeat } = this;
    front.finish(this);
    await front.session.left;
    // The workshop discards a trial that is left.
    if (front.session.canContinue(ownSeat?.match) && ownSeat?.match.unranked !== TRIAL) {
      front.say('The game is saved. Choose Continue in the main menu to go on.');
    }
  }

  private async sayHint(): Promise<void> {
    await this.send({ type: 'hint' });
    // The hint is given only once the save is marked unranked, which fails if another terminal took the game.
    if (this.ownSeat?.match.hintedStep === this.game.step.number) this.front.say(await this.hintText());
  }

  private saySurvey(): Promise<void> {
    const { definition, record, step } = this.game;
    if (this.room) this.front.say(`${this.room.status}.`);
    this.front.say(`${definition.standing(record.setup, step.position)}.`);
    this.sayAll(definition.prompts?.survey?.(record.setup, step.position) ?? []);
    return this.sayChance();
  }

  private tell(step: Step): void {
    const { definition, record, solution } = this.game;
    if (step.events.length > 0) this.askedAfter = step.number;
    for (const { text, standing } of definition.narrate(record.setup, step, solution))
      this.front.say(standing ? `${text} ${standing}` : text);
    const { settings } = this.front.session;
    if (!this.room)
      this.sayAll(definition.prompts?.table?.(record.setup, step.position, solution, settings) ?? []);
  }

  protected conclude(ending: Ending | undefined): void {
    const { session } = this.front;
    if (this.room) return this.front.finish(this);
    const afterword = afterwordOf(session, this.game);
    const tally = tallyFor(session, this.ownSeat);
    if (!afterword && !tally) return this.sayEnding(ending);
    let left = false;
    this.untilLeft(() => void (left = true));
    Promise.all([afterword && within(session.clock, AFTERWORD_WAIT_MS, afterword), tally])
      .then(([text, plans]) => {
        if (left) return;
        if (text) this.front.say(text);
        this.sayEnding(ending, plans);
      })
      .catch((error: unknown) => session.report(error));
  }

  private sayEnding(ending: Ending | undefined, tally?: readonly CountedPlan[]): void {
    const { game, front, ownSeat } = this;
    const { details } = game.definition.summary(
      game.record.setup,
      game.step.position,
      ending?.review,
      game.solution,
    );
    const mistakes = (ending && game.definition.solver?.mistakes?.(game.record.setup, ending.review)) ?? [];
    this.sayAll([...details, ...mistakes.slice(0, MISTAKES_TOLD).map(({ text }) => text)].map(withStop));
    if (tally) this.sayAll(game.definition.daily?.tally?.lines(game.record.setup, tally) ?? []);
    const share = ownSeat && ending && shareOf(front.session, ending);
    if (ownSeat && ending) this.sayAll([ending.ranking, share?.line ?? []].flat());
    if (share) front.offerToCopy(share.line);
    if (ownSeat && game.record.code) front.say(`Challenge code: ${game.record.code}`);
    if (ending && game.definition.odds?.chart && front.session.settings.showOdds)
      this.finishWithChart(ending.replay);
    else front.finish(this);
  }

  /** Says what the end screen's chart would show, or as much of it as is known in time. */
  private finishWithChart(replay: Replay): void {
    const { clock } = this.front.session;
    const finish = (): void => {
      this.sayAll([chart.likelihood(), chart.describeSwing(this.seat)].filter((line) => line !== undefined));
      this.front.finish(this);
    };
    const chart = new OddsChart(replay, this.game.odds, clock, () => chart.complete && finish());
    this.untilLeft(() => chart.stop());
    this.untilLeft(clock.after(PLAIN_ODDS_WAIT_MS, finish));
  }

  protected stop(why: string): void {
    // Whoever has left by their own choice needs no telling.
    if (this.ownSeat && this.front.session.ownSeat !== this.ownSeat) return;
    this.front.say(why);
    this.front.finish(this);
  }
}
