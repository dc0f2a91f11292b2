import type { Seat } from '../../games/race/rules';
import { describeDelay } from '../../text/delay';
import { cancelAll } from '../bus';
import type { Cancel } from '../clock';
import { shareLine } from '../daily';
import { changeSpeed } from '../speed';
import type { Line, Step } from '../kinds/kind';
import { costliest, describeMistake, hintAt } from '../kinds/quest-advice';
import { Match, TAKEN_OVER, type Place } from '../match/match';
import { setsThePace } from '../match/control';
import { Playback } from '../match/playback';
import { isShowOf, type Command, type Show } from '../match/show';
import { hintConfirmation } from '../menus/items';
import { RULEBOOK } from '../rulebook';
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
    private readonly game: Show,
    private readonly place?: Place,
  ) {
    const { bus } = game;
    this.stopListening = cancelAll(
      bus.on('step', (step) => this.tell(step)),
      bus.on('change', () => this.waiting && host.wake()),
      bus.on('end', () => this.conclude()),
      bus.on('closed', (why) => this.stop(why)),
      place ? undefined : bus.on('private', (why) => this.stop(why)),
    );
    if (place) place.onUnseated = () => this.stop(TAKEN_OVER);
    this.introduce();
    if (game.ended) host.visit.clock.soon(() => this.conclude());
  }

  get waiting(): boolean {
    const { place, game } = this;
    if (!place) return game instanceof Playback && game.paused;
    const { awaited, duel, storing } = place.match;
    return !storing && (game.paused || (awaited !== undefined && (!duel || awaited === place.seat)));
  }

  get runsAlone(): boolean {
    const { place, game } = this;
    return !game.paused && (!place || place.match.isAutomatic(place.seat) || isShowOf(game, 'battle'));
  }

  interrupts(line: string): boolean {
    // A hint or a choice that was typed ahead belongs to the next question.
    const word = line.trim().toLowerCase();
    const typedAhead = word === 'h' || (word === 'a' && this.game.kind.skill !== undefined);
    return (
      !typedAhead && !this.game.ended && !this.place?.match.storing && Object.hasOwn(this.orders(), word)
    );
  }

  show(): void {
    const { game, place, host } = this;
    const key = `${game.step.number} ${game.paused}`;
    if (!this.waiting || key === this.prompted) return;
    this.prompted = key;
    // The question does not wait for the odds. They follow it, unless it is answered first.
    void this.sayChance(() => this.prompted === key && this.waiting);
    if (game.paused || !place) host.say('Paused. Press Enter for the next step, or p to go on.');
    else this.sayAll(questionIn(game, !host.visit.settings.knowsQuest));
  }

  async line(text: string): Promise<void> {
    const word = text.trim().toLowerCase();
    const orders = this.orders();
    const choice = this.place && this.waiting ? choiceIn(this.game, word) : undefined;
    this.prompted = undefined;
    if (choice !== undefined) await this.send({ type: 'choose', choice });
    else if (Object.hasOwn(orders, word)) await orders[word]?.run();
    else if (word !== '') this.host.say(`"${word.slice(0, 40)}" does nothing here. ${this.keys()}`);
    else
      await this.send(
        this.game.paused || !this.place ? { type: 'next' } : { type: 'throw', seat: this.place.seat },
      );
  }

  setHeld(held: boolean): void {
    if (setsThePace(this.game, this.place)) this.game.hold(this, held);
  }

  leave(): void {
    this.stopListening();
    this.stopCharting?.();
    this.prompted = undefined;
    this.setHeld(false);
    if (!this.place) this.host.visit.bus.emit('watch', undefined);
    if (this.game instanceof Playback) this.game.close('');
    else if (this.host.visit.place === this.place) void this.host.visit.leaveMatch();
  }

  private async send(command: Command): Promise<void> {
    this.game.bus.emit('command', command);
    await this.place?.match.storing;
  }

  private orders(): Record<string, Order> {
    const { game, place, host } = this;
    const speed = (faster: boolean): void => {
      changeSpeed(host.visit, game, faster);
      host.say(`The delay is now ${describeDelay(game.delay)}.`);
    };
    const orders: Record<string, Order> = {};
    if (place && isShowOf(game, 'race'))
      orders.a = { help: 'auto-throw', run: () => this.send({ type: 'auto', seat: place.seat }) };
    const byHand =
      place !== undefined && game.kind.skill !== undefined && !place.match.isAutomatic(place.seat);
    if (byHand) orders.h = { help: 'hint', run: () => this.askForHint() };
    if (setsThePace(this.game, this.place)) {
      if (!byHand) orders.p = { help: 'pause or go on', run: () => this.send({ type: 'pause' }) };
      if (!place)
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

  private get seat(): Seat {
    return this.place?.seat ?? 0;
  }

  private async sayChance(wanted: () => boolean = () => true): Promise<void> {
    const { settings, clock } = this.host.visit;
    const lines = settings.showOdds ? await chanceLines(this.game, this.seat, clock, wanted) : [];
    if (wanted()) this.sayAll(lines);
  }

  private sayAll(lines: Iterable<string>): void {
    for (const line of lines) this.host.say(line);
  }

  private async quit(): Promise<void> {
    const { host, place } = this;
    host.finish(this);
    await host.visit.left;
    if (host.visit.canContinue(place?.match)) {
      host.say('The game is saved. Choose Continue in the main menu to go on.');
    }
  }

  private async askForHint(): Promise<void> {
    const { game, host } = this;
    const give = async (): Promise<void> => {
      await this.send({ type: 'hint' });
      // Only a hint that has unranked the save is given: another terminal may have taken the game meanwhile.
      if (this.place?.match.hintedStep !== game.step.number) return;
      if (isShowOf(game, 'quest') && game.solution) host.say(hintAt(game.solution, game.step.position));
    };
    await (game.unranked ? give() : host.open(hintConfirmation(host, game.record, give)));
  }

  private introduce(): void {
    const { game, host } = this;
    const role = game instanceof Playback ? 'Replay of ' : this.place ? '' : 'Watching ';
    host.say(`${role}${game.title}.`);
    this.sayAll(game.opening(game.step).map(({ text }) => text));
    host.say(this.keys());
  }

  private sayLine({ text, standing }: Line): void {
    this.host.say(standing ? `${text} ${standing}` : text);
  }

  private tell(step: Step): void {
    const { kind, record } = this.game;
    for (const line of kind.narrate(record.setup, step)) this.sayLine(line);
    this.sayAll(kind.tabulate?.(record.setup, step.position) ?? []);
  }

  private conclude(): void {
    const { game, host, place } = this;
    const { visit } = host;
    const ending = game instanceof Match ? game.endingFor(place?.seat) : undefined;
    const { details } = game.kind.summary(game.record.setup, game.step.position, ending?.review);
    const mistakes = isShowOf(game, 'quest')
      ? costliest(ending?.review).map((mistake) => describeMistake(game.record.setup.board, mistake))
      : [];
    this.sayAll([...details, ...mistakes].map((line) => `${line}.`));
    if (place && ending) this.sayAll([ending.ranking, shareLine(ending) ?? []].flat());
    if (place) visit.finished(place);
    if (!ending || !game.kind.odds || !visit.settings.showOdds) return host.finish(this);
    this.stopCharting = whenCharted(game, ending.replay, this.seat, visit.clock, (lines) => {
      this.sayAll(lines);
      host.finish(this);
    });
  }

  private stop(why: string): void {
    this.host.say(why);
    this.host.finish(this);
  }
}
