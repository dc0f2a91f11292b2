import { Disk } from '../storage/disk';
import type { WriteJob } from '../storage/write-thread';

let disk: Disk | undefined;

/** What piscina calls for each file. Resolves to whether the file was written. */
export default function write({ root, file, text }: WriteJob): Promise<boolean> {
  return (disk ??= new Disk(root)).write(file, text).then(
    () => true,
    () => false,
  );
}
