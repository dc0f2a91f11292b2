import { causeOf } from '../../text/errors';
import type { Community } from '../community';

const FILE = 'host/actions.log';

/** Logs to the server's log and to a file. `name` is kept out of the file, where it would outlast `host forget`. */
export async function logAction(
  { arcade: { disk, clock, hosted }, log }: Community,
  action: string,
  name?: string,
): Promise<void> {
  if (hosted) log(`host: ${action}${name === undefined ? '' : `, ${JSON.stringify(name)}`}`);
  try {
    await disk.queued(FILE, () => disk.append(FILE, `${new Date(clock.now()).toISOString()} ${action}\n`));
  } catch (error) {
    log(`cannot write ${FILE}: ${causeOf(error)}`);
  }
}
