import { describeDelay } from '../../text/delay';
import { cancelAll } from '../bus';
import type { Cancel } from '../clock';
import { shareLine } from '../daily';
import { changeSpeed } from '../speed';
import type { Line, Step } from '../kinds/kind';
import { describeMistake, describeOption, hintAt, optionsAt } from '../kinds/quest-advice';
import { Match, TAKEN_OVER, type Place } from '../match/match';
import { Playback } from '../match/playback';
import { UNRANKED_BECAUSE } from '../match/ranking';
import { isShowOf, type Command, type Show } from '../match/show';
import { hintConfirmation } from '../menus/items';
import { RULEBOOK } from '../rulebook';
import type { Activity, PlainHost } from './activity';

interface Order {
  readonly help: string;
  run(): void | Promise<void>;
}

const CHOICE_LETTERS = ['a', 'b', 'c'];

/** A match or a replay, told a sentence a line. Without a place, the reader only looks on. */
export class PlainGame implements Activity {
  private readonly stopListening: Cancel;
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

  interrupts(line: string): boolean {
    // A hint or a choice that was typed ahead belongs to the next question.
    const word = line.trim().toLowerCase();
    const typedAhead = word === 'h' || (word === 'a' && this.game.kind.skill !== undefined);
    return !typedAhead && !this.place?.match.storing && Object.hasOwn(this.orders(), word);
  }

  show(): void {
    const prompt = this.waiting ? this.prompt() : [];
    const key = `${this.game.step.number} ${prompt.join()}`;
    if (key !== this.prompted) prompt.forEach((line) => this.host.say(line));
    this.prompted = key;
  }

  async line(text: string): Promise<void> {
    const word = text.trim().toLowerCase();
    const orders = this.orders();
    const choice = this.choiceFor(word);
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
    if (this.inControl) this.game.hold(this, held);
  }

  leave(): void {
    this.stopListening();
    this.setHeld(false);
    if (this.game instanceof Playback) this.game.close('');
    else if (this.host.visit.place === this.place) void this.host.visit.leaveMatch();
  }

  private get inControl(): boolean {
    return this.game instanceof Playback || (this.place !== undefined && !this.place.match.duel);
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
    if (this.inControl) {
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
    orders['?'] = {
      help: 'rules',
      run: () => [...RULEBOOK[game.record.game], this.keys()].forEach((line) => host.say(line)),
    };
    orders.q = { help: 'leave', run: () => host.finish(this) };
    return orders;
  }

  private keys(): string {
    const orders = Object.entries(this.orders()).map(([word, { help }]) => `${word} ${help}`);
    return `Type a letter and Enter at any time: ${orders.join(', ')}.`;
  }

  /** A quest's options go by letter; a die can be named by its pips too, a reward by its name. Enter takes the first. */
  private choiceFor(word: string): number | undefined {
    const { game } = this;
    if (!this.place || !this.waiting || !isShowOf(game, 'quest') || !game.solution) return undefined;
    const names = optionsAt(game.solution, game.step.position).map(({ name }) =>
      name.toLowerCase().replace('move ', ''),
    );
    const index = names.findIndex((name, option) => [name, CHOICE_LETTERS[option], ''].includes(word));
    return index < 0 ? undefined : index;
  }

  private prompt(): string[] {
    const { game, place } = this;
    if (game.paused || !place) return ['Paused. Press Enter for the next step, or p to go on.'];
    if (isShowOf(game, 'race'))
      return [`${game.record.setup.players[game.step.position.next].name}, press Enter to throw.`];
    if (!isShowOf(game, 'quest') || !game.solution) return [];
    const { position } = game.step;
    const options = optionsAt(game.solution, position).map(
      (option, index) => `${CHOICE_LETTERS[index]}. ${describeOption(option)}.`,
    );
    const question =
      position.phase === 'pick'
        ? `Turn ${position.turns}, on cell ${position.cell}. Pick a die:`
        : 'Pick a reward:';
    return [question, ...options];
  }

  private async askForHint(): Promise<void> {
    const { game, host } = this;
    const give = async (): Promise<void> => {
      await this.send({ type: 'hint' });
      if (isShowOf(game, 'quest') && game.solution) host.say(hintAt(game.solution, game.step.position));
    };
    await (game.unranked ? give() : host.open(hintConfirmation(host, give)));
  }

  private introduce(): void {
    const { game, host } = this;
    const { setup } = game.record;
    const role = game instanceof Playback ? 'Replay of ' : this.place ? '' : 'Watching ';
    host.say(`${role}${game.title}.`);
    if (game.step.number === 0) game.kind.welcome(setup, game.solution).forEach((line) => this.sayLine(line));
    else host.say(`So far: ${game.kind.standing(setup, game.step.position)}.`);
    if (game.unranked && this.place) host.say(UNRANKED_BECAUSE[game.unranked]);
    host.say(this.keys());
  }

  private sayLine({ text, standing }: Line): void {
    this.host.say(standing ? `${text} ${standing}` : text);
  }

  private tell(step: Step): void {
    const { kind, record } = this.game;
    for (const line of kind.narrate(record.setup, step)) this.sayLine(line);
    for (const line of kind.tabulate?.(record.setup, step.position) ?? []) this.host.say(line);
  }

  private conclude(): void {
    const { game, host, place } = this;
    const ending = game instanceof Match ? game.endingFor(place?.seat) : undefined;
    const { details } = game.kind.summary(game.record.setup, game.step.position, ending?.review);
    const lines = [...details, ...(ending?.review?.mistakes.slice(0, 3).map(describeMistake) ?? [])].map(
      (line) => `${line}.`,
    );
    if (place && ending) lines.push(ending.ranking, shareLine(ending) ?? '');
    lines.filter(Boolean).forEach((line) => host.say(line));
    host.finish(this);
  }

  private stop(why: string): void {
    this.host.say(why);
    this.host.finish(this);
  }
}
