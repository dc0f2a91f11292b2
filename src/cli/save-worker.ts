import { Disk } from '../storage/disk';
import type { WriteJob } from '../storage/write-thread';

let disk: Disk | undefined;

/** What piscina calls for each file. */
export default function write({ root, file, text }: WriteJob): Promise<void> {
  return (disk ??= new Disk(root)).write(file, text);
}
