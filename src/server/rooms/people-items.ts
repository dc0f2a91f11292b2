// What the owner does about the people in a room.
import type { Item, Menu } from '../../engine/menu';
import { confirm, nameField } from '../../engine/menu-items';
import type { Member } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { bothNames } from './aliases';
import type { Claim } from './claims';
import { isComputer, isForgotten } from './members';
import { pointsOf } from './places';
import { asOwner, type Visit } from './visit';

/** A list of the other people. `itemFor` leaves someone out by returning undefined. */
export function peopleMenu(
  { front, room }: Visit,
  title: string,
  itemFor: (member: Member) => Omit<Item, 'label'> | undefined,
): Menu {
  return {
    // In plain mode items go by number, so the list must not change under the reader.
    watch: front.can.redraw ? (changed) => room.watch(changed) : undefined,
    page() {
      const items = room.state.members.flatMap((member) => {
        const { id, status } = member;
        const item =
          id === room.state.owner || isComputer(member) || isForgotten(member) ? undefined : itemFor(member);
        const value = status !== 'in' ? status : room.roster.isHere(member) ? undefined : 'away';
        return item ? { key: String(id), label: bothNames(member), value, ...item } : [];
      });
      return { title, intro: items.length > 0 ? [] : ['Nobody else is here.'], items };
    },
  };
}

/** Whether a member is in the room or its table, or has been removed from them. */
function isListed({ room }: Visit, { id, status }: Member): boolean {
  return status !== 'left' || pointsOf(room.state).has(id) || room.partOf(id) !== undefined;
}

function removalMenu(visit: Visit): Menu {
  const { front, room } = visit;
  return peopleMenu(visit, 'Remove someone', (member) => {
    const { id, name, status } = member;
    if (!isListed(visit, member)) return undefined;
    if (status === 'removed')
      return {
        about: ['Choose to let them back in, with their points.'],
        choose: asOwner(visit, () => room.seating.readmit(id)),
      };
    const question = {
      title: `Remove ${name}?`,
      text: "They are kept out and hidden, until you choose them here again. Nobody else's places or points change.",
      no: 'keep them',
      yes: 'remove',
    };
    return {
      about: ['Choose to keep them out of the room and its tables.'],
      choose: () =>
        confirm(
          front,
          question,
          asOwner(visit, () => room.seating.remove(id)),
        ),
    };
  });
}

function renamingMenu(visit: Visit): Menu {
  const { rooms, room } = visit;
  const rename = async (id: number, wanted: string): Promise<string | undefined> => {
    const { player, name } = room.roster.withId(id)!;
    if (!player || wanted === name) return undefined;
    try {
      await asOwner(visit, () => rooms.names.impose(player, wanted, room.state.code))();
    } catch (error) {
      if (error instanceof UserError) return error.message;
      throw error;
    }
    room.log('renamed', name, wanted);
    room.bus.emit('notice', id, `The room's owner has changed your name to ${wanted}.`);
    return undefined;
  };
  return peopleMenu(visit, 'Rename someone', (member) => {
    if (member.status === 'removed' || !isListed(visit, member)) return undefined;
    const about = [
      `The name is theirs everywhere, and they cannot change it while ${room.state.kept ? 'they are a member' : 'this room is open'}.`,
    ];
    return { about, field: nameField(member.name, (wanted) => rename(member.id, wanted)) };
  });
}

export function peopleItems(visit: Visit): Item[] {
  const { front } = visit;
  return [
    { label: 'Remove someone', about: ['Or undo a removal.'], choose: () => front.open(removalMenu(visit)) },
    {
      label: 'Rename someone',
      about: ['They cannot change it back.'],
      choose: () => front.open(renamingMenu(visit)),
    },
  ];
}

function claimDialog(visit: Visit, claim: Claim, name: string): Menu {
  const { front, room } = visit;
  const { newcomer } = claim;
  const looksConnected = (): boolean => room.roster.people.some(({ id }) => id === claim.member);
  const answer = (granted: boolean) => (): void => {
    front.close(menu);
    asOwner(visit, () => room.claims.answer(claim, granted))();
    if (granted) room.log(newcomer ? 'let in' : 'gave the seat back to', newcomer ?? name);
  };
  const menu: Menu = {
    page: () => ({
      title: newcomer ? `Let ${newcomer} in?` : `Is it ${name}?`,
      style: 'dialog',
      intro: [
        newcomer
          ? `They logged in just as ${name} did, whom you removed, and may be the same person.`
          : `Someone without the return code asks for the seat, game and points of ${name}. Anyone can ask, so check with ${name}.`,
        ...(looksConnected()
          ? [`${name} still looks connected, as a dead link does for a while. A yes sends that terminal out.`]
          : []),
      ],
      items: [
        { label: 'No, refuse', answer: 'no', choose: answer(false) },
        {
          label: newcomer ? 'Yes, let them in' : 'Yes, give the seat back',
          answer: 'yes',
          choose: answer(true),
        },
      ],
    }),
  };
  return menu;
}

/** The oldest claim, for the owner. */
export function claimItems(visit: Visit): Item[] {
  const { front, room, isOwner } = visit;
  const [claim] = room.claims.waiting;
  const name = claim && room.roster.withId(claim.member)?.name;
  if (!isOwner || !claim || !name) return [];
  return [
    {
      label: claim.newcomer ? `Let ${claim.newcomer} in` : `Let ${name} back in`,
      numberedZero: true,
      about: ['Someone waits for your answer.'],
      choose: () => front.open(claimDialog(visit, claim, name)),
    },
  ];
}
