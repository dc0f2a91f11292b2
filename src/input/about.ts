import { join } from 'node:path';
import { cleanName } from '../text/name';
import { shorten } from '../text/width';
import type { WrittenCell } from './fighters';
import { readText } from './file';
import { ABOUT_FILE } from './folder';
import type { ReadOptions } from './options';
import { Problems } from './problems';

/** What a campaign's about.txt says. A folder without that file has an empty title. */
export interface About {
  readonly title: string;
  readonly about: string;
  /** Each `limit:` line, unchecked. A game that has a limit checks them; the others never look. */
  readonly limits: { readonly file: string; readonly cells: readonly WrittenCell[] };
  readonly warnings: readonly string[];
}

const ABOUT_COLUMNS = 300;
/** No more of about.txt than this can end up on a screen. */
const ABOUT_SAMPLE_LENGTH = 4000;
const LIMIT_LINE = /^\s*limit\s*[:=：](.*)$/i;

export async function readAbout(folder: string, { encoding }: ReadOptions = {}): Promise<About> {
  const problems = new Problems(join(folder, ABOUT_FILE));
  const text = await readText(problems.path, 'description', problems, { optional: true, encoding });
  if (problems.found) throw problems.toError();
  const lines = (text ?? '').replaceAll('\xa0', ' ').split(/\r\n|[\r\n]/);
  const cells = lines.flatMap((line, index) => {
    const value = LIMIT_LINE.exec(line)?.[1];
    return value === undefined ? [] : { text: value.trim(), line: index + 1 };
  });
  const prose = lines.filter((line) => !LIMIT_LINE.test(line)).join('\n');
  const [title = '', ...blurb] = prose
    .trimStart()
    .slice(0, ABOUT_SAMPLE_LENGTH)
    .split('\n')
    .map(cleanName)
    .filter((line) => line !== '');
  const about = shorten(blurb.join(' '), ABOUT_COLUMNS);
  return { title, about, limits: { file: problems.path, cells }, warnings: problems.warnings };
}
