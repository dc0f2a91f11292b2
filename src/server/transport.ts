import type { Socket } from 'node:net';
import { Server, type Algorithms, type Connection as Client } from 'ssh2';
import type { Cancel, Clock } from '../engine/clock';
import { rateLimiter } from './rate-limiter';
import type { ServerServices } from './services';

const ALGORITHMS: Algorithms = {
  // The larger Diffie-Hellman groups are slow enough to block every player during one login.
  kex: [
    'curve25519-sha256',
    'curve25519-sha256@libssh.org',
    'ecdh-sha2-nistp256',
    'ecdh-sha2-nistp384',
    'diffie-hellman-group14-sha256',
  ],
  // Frames are too small to gain from zlib, and clients could send zip bombs. `ssh -C` still connects.
  compress: ['none'],
};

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
export function startSsh(socket: Socket, services: ServerServices, onClient: (client: Client) => void): void {
  const { hostKey, limits, arcade } = services;
  const config = {
    hostKeys: [{ key: hostKey }],
    algorithms: ALGORITHMS,
    ident: 'Wonderland',
    // Pings detect a frozen or vanished client, which could take hours to fill the socket's buffers.
    keepaliveInterval: (limits.stallTimeout * 1000) / (UNANSWERED_PINGS + 1),
    keepaliveCountMax: UNANSWERED_PINGS,
  };
  // One ssh2 server for each socket, because ssh2 does not say which socket a client belongs to.
  new Server(config, onClient).injectSocket(socket);
  throttle(socket, arcade.clock, limits.maxInput);
}
