import type { Front } from '../../engine/front';
import type { Item, Menu } from '../../engine/menu';
import { confirm, cycle } from '../../engine/menu-items';
import { ADMISSIONS, type Member, type Terms } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { capitalised, count } from '../../text/format';
import { termsFor, type Room } from './room';
import { COMPUTER_NAMES, isComputer } from './roster';
import { roundGames } from './round';

export interface Seated {
  readonly front: Front;
  readonly room: Room;
  readonly member: Member;
  /** Whether a round's end took this terminal out of its game a moment ago. */
  readonly justInterrupted: boolean;
}

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30];
const TURN_SECONDS = [2, 3, 5, 10, 20];
const ADMISSION_WORDS = { listed: 'anyone', unlisted: 'by code', locked: 'nobody new' };
const ADMISSION_HELP = {
  listed: 'The lobby lists this room.',
  unlisted: 'Only those who know the code can find this room.',
  locked: 'Only those who have been here can come in.',
};

/** A menu can be a moment behind, so who is in charge is asked again. */
function asOwner<Args extends unknown[]>(
  { room, member }: Seated,
  work: (...args: Args) => void,
): (...args: Args) => void {
  return (...args) => {
    if (room.roster.owner !== member) throw new UserError('Someone else runs this room now.');
    work(...args);
    room.edited();
  };
}

function removalMenu(seated: Seated): Menu {
  const { front, room, member } = seated;
  const ask = (other: Member): Promise<void> => {
    const question = {
      title: `Remove ${other.name}?`,
      text: 'They lose their points and cannot come back.',
      no: 'keep them',
      yes: 'remove',
    };
    return confirm(
      front,
      question,
      asOwner(seated, () => room.remove(other)),
    );
  };
  return {
    // In plain mode items go by number, so the list must not change under the reader.
    watch: front.can.redraw ? (changed) => room.watch(changed) : undefined,
    page() {
      const others = room.state.members.filter(
        (other) =>
          other !== member &&
          other.status !== 'removed' &&
          room.roster.counts(other) &&
          !isComputer(other) &&
          other.id !== room.state.owner,
      );
      const items = others.map((other) => ({
        key: String(other.id),
        label: other.name,
        value: room.roster.isHere(other) ? undefined : 'away',
        choose: () => ask(other),
      }));
      return { title: 'Remove someone', intro: items.length > 0 ? [] : ['Nobody else is here.'], items };
    },
  };
}

function choice<T>(
  seated: Seated,
  values: readonly T[],
  value: T,
  set: (value: T) => void,
): Pick<Item, 'adjust'> {
  return { adjust: asOwner(seated, (direction) => set(cycle(values, value, direction))) };
}

/** Also for someone who chose not to play and no longer runs the room, so it does not ask who is in charge. */
export function playsItem({ room, member }: Seated): Item {
  return {
    label: 'You',
    value: member.plays ? 'play' : 'do not play',
    about: ['Whoever runs the room need not play, and then takes no seat.'],
    adjust() {
      room.roster.setPlays(member, !member.plays);
      room.edited();
    },
  };
}

function termItems(seated: Seated): Item[] {
  const { front, room } = seated;
  const { state, nextGame, roster } = room;
  const { title, about, levels, shared } = nextGame.round;
  const { level, seconds, turnSeconds } = state.terms;
  const change = (changes: Partial<Terms>): void => void (state.terms = { ...state.terms, ...changes });
  const computers = roster.computers.length;
  const items: (Item | false)[] = [
    {
      label: 'Game',
      value: title,
      about: [about],
      ...choice(seated, roundGames(front.session.arcade.games), nextGame, (game) => change(termsFor(game))),
    },
    level !== undefined && {
      label: 'Level',
      value: capitalised(level),
      about: ['The same for everyone.'],
      ...choice(seated, levels, level, (next) => change({ level: next })),
    },
    {
      label: 'Time limit',
      value: count(seconds / 60, 'minute'),
      about: ['A round ends sooner when all have finished.'],
      ...choice(seated, MINUTES, seconds / 60, (minutes) => change({ seconds: minutes * 60 })),
    },
    shared && {
      label: 'Throw time',
      value: count(turnSeconds, 'second'),
      about: ['Whoever has not thrown by then is thrown for.'],
      ...choice(seated, TURN_SECONDS, turnSeconds, (next) => change({ turnSeconds: next })),
    },
    {
      label: 'Computer players',
      value: String(computers),
      about: ['They fill a small room, and can be beaten.'],
      ...choice(seated, [...Array(COMPUTER_NAMES.length + 1).keys()], computers, (next) =>
        roster.setComputers(next),
      ),
    },
    playsItem(seated),
  ];
  return items.filter((item) => item !== false);
}

export function ownerItems(seated: Seated): Item[] {
  const { front, room } = seated;
  const { state } = room;
  const question = {
    title: 'End the round?',
    text: 'Everyone is placed as they stand.',
    no: 'play on',
    yes: 'end it',
  };
  const end: Item = {
    label: 'End the round',
    about: [question.text],
    choose: () =>
      confirm(
        front,
        question,
        asOwner(seated, () => room.end()),
      ),
  };
  const begin = asOwner(seated, () => room.start());
  const sure = {
    title: 'Start the next round?',
    text: 'The last one has only just ended.',
    no: 'wait',
    yes: 'start it',
  };
  const start: Item = {
    label: room.phase === 'waiting' ? 'Start' : 'Start the next round',
    about: ['A countdown starts everyone together.'],
    // In plain mode every item has a number, and a line that was meant for the game can name this one.
    choose: () => (seated.justInterrupted && !front.can.point ? confirm(front, sure, begin) : begin()),
  };
  return [
    ...(room.running ? [end] : [start, ...termItems(seated)]),
    {
      label: 'Open to',
      value: ADMISSION_WORDS[state.admission],
      about: [ADMISSION_HELP[state.admission]],
      ...choice(seated, ADMISSIONS, state.admission, (next) => (state.admission = next)),
    },
    { label: 'Remove someone', about: ['It asks whom.'], choose: () => front.open(removalMenu(seated)) },
  ];
}
