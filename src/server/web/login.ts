// Who a browser is. Its cookie is a secret, as a private SSH key is, and only the cookie's digest is ever stored.
import { parseCookie, stringifySetCookie } from 'cookie';
import { isRetired } from '../../storage/player-keys';
import { randomHex } from '../../storage/random';
import { newGuest } from '../../storage/visitors';
import { isAuthorized, type Community } from '../community';
import { digestOfCookie, fingerprintOfDigest } from '../keys';
import type { Identity } from '../login';

const COOKIE_BYTES = 32;
const COOKIE_SHAPE = /^[\w-]{43}$/;
/** The longest that browsers allow. Each visit starts the time anew. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** With that prefix, a browser takes the cookie from no other subdomain, and never over plain HTTP. */
function cookieName(secure: boolean): string {
  return secure ? '__Host-wonderland' : 'wonderland';
}

function newCookie(): string {
  return Buffer.from(randomHex(COOKIE_BYTES), 'hex').toString('base64url');
}

export function cookieIn(header: string | undefined, secure: boolean): string | undefined {
  const cookie = parseCookie(header ?? '')[cookieName(secure)];
  return cookie && COOKIE_SHAPE.test(cookie) ? cookie : undefined;
}

async function isSignedOut({ keys }: Community, cookie: string): Promise<boolean> {
  const digest = digestOfCookie(cookie);
  return isRetired(digest, await keys.playerOf(digest));
}

/** The `Set-Cookie` header that renews a browser's cookie, or gives it a new one. */
export async function renewCookie(
  community: Community,
  cookie: string | undefined,
  secure: boolean,
): Promise<string> {
  // A disk error must not cost a player their cookie.
  const kept = cookie && (await isSignedOut(community, cookie).catch(() => false)) ? undefined : cookie;
  return stringifySetCookie(cookieName(secure), kept ?? newCookie(), {
    path: '/',
    maxAge: COOKIE_SECONDS,
    httpOnly: true,
    sameSite: 'lax',
    secure,
  });
}

/** Or why the browser is nobody. A missing cookie stops it only at a private arcade, which has no guests. */
export async function identify(
  community: Community,
  cookie: string | undefined,
  asGuest: boolean,
): Promise<Identity | 'no cookie' | 'signed out'> {
  const { keys, bans, authorized } = community;
  if (!cookie) {
    const passedOver = 'This browser keeps no cookies for the arcade, so it can only come as a guest.';
    return authorized ? 'no cookie' : { player: newGuest(), user: 'browser', inBrowser: true, passedOver };
  }
  const digest = digestOfCookie(cookie);
  const fingerprint = fingerprintOfDigest(digest);
  const player = await keys.playerOf(digest);
  if (isRetired(digest, player)) return 'signed out';
  // By the login name, a room knows a guest who has lost their return code, or whom its owner removed.
  if (asGuest && !authorized && !bans.onKey(fingerprint))
    return { player: newGuest(), user: `browser ${digest.slice(-8)}`, inBrowser: true };
  const needsLinkCode = !(await isAuthorized(community, player));
  return { player, fingerprint, user: 'browser', inBrowser: true, needsLinkCode };
}
