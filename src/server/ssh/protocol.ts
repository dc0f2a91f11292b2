import type { Socket } from 'node:net';
import { Server, type Algorithms, type Connection as Client, type ParsedKey } from 'ssh2';
import type { Cancel, Clock } from '../../engine/clock';
import { rateLimiter } from '../rate-limiter';
import type { ServerServices } from '../services';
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

const UNANSWERED_PINGS = 2;
const MIN_BYTES_PER_SECOND = 64 * 1024;
const BURST_SECONDS = 4;
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

/** Bounds the work and memory that a flood of SSH messages of any kind can cost. */
function throttle(socket: Socket, clock: Clock, maxInput: number): void {
  const spend = rateLimiter(clock, Math.max(MIN_BYTES_PER_SECOND, 2 * maxInput), BURST_SECONDS);
  let cancelPause: Cancel | undefined;
  socket.on('data', (data: Buffer) => {
    if (socket.writableLength > MAX_UNSENT_BYTES) socket.destroy();
    const pauseMs = spend(data.length);
    if (pauseMs === 0) return;
    socket.pause();
    cancelPause = clock.after(pauseMs, () => socket.resume());
  });
  socket.once('close', () => cancelPause?.());
}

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
    // Pings detect a frozen or vanished client, which could take hours to fill the socket's buffers.
    keepaliveInterval: (limits.stallTimeout * 1000) / (UNANSWERED_PINGS + 1),
    keepaliveCountMax: UNANSWERED_PINGS,
  };
  // One ssh2 server for each socket, because ssh2 does not say which socket a client belongs to.
  new Server(config, followProtocol).on('connection', onClient).injectSocket(socket);
  throttle(socket, arcade.clock, limits.maxInput);
}
