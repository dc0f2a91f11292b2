import { Disk } from '../storage/disk';
import { migrate, type Migrated } from '../storage/migration';
import { OLD_FOLDER } from '../storage/replay-files';
import { closeToOutsiders } from '../storage/sharing';
import { savesFolder, type Context } from './context';
import type { ProgressBar } from './progress';

/** Brings an earlier release's save directory up to date, with a progress bar if that takes long. */
export async function migrateSaves(context: Context): Promise<Migrated | undefined> {
  const disk = new Disk(savesFolder(context));
  const [oldFolder] = await Promise.all([
    disk.size(OLD_FOLDER).catch(() => undefined),
    closeToOutsiders(disk.root),
  ]);
  if (oldFolder === undefined) return undefined;
  const progress = await import('./progress');
  let bar: ProgressBar | undefined;
  const migrated = await migrate(disk, (done, total) =>
    (bar ??= new progress.ProgressBar(context, total, "replays moved to players' folders")).show(done),
  );
  bar?.clear();
  return migrated;
}
