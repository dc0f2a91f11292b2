import type { Socket } from 'node:net';
import { Server, type Algorithms, type Connection as Client, type ParsedKey } from 'ssh2';
import type { Cancel, Clock } from '../engine/clock';
import { RateLimiter } from './rate-limiter';
import type { Limits } from './limits';

const ALGORITHMS: Algorithms = {
  // The larger Diffie-Hellman groups would hold up every player while one logs in.
  kex: [
    'curve25519-sha256',
    'curve25519-sha256@libssh.org',
    'ecdh-sha2-nistp256',
    'ecdh-sha2-nistp384',
    'diffie-hellman-group14-sha256',
  ],
  // Frames are too small to gain from zlib, which would inflate whatever a client sends. `ssh -C` does without.
  compress: ['none'],
};

const UNANSWERED_PINGS = 2;
const LEAST_BYTES_A_SECOND = 64 * 1024;
const BURST_SECONDS = 4;
const MOST_BYTES_UNSENT = 4 * 1024 * 1024;

/** Bounds the work and memory that a flood of SSH messages of any kind can cost. */
function throttle(socket: Socket, clock: Clock, { maxInput }: Limits): void {
  const rateLimiter = new RateLimiter(clock, Math.max(LEAST_BYTES_A_SECOND, 2 * maxInput), BURST_SECONDS);
  let cancelRest: Cancel | undefined;
  socket.on('data', (data: Buffer) => {
    if (socket.writableLength > MOST_BYTES_UNSENT) socket.destroy();
    const restMs = rateLimiter.spend(data.length);
    if (restMs === 0) return;
    socket.pause();
    cancelRest = clock.after(restMs, () => socket.resume());
  });
  socket.once('close', () => cancelRest?.());
}

/** Speaks SSH on a socket, and calls back once the other side does too. */
export function speakSsh(
  socket: Socket,
  { hostKey, limits, clock }: { hostKey: ParsedKey; limits: Limits; clock: Clock },
  greeted: (client: Client) => void,
): void {
  const config = {
    hostKeys: [{ key: hostKey }],
    algorithms: ALGORITHMS,
    ident: 'Wonderland',
    // A frozen or vanished client would take hours to fill the system's buffers, but it answers no ping.
    keepaliveInterval: (limits.stallTimeout * 1000) / (UNANSWERED_PINGS + 1),
    keepaliveCountMax: UNANSWERED_PINGS,
  };
  // A server for each socket, because ssh2 does not say which socket a client came on.
  new Server(config, greeted).injectSocket(socket);
  throttle(socket, clock, limits);
}
