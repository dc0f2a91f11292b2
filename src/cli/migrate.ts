import { Disk } from '../storage/disk';
import { migrate, type Migrated } from '../storage/migration';
import { OLD_FOLDER } from '../storage/replay-files';
import { savesFolder, type Context } from './context';
import type { ProgressBar } from './progress';

/** Brings a save directory of the first release up to date, with a bar if that takes long. */
export async function migrateSaves(context: Context): Promise<Migrated | undefined> {
  const disk = new Disk(savesFolder(context));
  if ((await disk.size(OLD_FOLDER).catch(() => undefined)) === undefined) return undefined;
  const progress = await import('./progress');
  let bar: ProgressBar | undefined;
  const migrated = await migrate(disk, (done, total) =>
    (bar ??= new progress.ProgressBar(context, total, "replays moved to players' folders")).show(done),
  );
  bar?.clear();
  return migrated;
}
