import type { Action, Menu } from '../../engine/menu';
import { confirm } from '../../engine/menu-items';
import { playerWithId } from '../../storage/visitors';
import { count } from '../../text/format';
import { peopleMenu } from './people-items';
import { asOwner, type Visit } from './visit';

function handOverMenu(visit: Visit): Menu {
  const { front, rooms, room } = visit;
  return peopleMenu(visit, 'Hand the room over', (member) => {
    const { id, name } = member;
    const handOver = asOwner(visit, () => {
      // A guest who has come back since has another player id.
      const heir = room.roster.people.find((each) => each.id === id);
      if (!heir?.player) return front.session.notify(`${name} is no longer here.`);
      room.seating.handOver(heir.player, heir.name);
      return visit.leave();
    });
    const heirAsPlayer = playerWithId(member.player ?? '');
    const handOverIfAllowed = async (): Promise<void> => {
      if (room.state.kept) await rooms.kept.expectToOwn(heirAsPlayer);
      await handOver();
    };
    const question = {
      title: `Give the room to ${name}?`,
      text: 'You leave it, and only they or the host can give it back.',
      no: 'keep it',
      yes: 'hand it over',
    };
    const mayOwn = !room.state.kept || !heirAsPlayer.guest;
    return room.roster.isHere(member) && mayOwn
      ? {
          about: ['Choose to make them the owner.'],
          choose: () => confirm(front, question, handOverIfAllowed),
        }
      : undefined;
  });
}

function ownersDialog(visit: Visit): Menu {
  const { front, rooms, room } = visit;
  const { code, kept } = room.state;
  const closing = {
    title: `Close room ${code}?`,
    text: 'Everyone is sent out, and no more rounds can be played. You and the host can still get its results.',
    no: 'keep it open',
    yes: 'close it',
  };
  const then = (action: Action) => (): void | Promise<void> => {
    front.close(menu);
    return action();
  };
  const timeout = rooms.timeoutSeconds;
  const empty = timeout % 60 === 0 ? count(timeout / 60, 'minute') : count(timeout, 'second');
  const menu: Menu = {
    page: () => ({
      title: `Leave room ${code}?`,
      style: 'dialog',
      intro: [
        `The room stays yours until you hand it over or close it. ${kept ? 'It is kept, and is in your main menu.' : `It closes by itself when it has been empty for ${empty}.`}`,
      ],
      items: [
        { label: 'Stay', answer: 'no', choose: () => front.close(menu) },
        { label: 'Come back later', choose: then(() => visit.stepOut()) },
        { label: 'Hand over', choose: then(() => front.open(handOverMenu(visit))) },
        {
          label: 'Close the room',
          choose: then(() =>
            confirm(
              front,
              closing,
              asOwner(visit, () => room.close()),
            ),
          ),
        },
      ],
    }),
  };
  return menu;
}

function membersDialog(visit: Visit): Menu {
  const { front, room, comeBack } = visit;
  const question = {
    title: 'Give up your seat?',
    text: 'Your points stay in its table, but the room leaves your main menu, with any homework.',
    no: 'stay a member',
    yes: 'give it up',
  };
  const menu: Menu = {
    page: () => ({
      title: `Leave room ${room.state.code}?`,
      style: 'dialog',
      intro: [
        'You stay a member, with your seat and your points.',
        comeBack ?? 'The room is in your main menu.',
      ],
      items: [
        { label: 'Stay', answer: 'no', choose: () => front.close(menu) },
        { label: 'Come back later', answer: 'yes', choose: () => visit.stepOut() },
        {
          label: 'Give up your seat',
          choose() {
            front.close(menu);
            return confirm(front, question, () => visit.leave());
          },
        },
      ],
    }),
  };
  return menu;
}

export function askToLeave(visit: Visit): Promise<void> {
  const { front, room } = visit;
  if (visit.isOwner) return front.open(ownersDialog(visit));
  if (room.state.kept) return front.open(membersDialog(visit));
  const question = {
    title: `Leave room ${room.state.code}?`,
    text: 'Your points stay in its table.',
    no: 'stay',
    yes: 'leave',
  };
  return confirm(front, question, () => visit.leave());
}
