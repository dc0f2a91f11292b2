import { Option } from 'commander';
import { DEFAULT_LIMITS, type Limits } from '../server/limits';
import { nonEmpty, refuse, wholeArgument } from '../input/arguments';

export const DEFAULT_HOST = '127.0.0.1';
export const DEFAULT_PORT = 2222;

// Node's timers overflow after 24 days.
const MOST_SECONDS = 1_000_000;

function whole(flags: string, about: string, least: number, most: number, usual: number): Option {
  const [flag = flags] = flags.split(' ');
  return new Option(flags, about).default(usual).argParser((text) => wholeArgument(flag, text, least, most));
}

export function serveOptions(): Option[] {
  const limit = (name: keyof Limits, flags: string, about: string, most: number): Option =>
    whole(flags, about, 1, most, DEFAULT_LIMITS[name]);
  return [
    new Option('--host <ADDRESS>', 'the address to listen on; 0.0.0.0 lets other machines in')
      .default(DEFAULT_HOST)
      // Node would take an empty address to mean every address.
      .argParser((text) => text.trim() || refuse('--host', 'an address', text)),
    whole('--port <N>', 'the port to listen on; 0 takes any free one', 0, 65535, DEFAULT_PORT),
    new Option('--authorized-keys <FILE>', 'let in only the public keys in this file').argParser((text) =>
      nonEmpty('--authorized-keys', text),
    ),
    limit('maxConnections', '--max-connections <N>', 'connections in all', 1_000_000),
    limit(
      'maxPerAddress',
      '--max-per-address <N>',
      'connections from one address, loopback exempt',
      1_000_000,
    ),
    limit('loginTimeout', '--login-timeout <SECONDS>', 'time to log in', MOST_SECONDS),
    limit('idleTimeout', '--idle-timeout <SECONDS>', 'time with no key and no game moving', MOST_SECONDS),
    limit('stallTimeout', '--stall-timeout <SECONDS>', 'time that a client may stop reading', MOST_SECONDS),
    limit('maxInput', '--max-input <BYTES>', 'input a second from one player', 1_000_000_000),
  ];
}
