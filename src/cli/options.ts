import {
  delayArgument,
  nameArgument,
  nonEmpty,
  refuse,
  wholeArgument,
  type OptionSpec,
} from '../input/arguments';
import { READ_OPTIONS } from '../input/options';
import { PUBLIC_HOST } from '../server/public-host';
import { DEFAULT_LIMITS, type Limits } from '../server/limits';

/** The options that every command takes. */
export const SHARED_OPTIONS: readonly OptionSpec[] = [
  { flags: '--seed <TEXT>', about: 'the same text gives the same game (unranked)' },
  {
    flags: '--delay <SECONDS>',
    about: 'pause between screens or steps, from 0 to 3600',
    parse: delayArgument,
  },
  { flags: '--auto', about: 'throw the die, or make the best choice, without a key' },
  { flags: '--name <NAME>', about: "player 1's name", parse: nameArgument },
  { flags: '--saves <DIR>', about: 'the save directory (also WONDERLAND_SAVES)', parse: nonEmpty },
  { flags: '--plain', about: 'one sentence a line, with no cursor movement' },
  { flags: '--json', about: 'machine-readable output; a game plays itself and stores nothing' },
  { flags: '--ascii', about: 'ASCII only' },
  { flags: '--no-color', about: 'no colour (also NO_COLOR)' },
  ...READ_OPTIONS,
];

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2222;

// Node's timers overflow after 24 days.
const MOST_SECONDS = 1_000_000;

function limit(
  name: Exclude<keyof Limits, 'limitLoopback'>,
  flags: string,
  about: string,
  most: number,
  least = 1,
): OptionSpec {
  return {
    flags,
    about,
    default: DEFAULT_LIMITS[name],
    parse: (flag, text) => wholeArgument(flag, text, least, most),
  };
}

function originArgument(flag: string, text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  return url && url.href === `${url.origin}/`
    ? url.origin
    : refuse(flag, 'an address with no path, such as https://arcade.example.org', text);
}

export const SERVE_OPTIONS: readonly OptionSpec[] = [
  {
    flags: '--host <ADDRESS>',
    about: 'the address to listen on; 0.0.0.0 lets other machines in',
    default: DEFAULT_HOST,
    // Node would take an empty address to mean every address.
    parse: (flag, text) => text.trim() || refuse(flag, 'an address', text),
  },
  {
    flags: '--port <N>',
    about: 'the port to listen on; 0 takes any free one',
    default: DEFAULT_PORT,
    parse: (flag, text) => wholeArgument(flag, text, 0, 65535),
  },
  {
    flags: '--public-host <NAME[:PORT]>',
    about: "what the commands that join should name (default: this machine's name)",
    parse: (flag, text) =>
      PUBLIC_HOST.test(text) ? text : refuse(flag, 'a name such as arcade.example.org or 192.0.2.7:22', text),
  },
  {
    flags: '--web <PORT>',
    about: 'also serve browsers, on this port; 0 takes any free one',
    parse: (flag, text) => wholeArgument(flag, text, 0, 65535),
  },
  {
    flags: '--public-url <URL>',
    about: 'the address at which browsers reach the arcade',
    parse: originArgument,
  },
  {
    flags: '--tls-cert <FILE>',
    about: 'serve https, with this PEM certificate and its chain',
    parse: nonEmpty,
  },
  { flags: '--tls-key <FILE>', about: "that certificate's private key", parse: nonEmpty },
  {
    flags: '--trust-proxy <ADDRESS>',
    about: 'the IP address of a reverse proxy that gives TLS',
    parse: nonEmpty,
  },
  { flags: '--authorized-keys <FILE>', about: 'let in only the public keys in this file', parse: nonEmpty },
  limit('maxConnections', '--max-connections <N>', 'connections in all', 1_000_000),
  limit('maxPerAddress', '--max-per-address <N>', 'connections from one address, loopback exempt', 1_000_000),
  { flags: '--limit-loopback', about: 'hold loopback to --max-per-address too' },
  limit('loginTimeout', '--login-timeout <SECONDS>', 'time to log in', MOST_SECONDS),
  limit('idleTimeout', '--idle-timeout <SECONDS>', 'time with no key and no game moving', MOST_SECONDS),
  limit('stallTimeout', '--stall-timeout <SECONDS>', 'time that a client may stop reading', MOST_SECONDS),
  limit('maxInput', '--max-input <BYTES>', 'input a second from one player', 1_000_000_000),
  limit('maxCampaign', '--max-campaign <KIB>', 'size of the largest campaign to offer', 1_000_000),
  limit('maxRooms', '--max-rooms <N>', 'open rooms that are not kept', 10_000),
  limit('maxKeptRooms', '--max-kept-rooms <N>', 'kept rooms; 0 allows none', 10_000, 0),
  limit('maxKeptPerOwner', '--max-kept-per-owner <N>', 'kept rooms that one player owns', 10_000),
  limit('roomTimeout', '--room-timeout <SECONDS>', 'time until an empty room closes', MOST_SECONDS),
];
