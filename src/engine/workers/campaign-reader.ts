import type { Piscina } from 'piscina';
import type { Campaign } from '../../input/campaigns';
import { causeOf, InputError } from '../../text/errors';

const IDLE_MS = 1000;

/** Reads campaigns on a thread of their own, so that no odds wait behind one. It ends, and frees its heap, when idle. */
export function campaignReader(filename: string): (folder: string) => Promise<Campaign> {
  let thread: Promise<Piscina<string, Campaign | string>> | undefined;
  const start = async (): Promise<Piscina<string, Campaign | string>> => {
    const { Piscina } = await import('piscina');
    const started = new Piscina({ filename, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS });
    // When a worker cannot start, piscina would leave its jobs waiting for ever.
    return started.on('error', () => {
      thread = undefined;
      void started.destroy();
    });
  };
  return async (folder) => {
    const read = await (
      await (thread ??= start())
    )
      .run(folder)
      .catch((error: unknown) => `the thread that reads it stopped: ${causeOf(error)}`);
    if (typeof read === 'string') throw new InputError(read);
    return read;
  };
}
