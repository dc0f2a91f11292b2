import type { Clock } from '../../engine/clock';
import type { HomeworkState, Member, RoomState, RoundResults, Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import type { Deadline } from './deadline';
import { deal, type Dealer } from './dealer';
import { gameOf, termsAfter, type RoundGame } from './games';
import { ENDED, HomeworkRound } from './homework-round';
import type { Part } from './matches';
import { isComputer } from './members';
import type { Roster } from './roster';
import { newRound, type Round, type RoundServices, type RoundView } from './round';

/** What homework reads of its room. */
interface HomeworkRoom {
  readonly state: RoomState;
  readonly roster: Roster;
  readonly nextGame: RoundGame;
  readonly running: boolean;
  readonly options: Omit<RoundServices, 'roster'> & { log(line: string): void };
  expectSpaceForRound(): void;
}

/** What a room lets its homework do, and nobody else. */
interface Powers {
  update(next: RoomState): void;
  /** For a move. */
  progress(next: RoomState): void;
  ended(round: Round, result: RoundResults): void;
}

/** A room's homework, unless that has ended. */
export function openHomework({ homework }: Pick<RoomState, 'homework'>): HomeworkState | undefined {
  return homework?.round.endedAt ? undefined : homework;
}

/** Whether the deadline has passed, though the state does not show that yet. */
export function isOverdue(state: Pick<RoomState, 'homework'>, clock: Clock): boolean {
  const deadline = openHomework(state)?.round.deadline;
  return deadline !== undefined && Date.parse(deadline.at) <= clock.now();
}

function isSamePuzzle({ puzzle }: Terms, other: Terms | undefined): boolean {
  return puzzle !== undefined && puzzle.id === other?.puzzle?.id;
}

/** The part of a room that runs its homework, beside any live round. A room has one at a time. */
export class Homework {
  private latest: HomeworkRound | undefined = undefined;
  private halted = false;

  constructor(
    private readonly room: HomeworkRoom,
    private readonly dealer: Dealer,
    private readonly powers: Powers,
  ) {}

  get isOpen(): boolean {
    return openHomework(this.room.state) !== undefined;
  }

  /** The round of the state's `homework`. */
  get round(): RoundView | undefined {
    return this.room.state.homework && this.latest;
  }

  private get services(): RoundServices {
    return { ...this.room.options, roster: this.room.roster };
  }

  /** Sets the game that the room would play next. */
  async set(deadline: Deadline): Promise<void> {
    const { room, services } = this;
    const game = room.nextGame;
    const terms = { ...room.state.terms, game: game.name };
    this.expectSpace();
    if (room.running && isSamePuzzle(terms, room.state.round?.terms))
      throw new UserError('The round that is running has that puzzle. Choose another for the homework.');
    if (game.round.shared)
      throw new UserError(`${game.round.title} is played together, so it cannot be homework.`);
    const { seed, dealt } = this.dealer.take(game, terms);
    const made = await dealt;
    this.expectSpace();
    const round = new HomeworkRound(
      { ...newRound(game, terms, seed, services), deadline },
      game,
      made,
      services,
    );
    const admitted = room.state.members.flatMap((each) =>
      each.status === 'in' && !isComputer(each) ? each.id : [],
    );
    this.follow(round);
    this.powers.update({
      ...room.state,
      terms: termsAfter(room.state.terms, terms),
      homework: { round: round.state, admitted, asking: [], finished: [] },
    });
    room.options.log(`room ${room.state.code} has homework until ${deadline.at}`);
    this.resume();
  }

  /** The member's game, if they may play. */
  partFor(member: Member): Part | undefined {
    const mayPlay = member.plays && openHomework(this.room.state)?.admitted.includes(member.id);
    return mayPlay ? this.latest?.partFor(member) : undefined;
  }

  /** Throws if a live round on these terms would end with the homework's answer. */
  expectOtherPuzzle(terms: Terms): void {
    if (isSamePuzzle(terms, openHomework(this.room.state)?.round.terms))
      throw new UserError(
        'That puzzle is the homework, which is still open. Choose another, or end the homework.',
      );
  }

  /** A newcomer asks for the owner's yes, which may come days later. */
  ask(id: number): void {
    this.change(({ asking }) => ({ asking: [...new Set([...asking, id])] }));
  }

  answer(id: number, yes: boolean): void {
    this.change(({ admitted, asking }) => ({
      admitted: yes ? [...new Set([...admitted, id])] : admitted,
      asking: asking.filter((each) => each !== id),
    }));
  }

  moveDeadline(deadline: Deadline): void {
    const { latest, room } = this;
    if (!latest) throw new UserError(ENDED);
    latest.moveDeadline(deadline);
    this.change(() => ({ round: latest.state }));
    room.options.log(`room ${room.state.code} has homework until ${deadline.at}`);
  }

  end(): void {
    this.latest?.end();
  }

  // What the room does.

  /** Deals the stored homework again. Rejects if this release cannot play it. */
  async restore(): Promise<void> {
    const { services } = this;
    const state = this.room.state.homework?.round;
    if (!state) return;
    const game = gameOf(services.arcade.games, state);
    this.follow(
      new HomeworkRound(state, game, await deal(services.arcade, game, state.terms, state.seed), services),
    );
  }

  /** Starts the clock, and ends the homework at once if its deadline has passed. */
  resume(): void {
    const { latest } = this;
    if (this.halted || !latest) return;
    latest.resume();
    // A game whose last showing was cut off by a stop has been played to its end meanwhile.
    const ended = latest.games.filter(({ over }) => over).length;
    if (ended !== openHomework(this.room.state)?.finished.length) this.record(latest);
  }

  followMembers(): void {
    this.latest?.followMembers();
  }

  /** Lets go of homework that ended during a live round. */
  dismiss(): void {
    this.latest = undefined;
    this.powers.update({ ...this.room.state, homework: undefined });
  }

  halt(): void {
    this.halted = true;
    this.latest?.halt();
  }

  private expectSpace(): void {
    const { room } = this;
    if (this.halted) throw new UserError(`Room ${room.state.code} has closed.`);
    if (!room.state.kept) throw new UserError('Only a kept room can set homework.');
    if (this.isOpen) throw new UserError('The room has homework already. End that first.');
    room.expectSpaceForRound();
  }

  private change(changes: (homework: HomeworkState) => Partial<HomeworkState>): void {
    const { state } = this.room;
    const homework = openHomework(state);
    if (homework) this.powers.update({ ...state, homework: { ...homework, ...changes(homework) } });
  }

  private follow(round: HomeworkRound): void {
    this.latest = round;
    round.bus.listen('progress', () => this.record(round));
    // A last try ends its game only after its showing, with no further choice.
    round.bus.listen('finished', () => this.record(round));
    round.bus.listen('ended', (result) => this.powers.ended(round, result));
  }

  private record(round: HomeworkRound): void {
    const { state } = this.room;
    const homework = openHomework(state);
    if (!homework || round !== this.latest) return;
    const over = round.matches?.everyPart.filter(({ match }) => match.over) ?? [];
    const finished = over.map(({ member }) => member);
    this.powers.progress({ ...state, homework: { ...homework, round: round.state, finished } });
  }
}
