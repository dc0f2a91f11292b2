// How the visitor at a shared computer's browser becomes someone else.
import type { Item, Menu } from '../../engine/menu';
import { confirm } from '../../engine/menu-items';
import { count, listed } from '../../text/format';
import { signOut } from '../key-changes';
import type { EndReason } from '../open-connection';
import type { KeyHolder } from './keys-menu';
import type { GuestsSeat } from './opening';

const GUEST_TERMS = 'A guest can play and join rooms, but has no Continue, dailies or Record.';

function endWith({ community, identity }: KeyHolder, reason: Omit<EndReason, 'status'>): void {
  for (const connection of community.connections)
    if (connection.identity === identity) connection.close({ ...reason, status: 0 });
}

function returnAsGuest(holder: KeyHolder): void {
  endWith(holder, { why: 'it goes on as a guest', next: 'guest', final: true });
}

export function offerGuest(holder: KeyHolder): Promise<void> {
  const text = `${GUEST_TERMS} This browser will not remember you.`;
  const question = { title: 'Come as a guest?', text, no: 'give a name', yes: 'as a guest' };
  return confirm(holder.front, question, () => returnAsGuest(holder));
}

/** A guest's way back, opened where someone else is signed in, must not hand that someone the guest's seat. */
export function askWhoseSeat(
  holder: KeyHolder,
  { guest, takesOver }: GuestsSeat,
  goOn: () => Promise<void>,
): Promise<void> {
  const { name } = holder.front.session;
  return holder.front.open({
    page: () => ({
      title: `Are you ${guest}?`,
      intro: [`This link is the way back of the guest ${guest}, but this browser plays as ${name}.`],
      items: [
        {
          label: 'Go on as the guest',
          about: [`${name} stays signed in.`],
          choose: () => returnAsGuest(holder),
        },
        {
          label: takesOver ? 'I am both' : 'No, go on as myself',
          about: [
            takesOver
              ? `${name} takes over the seat and the points of ${guest}, for good.`
              : `${name} has a seat of their own.`,
          ],
          choose: goOn,
        },
      ],
    }),
  });
}

async function askToSignOut({ community, identity, front }: KeyHolder): Promise<void> {
  const { name, player } = front.session;
  const others = (await community.keys.of(player)).length - 1;
  const owned = (await community.rooms?.kept.ownedBy(player)) ?? [];
  const ownerless =
    owned.length > 0
      ? ` So would ${owned.length > 1 ? 'the kept rooms' : 'the kept room'} ${listed(owned)}, which ${name} owns.`
      : '';
  const text =
    others > 0
      ? `${name} keeps everything, and can still play with ${count(others, 'other key or browser', 'other keys or browsers')}. Coming back here takes a link code.`
      : `This browser is the only way in for ${name}. The name, unfinished games, Record, streaks and places in rooms would be out of reach for good.${ownerless} To keep them, first link another browser in Settings.`;
  const question = { title: `Sign ${name} out for good?`, text, no: 'stay', yes: 'sign out' };
  return confirm(front, question, () => signOut(community, identity));
}

function notYouMenu(holder: KeyHolder): Menu {
  const { front } = holder;
  const { name } = front.session;
  const menu: Menu = {
    page: () => ({
      title: `Not ${name}?`,
      style: 'dialog',
      intro: [`This browser plays as ${name}, who stays signed in while you are a guest. ${GUEST_TERMS}`],
      items: [
        { label: 'Go back', answer: 'no', choose: () => front.close(menu) },
        { label: 'Play as a guest', choose: () => returnAsGuest(holder) },
        {
          label: 'Sign out',
          choose() {
            front.close(menu);
            return askToSignOut(holder);
          },
        },
      ],
    }),
  };
  return menu;
}

export function signOutItem(holder: KeyHolder): Item {
  const { front, identity } = holder;
  const item = { key: 'sign-out', label: 'Not you?', value: front.session.name };
  if (!identity.player.guest)
    return {
      ...item,
      about: ['Play as a guest, or sign this browser out.'],
      choose: () => front.open(notYouMenu(holder)),
    };
  const question = {
    title: 'Stop being this guest?',
    text: 'This tab starts afresh, and forgets your name and your way back to any room.',
    no: 'stay',
    yes: 'start afresh',
  };
  const startAfresh = (): void => endWith(holder, { why: 'signed out', next: 'afresh', final: true });
  return {
    ...item,
    about: ['Stop being a guest, and start afresh.'],
    choose: () => confirm(front, question, startAfresh),
  };
}
