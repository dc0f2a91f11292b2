import type { Front } from '../../engine/front';
import type { Field, Menu } from '../../engine/menu';
import { nameField } from '../../engine/menu-items';
import type { Community } from '../community';
import { linkCodeIn } from '../link-codes';
import type { Identity } from '../login';
import { numbered } from '../name-rules';
import type { OnlineVisitor } from '../names';
import { enterLinkCode, linkCodeField } from './keys-menu';
import type { Opening } from './opening';
import { askWhoseSeat, offerGuest } from './sign-out';

interface Arrival {
  readonly community: Community;
  readonly visitor: OnlineVisitor;
  readonly identity: Identity;
  readonly opening?: Opening;
}

type Next = () => Promise<void>;

const INTRO = 'What shall we call you? Others see this name in the lobby and in the top 5.';

function introFor({ fingerprint, passedOver, inBrowser }: Identity): string[] {
  if (!fingerprint)
    return [`${INTRO} You are a guest, so it lasts until you leave.`, ...(passedOver ? [passedOver] : [])];
  if (inBrowser)
    return [
      `${INTRO} This browser will remember you and your games, with a cookie.`,
      'On a shared computer, leave the name empty to come as a guest.',
      'Played here before? Type the link code from your Settings there.',
    ];
  return [
    `${INTRO} It stays with your SSH key, as your games do. That key is ${fingerprint}`,
    'Played here before, with another key? Type the link code that its Settings give, or connect again with that key: ssh -o IdentitiesOnly=yes -i KEYFILE',
  ];
}

/** Scripts rely on a guest in plain mode not being asked, and a login name is not published unasked. */
async function numberGuest(front: Front, arrival: Arrival, named: Next): Promise<void> {
  const { community, visitor, identity, opening } = arrival;
  const { names, store } = community;
  const enter = async (): Promise<void> => {
    // Guests of one name count as one in the top 5.
    const listed = (await store.scores.lists()).flatMap(({ entries }) => entries.map(({ name }) => name));
    await names.rename(visitor, await names.offer(visitor, names.guestNames(new Set(listed))));
    if (identity.passedOver) front.session.notify(identity.passedOver);
    await named();
  };
  const returning = opening?.returning;
  return returning?.mayBe() ? returning.ask(front, undefined, enter) : enter();
}

async function askName(
  front: Front,
  arrival: Arrival,
  named: Next,
  offered: string,
  intro = introFor(arrival.identity),
): Promise<void> {
  const { community, visitor, identity, opening } = arrival;
  const { names } = community;
  const accept = async (name: string): Promise<string | undefined> => {
    const code = linkCodeIn(name);
    if (code) return enterLinkCode({ community, identity, front }, code);
    const returning = opening?.returning;
    const refusal = returning?.refusal(name);
    if (refusal) return refusal;
    const answered = async (): Promise<void> => {
      if (visitor.name) return named();
      // No name is offered, so that pressing Enter again and again cannot take a second seat.
      await askName(front, arrival, named, '', [
        `Another guest in this room is called ${name}, so you need a different name.`,
      ]);
      front.close(form);
    };
    if (returning?.mayBe(name)) return void (await returning.ask(front, name, answered));
    const problem = await names.rename(visitor, name);
    if (!problem) await named();
    return problem;
  };
  const field = nameField(offered, accept);
  const mayBeGuest = identity.inBrowser && !identity.player.guest;
  const acceptOrOfferGuest: Field['accept'] = async (typed) =>
    mayBeGuest && typed.trim() === ''
      ? void (await offerGuest({ community, identity, front }))
      : field.accept(typed);
  const form: Menu = {
    page: () => ({
      title: 'Welcome to Wonderland',
      style: 'form',
      intro,
      items: [{ label: 'Your name', value: offered, field: { ...field, accept: acceptOrOfferGuest } }],
    }),
  };
  await front.open(form);
}

function askForLinkCode(front: Front, { community, identity, visitor }: Arrival): Promise<void> {
  const intro = [
    visitor.name
      ? `${visitor.name} has no SSH key on the host's list, so this browser needs a link code.`
      : 'A browser comes in by a link code from one of its players.',
    'Connect with your SSH key, choose Keys and browsers in Settings, and then Link another key or browser.',
  ];
  const items = [{ label: 'Link code', field: linkCodeField({ community, identity, front }) }];
  return front.open({ page: () => ({ title: 'This arcade is private', style: 'form', intro, items }) });
}

/** Gets a visitor a name, if they have none, and then calls `named`. */
export async function welcome(front: Front, arrival: Arrival, named: Next): Promise<void> {
  const { community, visitor, identity, opening } = arrival;
  const { names } = community;
  if (identity.needsLinkCode) return askForLinkCode(front, arrival);
  if (opening?.former) await names.takeUp(visitor.player, opening.former);
  if (opening?.guestName && visitor.player.guest && !visitor.name)
    await names.resume(visitor, opening.guestName);
  if (visitor.name && identity.inBrowser && opening?.guestsSeat)
    return askWhoseSeat({ community, identity, front }, opening.guestsSeat, named);
  if (visitor.name) return named();
  if (visitor.player.guest && !front.can.point) return numberGuest(front, arrival, named);
  // A browser has no login name to offer.
  if (identity.inBrowser) return askName(front, arrival, named, '');
  // An absent guest's name is offered without a number, so that accepting it leads to the room's question.
  const { user } = identity;
  const offered = opening?.returning?.isAway(user) ? user : await names.offer(visitor, numbered(user));
  return askName(front, arrival, named, offered);
}
