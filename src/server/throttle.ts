import type { Socket } from 'node:net';
import type { Cancel, Clock } from '../engine/clock';
import { rateLimiter } from './rate-limiter';

/** A client that misses this many pings in a row is frozen or gone. Its socket's buffers could take hours to fill. */
export const UNANSWERED_PINGS = 2;

const MIN_BYTES_PER_SECOND = 64 * 1024;
const BURST_SECONDS = 4;
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;

/** Bounds the work and memory that a flood of a transport's messages, of any kind, can cost. */
export function throttle(socket: Socket, clock: Clock, maxInput: number): void {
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
