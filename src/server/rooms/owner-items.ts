import type { Item } from '../../engine/menu';
import { confirm, cycle } from '../../engine/menu-items';
import { ADMISSIONS, type Terms } from '../../storage/rooms';
import { capitalised, count } from '../../text/format';
import { roundGames, termsFor } from './games';
import { clockItems, namesItem, practiceItem, strikeItems } from './hand-items';
import { MOST_COMPUTERS } from './members';
import { peopleItems } from './people-items';
import { puzzleItems } from './puzzle-items';
import { asOwner, type Visit } from './visit';

const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30];
const TURN_SECONDS = [2, 3, 5, 10, 20];
const ADMISSION_WORDS = { listed: 'anyone', unlisted: 'by code', locked: 'nobody new' };
const ADMISSION_HELP = {
  listed: 'The lobby lists this room.',
  unlisted: 'Only those who know the code can find this room.',
  locked: 'Only those who have been here can come in.',
};

function choice<T>(
  visit: Visit,
  values: readonly T[],
  value: T,
  set: (value: T) => void,
): Pick<Item, 'adjust'> {
  return { adjust: asOwner(visit, (direction) => set(cycle(values, value, direction))) };
}

/** Also for a former owner who chose not to play, so this item does not ask who owns the room. */
export function playsItem({ room, member }: Visit): Item {
  return {
    label: 'You',
    value: member.plays ? 'play' : 'do not play',
    about: ['An owner who does not play takes no seat, and nobody else can start a round.'],
    adjust: () => room.seating.setPlays(member.id, !member.plays),
  };
}

/** What the next round plays, live or as homework. */
export function gameItems(visit: Visit, forHomework = false): Item[] {
  const { front, room } = visit;
  const { state, nextGame } = room;
  const { title, about, levels, shared } = nextGame.round;
  const { level, puzzle } = state.terms;
  const change = (changes: Partial<Terms>): void => room.setTerms(changes);
  const games = roundGames(front.session.arcade.games).filter(
    ({ name, round }) => !(forHomework && round.shared) || name === nextGame.name,
  );
  const items: (Item | false)[] = [
    {
      label: 'Game',
      value: title,
      about: [about],
      ...choice(
        visit,
        games,
        games.find(({ name }) => name === nextGame.name)!,
        (game) => change(termsFor(game)),
      ),
    },
    level !== undefined &&
      !puzzle && {
        label: 'Level',
        value: capitalised(level),
        about: ['The same for everyone.'],
        ...choice(visit, levels, level, (next) => change({ level: next })),
      },
    ...(shared ? [] : puzzleItems(visit)),
  ];
  return items.filter((item) => item !== false);
}

function termItems(visit: Visit): Item[] {
  const { room } = visit;
  const { shared } = room.nextGame.round;
  const { seconds, turnSeconds } = room.state.terms;
  const change = (changes: Partial<Terms>): void => room.setTerms(changes);
  const computers = room.roster.computers.length;
  const items: (Item | false)[] = [
    ...gameItems(visit),
    {
      label: 'Time limit',
      value: count(seconds / 60, 'minute'),
      about: ['A round ends sooner when all have finished.'],
      ...choice(visit, MINUTES, seconds / 60, (minutes) => change({ seconds: minutes * 60 })),
    },
    shared && {
      label: 'Throw time',
      value: count(turnSeconds, 'second'),
      about: ['Whoever has not thrown by then is thrown for.'],
      ...choice(visit, TURN_SECONDS, turnSeconds, (next) => change({ turnSeconds: next })),
    },
    practiceItem(visit),
    {
      label: 'Computer players',
      value: String(computers),
      about: ['They fill a small room, and can be beaten.'],
      ...choice(visit, [...Array(MOST_COMPUTERS + 1).keys()], computers, (next) => room.setComputers(next)),
    },
    playsItem(visit),
  ];
  return items.filter((item) => item !== false);
}

/** For the owner, or whoever stands in. */
export function startItem(visit: Visit): Item {
  const { front, room, member } = visit;
  const start = (): void => room.start(member.id);
  const question = {
    title: 'Start the next round?',
    text: 'The last one has only just ended.',
    no: 'wait',
    yes: 'start it',
  };
  return {
    label: room.phase === 'waiting' ? 'Start' : 'Start the next round',
    about: ['A countdown starts everyone together.'],
    // In plain mode every item has a number, and a line that was meant for the game can name this item.
    choose: () => (visit.justInterrupted && !front.can.point ? confirm(front, question, start) : start()),
  };
}

function endItem(visit: Visit): Item {
  const question = {
    title: 'End the round?',
    text: 'Everyone is placed as they stand.',
    no: 'play on',
    yes: 'end it',
  };
  const end = asOwner(visit, () => visit.room.end());
  return {
    label: 'End the round',
    about: [question.text],
    choose: () => confirm(visit.front, question, end),
  };
}

export function ownerItems(visit: Visit): Item[] {
  const { room } = visit;
  const { admission } = room.state;
  return [
    ...(room.running ? [...clockItems(visit), endItem(visit)] : termItems(visit)),
    {
      label: 'Open to',
      value: ADMISSION_WORDS[admission],
      about: [
        room.state.kept && admission === 'listed'
          ? 'The lobby lists this room while you are in it.'
          : ADMISSION_HELP[admission],
      ],
      ...choice(visit, ADMISSIONS, admission, (next) => room.setAdmission(next)),
    },
    namesItem(visit),
    ...peopleItems(visit),
    ...(room.running ? [] : strikeItems(visit)),
  ];
}
