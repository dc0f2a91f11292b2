import { appendFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { inspect } from 'node:util';
import { version } from '../../package.json';
import { PRIVATE_MODES } from '../storage/sharing';
import { causeOf } from '../text/errors';
import { savesFolder, type Context } from './context';

/** Reports a fault in the program in one line, and keeps the stack trace in a log. */
export function reportCrash(error: unknown, context: Context): void {
  let where: string;
  try {
    const folder = savesFolder(context);
    const log = path.join(folder, 'crash.log');
    where = `The log is in ${log}`;
    mkdirSync(folder, { recursive: true, mode: PRIVATE_MODES.folder });
    appendFileSync(
      log,
      `${new Date().toISOString()} wonderland ${version}, Node ${process.version}\n${inspect(error)}\n\n`,
      { mode: PRIVATE_MODES.file },
    );
  } catch (failure) {
    where = `No log could be written: ${causeOf(failure)}`;
  }
  context.warn(`Wonderland crashed: ${causeOf(error).split('\n')[0]?.slice(0, 200)}. ${where}`);
}
