// Homework in a room's menu: a member plays it, and the owner sets it, follows it and ends it.
import { dayAfter } from '../../engine/clock';
import type { Item, Menu, Page } from '../../engine/menu';
import { confirm, cycle } from '../../engine/menu-items';
import type { HomeworkState, Member } from '../../storage/rooms';
import { unambiguousZone } from '../../storage/time-zone';
import { UserError } from '../../text/errors';
import { count, listed } from '../../text/format';
import { bothNames } from './aliases';
import { dayText, deadlineDays, deadlineOn, MOST_DAYS, timeLeft } from './deadline';
import { titleOf } from './games';
import { practiceItem } from './hand-items';
import { openHomework } from './homework';
import { barTo, needFor, progressIn, takersOf, tallyOf, type Progress } from './homework-progress';
import { gameItems } from './owner-items';
import type { Room } from './room';
import { asOwner, type Visit } from './visit';

const LABEL = 'Homework';
// Due on the eve of next week's lesson, which can then go through the debrief.
const USUAL_DAYS = 6;
const DAYS = [...Array(MOST_DAYS + 1).keys()];
const PROGRESS_HELP: Record<Progress, string> = {
  done: 'Their game is over.',
  begun: 'They can go on, and are placed as they stand.',
  'not done': 'They have made no try or move.',
};

function titleIn({ homework }: Room, { round }: HomeworkState): string {
  return titleOf(homework.round!.game.round, round.terms);
}

function dueText({ round }: HomeworkState): string {
  return `the end of ${dayText(round.deadline!.day)}`;
}

/** The member's own figures, as their game has shown them. */
function ownResult({ room, member }: Visit): string[] {
  const { matches, game } = room.homework.round!;
  const own = matches?.placings(false).find((placing) => placing.member === member.id);
  if (!own || own.score === null) return [];
  const figures = game.round
    .headings(false)
    .map((heading, index) => `${heading.toLowerCase()} ${own.cells[index]}`);
  return [`Yours: ${figures.join(', ')}.`];
}

function playerItem(visit: Visit, homework: HomeworkState): Omit<Item, 'label'> {
  const { front, room, member } = visit;
  const { session } = front;
  const bar = barTo(homework, member);
  const progress = progressIn(homework, member.id);
  const told = (value: string, text: string): Omit<Item, 'label'> => ({
    value,
    about: [text],
    choose: () => session.notify(text),
  });
  if (progress === 'done')
    return told('done', [...ownResult(visit), `The answers come at ${dueText(homework)}.`].join(' '));
  if (bar === 'sits out') return told('not for you', 'You sit this homework out.');
  if (bar === 'asking') return told('asked', "You can play it once the room's owner has said yes.");
  if (bar === 'new') {
    const ask = (): void => {
      room.homework.ask(member.id);
      room.bus.emit(
        'notice',
        room.state.owner,
        `${member.name} asks to play the homework. Answer under ${LABEL}.`,
      );
      session.notify("You have asked. The room's owner need not be here now: look again later.");
    };
    return {
      value: 'ask to play',
      about: ["It was set before you came, so you need the owner's yes."],
      choose: ask,
    };
  }
  return {
    value: timeLeft(homework.round.deadline!, session.clock),
    about: [
      `${titleIn(room, homework)}, by ${dueText(homework)}.${progress === 'begun' ? ' Go on with your game.' : ''}`,
    ],
    startsChosen: !room.running && !visit.isOwner && !visit.justInterrupted,
    choose: () => visit.playHomework(),
  };
}

function answerDialog(visit: Visit, member: Member): Menu {
  const { front, room } = visit;
  const answer = (yes: boolean): (() => void) =>
    asOwner(visit, () => {
      front.close(menu);
      room.homework.answer(member.id, yes);
      if (yes) room.log('opened the homework to', member.name);
      room.bus.emit('notice', member.id, `You may ${yes ? 'now' : 'not'} play the homework.`);
    });
  const menu: Menu = {
    page: () => ({
      title: `Let ${member.name} play it?`,
      style: 'dialog',
      intro: [
        'They joined after it was set. Check who they are: a member with a second name would get twice the tries.',
      ],
      items: [
        { label: 'No, refuse', answer: 'no', choose: answer(false) },
        { label: 'Yes, let them play', answer: 'yes', choose: answer(true) },
      ],
    }),
  };
  return menu;
}

function takerItems(visit: Visit, homework: HomeworkState): Item[] {
  const { front, room } = visit;
  const order = ['asking', 'new', 'not done', 'begun', 'done'];
  return takersOf(room.state, homework)
    .map((member) => ({ member, standing: needFor(homework, member) ?? progressIn(homework, member.id) }))
    .sort(
      (a, b) =>
        order.indexOf(a.standing) - order.indexOf(b.standing) ||
        a.member.name.localeCompare(b.member.name, 'en'),
    )
    .map(({ member, standing }) => {
      const item = { key: String(member.id), label: bothNames(member) };
      if (standing !== 'asking' && standing !== 'new')
        return { ...item, value: standing, about: front.can.redraw ? [PROGRESS_HELP[standing]] : [] };
      return {
        ...item,
        value: standing === 'asking' ? 'asks to play' : 'new',
        about: ['They joined after it was set, and need your yes.'],
        choose: () => front.open(answerDialog(visit, member)),
      };
    });
}

