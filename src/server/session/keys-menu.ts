import { cancelAll, MINUTE_MS, type Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Field, Item, Menu } from '../../engine/menu';
import { confirm } from '../../engine/menu-items';
import { UserError } from '../../text/errors';
import { capitalised } from '../../text/format';
import type { Community } from '../community';
import { linkFor, linkKey, removeKey } from '../key-changes';
import { fingerprintOfDigest, isBrowser, kindOf } from '../keys';
import { LINK_MINUTES, linkCodeIn } from '../link-codes';
import type { Identity } from '../login';

/** The terminal of someone who has logged in. */
export interface KeyHolder {
  readonly community: Community;
  readonly identity: Identity;
  readonly front: Front;
}

/** Links at once, or asks first if the key has a player. Resolves to what is wrong with the code, if anything. */
export async function enterLinkCode(
  { community, identity, front }: KeyHolder,
  code: string,
): Promise<string | undefined> {
  try {
    const { toName, fromName, forgets } = await linkFor(community, identity, code);
    const link = (): Promise<void> => linkKey(community, identity, code);
    const fate = forgets
      ? `${fromName} will be forgotten for good: the name, games, replays, scores and places in rooms.`
      : `${fromName} keeps everything, and the other keys.`;
    const kind = kindOf(identity.fingerprint);
    const text = `This ${kind} will play as ${toName}. ${fate}`;
    const question = {
      title: `Link this ${kind}?`,
      text,
      no: 'keep it as it is',
      yes: forgets ? 'forget and link' : 'link it',
    };
    await (fromName ? confirm(front, question, link) : link());
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

export function linkCodeField(holder: KeyHolder): Field {
  const accept = async (text: string): Promise<string | undefined> =>
    text.trim() === ''
      ? undefined
      : enterLinkCode(holder, linkCodeIn(text) ?? linkCodeIn(`LINK-${text}`) ?? '');
  return { text: '', accept };
}

function watchKeys({ community, front }: KeyHolder, changed: () => void): Cancel {
  return community.bus.listen('keys', (player) => player === front.session.player.id && changed());
}

function newCodeMenu(holder: KeyHolder): Menu {
  const { community, front } = holder;
  const code = community.linkCodes.issue(front.session.player);
  const origin = front.session.hosting?.addresses.origin;
  const close = (): void => front.close(menu);
  const menu: Menu = {
    page: () => ({
      title: 'Your link code',
      style: 'dialog',
      intro: [
        code,
        origin
          ? `Open ${origin} in the other browser, or connect with your other key, and type this at the welcome or in Settings.`
          : 'Connect with your other key, and type this at its welcome or in its Settings.',
        `It works once, for ${LINK_MINUTES} minutes. Show it to nobody: whoever types it plays as you.`,
      ],
      items: [{ label: 'Done', choose: close }],
    }),
    watch: () =>
      cancelAll(watchKeys(holder, close), front.session.clock.after(LINK_MINUTES * MINUTE_MS, close)),
  };
  return menu;
}

function keyItem({ community, identity, front }: KeyHolder, digest: string, last: boolean): Item {
  const fingerprint = fingerprintOfDigest(digest);
  const inUse = fingerprint === identity.fingerprint;
  const remove = (): Promise<void> => removeKey(community, front.session.player, digest);
  const kind = kindOf(fingerprint);
  const text = `${fingerprint} will be a newcomer's. Your other keys keep everything.${inUse ? ' You are using it, and will be disconnected.' : ''}`;
  return {
    key: digest,
    label: isBrowser(fingerprint)
      ? `${capitalised(fingerprint.slice(0, 20).replace(':', ' '))}…`
      : `Key ${fingerprint.slice(0, 19)}…`,
    value: inUse ? 'in use' : undefined,
    about: [fingerprint, last ? `Your only ${kind}, so it cannot be removed.` : 'Choose it to remove it.'],
    choose: last
      ? remove
      : () =>
          confirm(front, { title: `Remove this ${kind}?`, text, no: 'keep it', yes: 'remove it' }, remove),
  };
}

export function keysMenu(holder: KeyHolder): Menu {
  const { community, front } = holder;
  const takesBrowsers = front.session.hosting?.addresses.origin !== undefined;
  return {
    async page() {
      const own = await community.keys.of(front.session.player);
      return {
        title: takesBrowsers ? 'Keys and browsers' : 'SSH keys',
        items: [
          {
            label: takesBrowsers ? 'Link another key or browser' : 'Link another key',
            about: ['Play as yourself from another computer. This gives a code to type there.'],
            choose: () => front.open(newCodeMenu(holder)),
          },
          {
            label: 'Enter a link code',
            about: [
              `Give this ${kindOf(holder.identity.fingerprint)} to the player who got the code. It asks before anything is lost.`,
            ],
            field: linkCodeField(holder),
          },
          ...own.map((digest) => keyItem(holder, digest, own.length === 1)),
        ],
      };
    },
    watch: (changed) => watchKeys(holder, changed),
  };
}
