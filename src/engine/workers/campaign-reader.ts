import type { Campaign } from '../../input/campaigns';
import { causeOf, InputError } from '../../text/errors';
import { Threads, type Died } from './threads';

const IDLE_MS = 1000;

/** Reads campaigns on a thread of their own, so that no odds wait behind them. An idle thread ends and frees its heap. */
export function campaignReader(filename: string, died: Died): (folder: string) => Promise<Campaign> {
  const thread = new Threads<string, Campaign | string>(
    { filename, maxThreads: 1, idleTimeout: IDLE_MS },
    died,
  );
  return async (folder) => {
    const read = await thread
      .run(folder)
      .catch((error: unknown) => `the thread that reads it stopped: ${causeOf(error)}`);
    if (typeof read === 'string') throw new InputError(read);
    return read;
  };
}