function tellEveryone({ roster, bus }: Room, text: string): void {
  for (const { id } of roster.people) bus.emit('notice', id, text);
}

function deadlineMenu(visit: Visit, { round }: HomeworkState): Menu {
  const { front, room } = visit;
  const { calendar } = front.session.arcade;
  const move = asOwner(visit, (day: string) => {
    front.close(menu);
    if (day === round.deadline?.day) return;
    // The list may have been open since before midnight.
    if (day < calendar.today) throw new UserError(`${dayText(day)} is over. Choose a later day.`);
    room.homework.moveDeadline(deadlineOn(calendar, day));
    tellEveryone(room, `The homework is now due at the end of ${dayText(day)}.`);
  });
  const menu: Menu = {
    page: () => ({
      title: 'Move the deadline',
      intro: [`To the end of which day? Homework lasts ${MOST_DAYS} days at most.`],
      items: deadlineDays(calendar, round.day).map((day) => {
        const isPresent = day === round.deadline?.day;
        return {
          label: dayText(day),
          value: isPresent ? 'as now' : undefined,
          about: [`At the midnight that ends this day (${unambiguousZone(calendar.zone)} time).`],
          startsChosen: isPresent,
          choose: () => move(day),
        };
      }),
    }),
  };
  return menu;
}

function followingPage(visit: Visit, homework: HomeworkState, close: () => void): Page {
  const { front, room, member } = visit;
  const missing = takersOf(room.state, homework).filter(({ id }) => progressIn(homework, id) === 'not done');
  const names =
    missing.length > 3 ? count(missing.length, 'member') : listed(missing.map(({ name }) => name));
  const question = {
    title: 'End the homework?',
    text: `Everyone is placed as they stand, and the answers are shown.${names && ` ${names} will be marked "not done".`}`,
    no: 'leave it open',
    yes: 'end it',
  };
  const end = asOwner(visit, () => {
    close();
    room.homework.end();
  });
  return {
    title: `${LABEL} · ${titleIn(room, homework)}`,
    intro: [
      `Due at ${dueText(homework)}: ${timeLeft(homework.round.deadline!, front.session.clock)}.`,
      'Scores and plans come when it ends, to you too.',
    ],
    items: [
      ...takerItems(visit, homework),
      ...(barTo(homework, member) ? [] : [{ label: 'Play it yourself', ...playerItem(visit, homework) }]),
      {
        label: 'Move the deadline',
        about: ['Everyone keeps their tries and moves.'],
        choose: () => front.open(deadlineMenu(visit, homework)),
      },
      {
        label: 'End it now',
        about: ['Its points, answers and debrief come at once.'],
        choose: () => confirm(front, question, end),
      },
    ],
  };
}

function ownersMenu(visit: Visit): Menu {
  const { front, room } = visit;
  const { calendar } = front.session.arcade;
  let days = USUAL_DAYS;
  const set = asOwner(visit, async () => {
    const deadline = deadlineOn(calendar, dayAfter(calendar.today, days));
    await room.homework.set(deadline);
    front.close(menu);
    tellEveryone(room, `There is homework, due at the end of ${dayText(deadline.day)}.`);
  });
  const settingPage = (): Page => ({
    title: 'Set homework',
    intro: ['Members play it when they come. Its points, answers and debrief wait for the deadline.'],
    items: [
      { label: 'Set it', about: ['Live rounds can be played meanwhile.'], choose: set },
      {
        label: 'Deadline',
        value: dayText(dayAfter(calendar.today, days)),
        about: [
          `${days === 0 ? 'Today' : `In ${count(days, 'day')}`}, at the midnight that ends that day (${unambiguousZone(calendar.zone)} time).`,
        ],
        adjust: (direction) => void (days = cycle(DAYS, days, direction)),
      },
      ...gameItems(visit, true),
      practiceItem(visit),
    ],
  });
  const menu: Menu = {
    // In plain mode items go by number, so the list must not change under the reader.
    watch: front.can.redraw ? (changed) => room.watch(changed) : undefined,
    page() {
      const homework = openHomework(room.state);
      return homework ? followingPage(visit, homework, () => front.close(menu)) : settingPage();
    },
  };
  return menu;
}

export function homeworkItems(visit: Visit): Item[] {
  const { front, room, isOwner } = visit;
  const homework = openHomework(room.state);
  if (!isOwner) return homework ? [{ label: LABEL, ...playerItem(visit, homework) }] : [];
  if (!room.state.kept) return [];
  return [
    {
      label: LABEL,
      value: homework ? tallyOf(room.state, homework) : 'none',
      about: [
        homework
          ? `Due at ${dueText(homework)}. See who has done it.`
          : 'Set a round to be played by a deadline.',
      ],
      choose: () => front.open(ownersMenu(visit)),
    },
  ];
}
