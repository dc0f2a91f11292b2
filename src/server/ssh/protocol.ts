import type { Socket } from 'node:net';
import { Server, type Algorithms, type Connection as Client, type ParsedKey } from 'ssh2';
import type { ServerServices } from '../services';
import { throttle, UNANSWERED_PINGS } from '../throttle';
import { followProtocol } from './ssh2-fixes';

const ALGORITHMS = {
  kex: {
    // Audits fail the NIST curves, and the larger Diffie-Hellman groups would block every player during a login.
    // That leaves Curve25519, alone and, where Node has it, with ML-KEM.
    remove: [/^ecdh-sha2-nistp/, /^diffie-hellman-/],
    // Dropbear guesses the method, and ssh2 drops even a right guess. A guess counts only if both sides list that
    // method first, so our list starts with a method that nobody prefers. The client's order decides which is used.
    prepend: 'diffie-hellman-group14-sha256',
  },
  hmac: { remove: /^hmac-sha1/ },
  // Frames are too small to gain from zlib, and clients could send zip bombs. `ssh -C` still connects.
  compress: ['none'],
} as unknown as Algorithms; // The published types lack ssh2's patterns.

/** Starts the SSH protocol on a socket. Calls back once the client has identified itself as SSH. */
export function startSsh(
  socket: Socket,
  hostKey: ParsedKey,
  { limits, arcade }: ServerServices,
  onClient: (client: Client) => void,
): void {
  const config = {
    hostKeys: [{ key: hostKey }],
    algorithms: ALGORITHMS,
    ident: 'Wonderland',
    keepaliveInterval: (limits.stallTimeout * 1000) / (UNANSWERED_PINGS + 1),
    keepaliveCountMax: UNANSWERED_PINGS,
  };
  // One ssh2 server for each socket, because ssh2 does not say which socket a client belongs to.
  new Server(config, followProtocol).on('connection', onClient).injectSocket(socket);
  throttle(socket, arcade.clock, limits.maxInput);
}
