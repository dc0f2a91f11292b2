export interface WriteJob {
  readonly root: string;
  readonly file: string;
  readonly text: string | Buffer;
}

/** Writes files from another thread. A write takes five turns of an event loop, and a busy server's turns are long. */
export interface WriteThread {
  /** Resolves to whether the file was written. The cause of a failure is lost between threads. */
  write(job: WriteJob): Promise<boolean>;
  close(): Promise<void>;
}
