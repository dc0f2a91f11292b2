import { cancelAll } from '../engine/bus';
import type { Cancel } from '../engine/clock';
import { shareLine } from '../engine/daily/share';
import { runsByItself, type Turn } from '../engine/definition';
import { setsThePace } from '../engine/match/control';
import { Match, TAKEN_OVER, type Seat } from '../engine/match/match';
import type { Command, PacedGame } from '../engine/match/paced-game';
import { Playback } from '../engine/match/playback';
import { hintConfirmation } from '../engine/menu-items';
import { changeSpeed } from '../engine/speed';
import type { Line, Move, Step } from '../engine/step';
import { describeDelay } from '../text/delay';
import type { Activity, PlainHost } from './activity';
import { chanceLines, whenCharted } from './odds';

interface TypedCommand {
  readonly help: string;
  run(): void | Promise<void>;
}

/** A match or a replay, told a sentence a line. Without a place, the reader only looks on. */
export class PlainGame implements Activity {
  private readonly stopListening: Cancel;
  private stopCharting: Cancel | undefined;
  private prompted: string | undefined;

  constructor(
    private readonly host: PlainHost,
    private readonly game: PacedGame,
    private readonly ownSeat?: Seat,
  ) {
    const { bus } = game;
    this.stopListening = cancelAll(
      bus.listen('step', (step) => this.tell(step)),
      bus.listen('change', () => this.waiting && host.wake()),
      bus.listen('end', () => this.conclude()),
      bus.listen('closed', (why) => this.stop(why)),
      ownSeat ? undefined : bus.listen('private', (why) => this.stop(why)),
    );
    if (ownSeat) ownSeat.onUnseated = () => this.stop(TAKEN_OVER);
    this.introduce();
    if (game.ended) host.session.clock.soon(() => this.conclude());
  }

  get waiting(): boolean {
    const { ownSeat, game } = this;
    if (!ownSeat) return game instanceof Playback && game.paused;
    return !ownSeat.match.storing && (game.paused || this.turn !== undefined);
  }

  get runsAlone(): boolean {
    const { ownSeat, game } = this;
    return (
      !game.paused && (!ownSeat || ownSeat.match.isAutomatic(ownSeat.index) || runsByItself(game.definition))
    );
  }

  interrupts(line: string): boolean {
    const word = line.trim().toLowerCase();
    // A hint that was typed ahead belongs to the next question.
    const typedAhead = word === 'h';
    return (
      !typedAhead && !this.game.ended && !this.ownSeat?.match.storing && Object.hasOwn(this.commands(), word)
    );
  }

  show(): void {
    const { game, host } = this;
    const key = `${game.step.number} ${game.paused}`;
    if (!this.waiting || key === this.prompted) return;
    this.prompted = key;
    // The question does not wait for the odds. They follow it, unless it is answered first.
    void this.sayChance(() => this.prompted === key && this.waiting);
    const { turn } = this;
    if (game.paused || !turn) host.say('Paused. Press Enter for the next step, or p to go on.');
    else this.sayAll(game.definition.prompts?.question?.(turn, host.session.settings) ?? []);
  }

  async line(text: string): Promise<void> {
    const word = text.trim().toLowerCase();
    const commands = this.commands();
    const { turn } = this;
    const choice = turn && this.game.definition.prompts?.choiceIn?.(turn, word);
    this.prompted = undefined;
    if (turn && choice !== undefined) await this.choose({ seat: turn.seat, choice });
    else if (Object.hasOwn(commands, word)) await commands[word]?.run();
    else if (word !== '') this.host.say(`"${word.slice(0, 40)}" does nothing here. ${this.keys()}`);
    else
      await this.send(
        this.game.paused || !this.ownSeat ? { type: 'next' } : { type: 'go', seat: this.ownSeat.index },
      );
  }

  setHeld(held: boolean): void {
    if (setsThePace(this.game, this.ownSeat)) this.game.hold(this, held);
  }

  leave(): void {
    this.stopListening();
    this.stopCharting?.();
    this.prompted = undefined;
    this.setHeld(false);
    if (!this.ownSeat) this.host.session.bus.emit('watch', undefined);
    if (this.game instanceof Playback) this.game.close('');
    else if (this.host.session.ownSeat === this.ownSeat) void this.host.session.leaveMatch();
  }

  private async send(command: Command): Promise<void> {
    this.game.bus.emit('command', command);
    await this.ownSeat?.match.storing;
  }

  private async choose(move: Move): Promise<void> {
    if (this.ownSeat?.match.allows(move)) await this.send({ type: 'choose', ...move });
    else this.host.say('That choice cannot be made now.');
  }

