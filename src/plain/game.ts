import type { RaceSeat } from '../games/race/rules';
import { describeDelay } from '../text/delay';
import { cancelAll } from '../engine/bus';
import type { Cancel } from '../engine/clock';
import { shareLine } from '../engine/daily/start';
import { changeSpeed } from '../engine/speed';
import type { Line, Step } from '../engine/definition';
import { costliest, describeMistake, hintAt } from '../games/quest/advice';
import { Match, TAKEN_OVER, type Seat } from '../engine/match/match';
import { setsThePace } from '../engine/match/control';
import { Playback } from '../engine/match/playback';
import { isGame, type Command, type PacedGame } from '../engine/match/paced-game';
import { hintConfirmation } from '../engine/menu-items';
import { RULEBOOK } from '../engine/rulebook';
import type { Activity, PlainHost } from './activity';
import { chanceLines, whenCharted } from './odds';
import { choiceIn, questionIn, surveyOf } from './questions';

interface Order {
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
      bus.on('step', (step) => this.tell(step)),
      bus.on('change', () => this.waiting && host.wake()),
      bus.on('end', () => this.conclude()),
      bus.on('closed', (why) => this.stop(why)),
      ownSeat ? undefined : bus.on('private', (why) => this.stop(why)),
    );
    if (ownSeat) ownSeat.onUnseated = () => this.stop(TAKEN_OVER);
    this.introduce();
    if (game.ended) host.session.clock.soon(() => this.conclude());
  }

  get waiting(): boolean {
    const { ownSeat, game } = this;
    if (!ownSeat) return game instanceof Playback && game.paused;
    const { awaited, duel, storing } = ownSeat.match;
    return !storing && (game.paused || (awaited !== undefined && (!duel || awaited === ownSeat.index)));
  }

  get runsAlone(): boolean {
    const { ownSeat, game } = this;
    return !game.paused && (!ownSeat || ownSeat.match.isAutomatic(ownSeat.index) || isGame(game, 'battle'));
  }

  interrupts(line: string): boolean {
    // A hint or a choice that was typed ahead belongs to the next question.
    const word = line.trim().toLowerCase();
    const typedAhead = word === 'h' || (word === 'a' && this.game.definition.skill !== undefined);
    return (
      !typedAhead && !this.game.ended && !this.ownSeat?.match.storing && Object.hasOwn(this.orders(), word)
    );
  }

  show(): void {
    const { game, ownSeat, host } = this;
    const key = `${game.step.number} ${game.paused}`;
    if (!this.waiting || key === this.prompted) return;
    this.prompted = key;
    // The question does not wait for the odds. They follow it, unless it is answered first.
    void this.sayChance(() => this.prompted === key && this.waiting);
    if (game.paused || !ownSeat) host.say('Paused. Press Enter for the next step, or p to go on.');
    else this.sayAll(questionIn(game, !host.session.settings.knowsQuest));
  }

  async line(text: string): Promise<void> {
    const word = text.trim().toLowerCase();
    const orders = this.orders();
    const choice = this.ownSeat && this.waiting ? choiceIn(this.game, word) : undefined;
    this.prompted = undefined;
    if (choice !== undefined) await this.send({ type: 'choose', choice });
    else if (Object.hasOwn(orders, word)) await orders[word]?.run();
    else if (word !== '') this.host.say(`"${word.slice(0, 40)}" does nothing here. ${this.keys()}`);
    else
      await this.send(
        this.game.paused || !this.ownSeat ? { type: 'next' } : { type: 'throw', seat: this.ownSeat.index },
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

  private orders(): Record<string, Order> {
    const { game, ownSeat, host } = this;
    const speed = (faster: boolean): void => {
      changeSpeed(host.session, game, faster);
      host.say(`The delay is now ${describeDelay(game.delay)}.`);
    };
    const orders: Record<string, Order> = {};
    if (ownSeat && isGame(game, 'race'))
      orders.a = { help: 'auto-throw', run: () => this.send({ type: 'auto', seat: ownSeat.index }) };
    const byHand =
      ownSeat !== undefined &&
      game.definition.skill !== undefined &&
      !ownSeat.match.isAutomatic(ownSeat.index);
    if (byHand) orders.h = { help: 'hint', run: () => this.askForHint() };
    if (setsThePace(this.game, this.ownSeat)) {
      if (!byHand) orders.p = { help: 'pause or go on', run: () => this.send({ type: 'pause' }) };
      if (!ownSeat)
        orders.b = { help: 'step back', run: () => this.send({ type: 'seek', step: game.step.number - 1 }) };
      orders.s = {
        help: byHand ? 'skip a fight' : 'skip to the end',
        run: () => this.send({ type: byHand ? 'hurry' : 'skip' }),
      };
      orders['+'] = { help: 'faster', run: () => speed(true) };
      orders['-'] = { help: 'slower', run: () => speed(false) };
    }
    orders.i = {
      help: 'how things stand',
      run: () => {
        this.sayAll(surveyOf(game));
        return this.sayChance();
      },
    };
    orders['?'] = {
      help: 'rules',
      run: () => this.sayAll([...RULEBOOK[game.record.game], this.keys()]),
    };
    orders.q = { help: 'leave', run: () => this.quit() };
    return orders;
  }

  private keys(): string {
    const orders = Object.entries(this.orders()).map(([word, { help }]) => `${word} ${help}`);
    return `Type a letter and Enter at any time: ${orders.join(', ')}.`;
  }

  private get seat(): RaceSeat {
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
      if (isGame(game, 'quest') && game.solution) host.say(hintAt(game.solution, game.step.position));
    };
    await (game.unranked ? give() : host.open(hintConfirmation(host, game.record, give)));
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
    this.sayAll(definition.tabulate?.(record.setup, step.position) ?? []);
  }

  private conclude(): void {
    const { game, host, ownSeat } = this;
    const { session } = host;
    const ending = game instanceof Match ? game.endingFor(ownSeat?.index) : undefined;
    const { details } = game.definition.summary(game.record.setup, game.step.position, ending?.review);
    const mistakes = isGame(game, 'quest')
      ? costliest(ending?.review).map((mistake) => describeMistake(game.record.setup.board, mistake))
      : [];
    this.sayAll([...details, ...mistakes].map((line) => `${line}.`));
    if (ownSeat && ending) this.sayAll([ending.ranking, shareLine(ending) ?? []].flat());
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
