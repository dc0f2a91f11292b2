import type { WriteJob, WriteThread } from '../../storage/write-thread';
import { Threads, type Died } from './threads';

export function writeThreadOf(filename: string, died: Died): WriteThread {
  const thread = new Threads<WriteJob, boolean>(
    {
      filename,
      maxThreads: 1,
      idleTimeout: Infinity,
      concurrentTasksPerWorker: 4096,
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    },
    died,
  );
  return {
    write: async (job) => !thread.resting && thread.run(job).catch(() => false),
    close: () => thread.close(),
  };
}
