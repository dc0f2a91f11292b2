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
/** `limit: 4`, also as a Markdown item or in bold. Without the colon, only a bare number makes it more than prose. */
const LIMIT_LINE = /^[\s*_-]*limit(?:[\s*_]*[:=：](.*)|\s+(\d+)\s*)$/i;
const AFTER_LINE_END = /(?<=\n|\r(?!\n))/;

/** What a line gives as the limit, if it is such a line. */
function limitOn(line: string): string | undefined {
  const [, written, bare] = LIMIT_LINE.exec(line.trimEnd()) ?? [];
  return (written ?? bare)?.trim();
}

function withLineEnd(line: string, like: string): string {
  return line + (/\r\n?|\n/.exec(like)?.[0] ?? '\n');
}

/** The text of about.txt with another limit, or with none for an empty one. Every other line stays as it is. */
export function withLimit(text: string, limit: string): string {
  const lines = text.split(AFTER_LINE_END).filter(Boolean);
  const at = lines.findIndex((line) => limitOn(line) !== undefined);
  const prose = lines.filter((line) => limitOn(line) === undefined);
  if (limit === '') return prose.join('');
  const ended = prose.map((line) => (/[\r\n]$/.test(line) ? line : withLineEnd(line, text)));
  return ended.toSpliced(at < 0 ? ended.length : at, 0, withLineEnd(`limit: ${limit}`, text)).join('');
}

/** The text of about.txt with another title. */
export function withTitle(text: string, title: string): string {
  const lines = text.split(AFTER_LINE_END);
  const at = lines.findIndex((line) => line.trim() !== '' && limitOn(line) === undefined);
  return [withLineEnd(title, text), ...lines.filter((_, index) => index !== at)].join('');
}

export async function readAbout(folder: string, { encoding }: ReadOptions = {}): Promise<About> {
  const problems = new Problems(join(folder, ABOUT_FILE));
  const text = await readText(problems.path, 'description', problems, { optional: true, encoding });
  if (problems.found) throw problems.toError();
  const lines = (text ?? '').replaceAll('\xa0', ' ').split(/\r\n|[\r\n]/);
  const cells = lines.flatMap((line, index) => {
    const value = limitOn(line);
    return value ? { text: value, line: index + 1 } : [];
  });
  const prose = lines.filter((line) => limitOn(line) === undefined).join('\n');
  const [title = '', ...blurb] = prose
    .trimStart()
    .slice(0, ABOUT_SAMPLE_LENGTH)
    .split('\n')
    .map(cleanName)
    .filter((line) => line !== '');
  const about = shorten(blurb.join(' '), ABOUT_COLUMNS);
  return { title, about, limits: { file: problems.path, cells }, warnings: problems.warnings };
}
