import type { Front } from '../../engine/front';
import type { Menu } from '../../engine/menu';
import { nameField } from '../../engine/menu-items';
import type { Community } from '../community';
import { linkCodeIn } from '../link-codes';
import type { Identity } from '../login';
import type { OnlineVisitor } from '../names';
import { enterLinkCode } from './keys-menu';

const INTRO = 'What shall we call you? Others see this name in the lobby and in the top 5.';

function introFor({ fingerprint, passedOver }: Identity): string[] {
  if (!fingerprint)
    return [`${INTRO} You are a guest, so it lasts until you leave.`, ...(passedOver ? [passedOver] : [])];
  return [
    `${INTRO} It stays with your SSH key, as your games do. That key is ${fingerprint}`,
    'Played here before, with another key? Type the link code that its Settings give, or connect again with that key: ssh -o IdentitiesOnly=yes -i KEYFILE',
  ];
}

/** Gets a newcomer a name, and then calls `named`. Scripts rely on a guest in plain mode not being asked. */
export async function welcome(
  front: Front,
  { community, visitor, identity }: { community: Community; visitor: OnlineVisitor; identity: Identity },
  named: () => Promise<void>,
): Promise<void> {
  const { names } = community;
  const offered = await names.offer(visitor, identity.user);
  if (visitor.player.guest && !front.can.point) {
    await names.rename(visitor, offered);
    if (identity.passedOver) front.session.notify(identity.passedOver);
    return named();
  }
  const field = nameField(offered, async (name) => {
    const code = linkCodeIn(name);
    if (code) return enterLinkCode({ community, identity, front }, code);
    const problem = await names.rename(visitor, name);
    if (!problem) await named();
    return problem;
  });
  const form: Menu = {
    page: () => ({
      title: 'Welcome to Wonderland',
      style: 'form',
      intro: introFor(identity),
      items: [{ label: 'Your name', value: field.text, field }],
    }),
  };
  await front.open(form);
}