  private commands(): Record<string, TypedCommand> {
    const { game, ownSeat, host } = this;
    const speed = (faster: boolean): void => {
      changeSpeed(host.session, game, faster);
      host.say(`The delay is now ${describeDelay(game.delay)}.`);
    };
    const { waitsFor, autoChoice, solver, prompts, challenge, help } = game.definition;
    const commands: Record<string, TypedCommand> = {};
    if (ownSeat && waitsFor)
      commands.a = {
        help: `auto-${challenge?.verb ?? 'play'}`,
        run: () => this.send({ type: 'auto', seat: ownSeat.index }),
      };
    const byHand =
      ownSeat !== undefined && autoChoice !== undefined && !ownSeat.match.isAutomatic(ownSeat.index);
    if (byHand && solver && !ownSeat.match.multiTerminal)
      commands.h = { help: 'hint', run: () => this.askForHint() };
    if (setsThePace(this.game, this.ownSeat)) {
      if (!byHand) commands.p = { help: 'pause or go on', run: () => this.send({ type: 'pause' }) };
      if (!ownSeat)
        commands.b = {
          help: 'step back',
          run: () => this.send({ type: 'seek', step: game.step.number - 1 }),
        };
      commands.s = {
        help: byHand ? (prompts?.hurry ?? 'hurry') : 'skip to the end',
        run: () => this.send({ type: byHand ? 'hurry' : 'skip' }),
      };
      commands['+'] = { help: 'faster', run: () => speed(true) };
      commands['-'] = { help: 'slower', run: () => speed(false) };
    }
    commands.i = {
      help: 'how things stand',
      run: () => {
        const [setup, { position }] = [game.record.setup, game.step];
        this.sayAll([
          `${game.definition.standing(setup, position)}.`,
          ...(prompts?.survey?.(setup, position) ?? []),
        ]);
        return this.sayChance();
      },
    };
    commands['?'] = {
      help: 'rules',
      run: () => this.sayAll([...help.rules, this.keys()]),
    };
    commands.q = { help: 'leave', run: () => this.quit() };
    return commands;
  }

  private keys(): string {
    const commands = Object.entries(this.commands()).map(([word, { help }]) => `${word} ${help}`);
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
    const { settings, clock } = this.host.session;
    const lines = settings.showOdds ? await chanceLines(this.game, this.seat, clock, wanted) : [];
    if (wanted()) this.sayAll(lines);
  }

  private sayAll(lines: Iterable<string>): void {
    for (const line of lines) this.host.say(line);
  }

  private async quit(): Promise<void> {
    const { host, ownSeat } = this;
    host.finish(this);
    await host.session.left;
    if (host.session.canContinue(ownSeat?.match)) {
      host.say('The game is saved. Choose Continue in the main menu to go on.');
    }
  }

  private async askForHint(): Promise<void> {
    const { game, host } = this;
    const give = async (): Promise<void> => {
      await this.send({ type: 'hint' });
      // Only a hint that has unranked the save is given: another terminal may have taken the game meanwhile.
      if (this.ownSeat?.match.hintedStep !== game.step.number) return;
      host.say(game.definition.solver?.hint(game.solution, game.step.position) ?? '');
    };
    await (game.unranked ? give() : host.open(hintConfirmation(host, game, give)));
  }

  private introduce(): void {
    const { game, host } = this;
    const role = game instanceof Playback ? 'Replay of ' : this.ownSeat ? '' : 'Watching ';
    host.say(`${role}${game.title}.`);
    this.sayAll(game.opening(game.step).map(({ text }) => text));
    host.say(this.keys());
  }

  private sayLine({ text, standing }: Line): void {
    this.host.say(standing ? `${text} ${standing}` : text);
  }

  private tell(step: Step): void {
    const { definition, record } = this.game;
    for (const line of definition.narrate(record.setup, step)) this.sayLine(line);
    this.sayAll(definition.prompts?.table?.(record.setup, step.position) ?? []);
  }

  private conclude(): void {
    const { game, host, ownSeat } = this;
    const { session } = host;
    const ending = game instanceof Match ? game.endingFor(ownSeat?.index) : undefined;
    const { details } = game.definition.summary(game.record.setup, game.step.position, ending?.review);
    const mistakes = (ending && game.definition.solver?.mistakes(game.record.setup, ending.review)) ?? [];
    this.sayAll([...details, ...mistakes.map(({ text }) => text)].map((line) => `${line}.`));
    if (ownSeat && ending) this.sayAll([ending.ranking, shareLine(game.definition, ending) ?? []].flat());
    if (ownSeat) session.finished(ownSeat);
    if (!ending || !game.definition.odds || !session.settings.showOdds) return host.finish(this);
    this.stopCharting = whenCharted(game, ending.replay, this.seat, session.clock, (lines) => {
      this.sayAll(lines);
      host.finish(this);
    });
  }

  private stop(why: string): void {
    this.host.say(why);
    this.host.finish(this);
  }
}
