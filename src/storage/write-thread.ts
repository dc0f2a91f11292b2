import { Piscina } from 'piscina';

export interface WriteJob {
  readonly root: string;
  readonly file: string;
  readonly text: string | Buffer;
}

/**
 * Writes one directory's files from another thread. A write takes five turns of an event loop, and those of
 * a busy server's are long.
 */
export class WriteThread {
  private thread: Piscina<WriteJob, void> | undefined;

  constructor(filename: string) {
    this.thread = new Piscina({
      filename,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Infinity,
      concurrentTasksPerWorker: 4096,
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    });
    // When a worker cannot start, piscina would leave its jobs waiting for ever.
    this.thread.on('error', () => void this.close());
  }

  /** Resolves to whether the file was written. The cause of a failure is lost between threads. */
  async write(job: WriteJob): Promise<boolean> {
    if (!this.thread) return false;
    return this.thread.run(job).then(
      () => true,
      () => false,
    );
  }

  async close(): Promise<void> {
    const { thread } = this;
    this.thread = undefined;
    await thread?.destroy();
  }
}
