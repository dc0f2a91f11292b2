import type { Writable } from 'node:stream';
import { eachAtOnce } from '../../storage/at-once';
import type { LeftOut } from '../../storage/backup';
import { HOST_KEY_FILE } from '../../storage/host-key';
import { errorCode, UserError } from '../../text/errors';
import { count } from '../../text/format';
import type { Community } from '../community';
import { logAction } from './log';
import type { Reply } from './reply';

const RETRIES_AT_ONCE = 8;
const MOST_LISTED = 100;

/** Saves the latest moves of every game and room, and rejects if anything is then still only in memory. */
async function saveEverything({ arcade: { live, backlog }, rooms }: Community): Promise<void> {
  await Promise.all([...live.values()].filter(({ closed }) => !closed).map((match) => match.save()));
  await rooms?.flush();
  await eachAtOnce(RETRIES_AT_ONCE, backlog.of(), (unsaved) => unsaved.retry());
  const [unsaved] = backlog.of();
  if (unsaved)
    throw new UserError(
      `No backup is made, as it would lack what the server cannot save: ${unsaved.cause}. Keep the server running, put that right, and try again.`,
    );
}

function warningsOf(leftOut: readonly LeftOut[]): string[] {
  const more = leftOut.length - MOST_LISTED;
  return [
    ...leftOut.slice(0, MOST_LISTED).map(({ file, why }) => `Left out ${file}: ${why}.`),
    ...(more > 0 ? [`Left out ${count(more, 'other')} too.`] : []),
  ];
}

/** Writes the archive to `output` and leaves the stream open. The reply's warnings name what the archive lacks. */
export async function backUp(community: Community, output: Writable): Promise<Reply> {
  const { disk } = community.arcade;
  const { writeBackup } = await import('../../storage/backup');
  await saveEverything(community);
  await logAction(community, 'backup');
  const leftOut = await writeBackup(disk, output).catch((error: unknown) => {
    throw errorCode(error) === 'ERR_STREAM_PREMATURE_CLOSE'
      ? new UserError('the command was interrupted')
      : error;
  });
  const hasHostKey =
    (await disk.size(HOST_KEY_FILE)) !== undefined && !leftOut.some(({ file }) => file === HOST_KEY_FILE);
  return {
    lines: hasHostKey ? ['It holds the host key, so keep it private.'] : [],
    warnings: warningsOf(leftOut),
    status: leftOut.length > 0 ? 1 : 0,
  };
}
