import fs from 'node:fs';

const CHANGING_CALLS = ['open', 'mkdir', 'rename', 'unlink', 'copyFile'] as const;

/**
 * Counts every call that changes something below a folder, and fails those that `fails` picks by their number,
 * from 0, or their file. It lasts until the mocks are restored.
 */
export class FailingDisk {
  calls = 0;
  failures = 0;
  fails: (call: number, file: string) => boolean = () => false;

  constructor(
    private readonly folder: string,
    private readonly code = 'ENOSPC',
  ) {
    for (const name of CHANGING_CALLS) {
      const real: any = fs.promises[name];
      jest.spyOn(fs.promises, name).mockImplementation(async (file: any, ...rest: any[]) => {
        this.check(String(file));
        const result = await real(file, ...rest);
        return name === 'open' ? this.failingHandle(String(file), result) : result;
      });
    }
  }

  break(files = /./) {
    this.fails = (_, file) => files.test(file.slice(this.folder.length) || '/');
    return this;
  }

  mend() {
    this.fails = () => false;
  }

  private check(file: string) {
    if (!file.startsWith(this.folder) || !this.fails(this.calls++, file)) return;
    this.failures++;
    throw Object.assign(new Error(this.code), { code: this.code });
  }

  private failingHandle(file: string, handle: fs.promises.FileHandle) {
    return {
      // As on a disk that fills up, part of the text arrives first.
      writeFile: async (text: string) => {
        await handle.writeFile(text.slice(0, 9));
        this.check(file);
        await handle.writeFile(text.slice(9));
      },
      sync: async () => (this.check(file), handle.sync()),
      stat: () => handle.stat(),
      read: (buffer: Buffer) => handle.read(buffer),
      close: () => handle.close(),
    };
  }
}
