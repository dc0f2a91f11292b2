import { printable } from './printable';
import { graphemes } from './width';

export const MAX_NAME_LENGTH = 50;
// No real character needs more; the bound keeps endless combining marks away from the segmenter.
const MAX_CODE_UNITS = MAX_NAME_LENGTH * 20;

export function cleanName(text: string): string {
  return printable(text).trim();
}

/** Whether a cleaned name has 1 to 50 characters as a reader counts them. */
export function isName(name: string): boolean {
  if (name.length <= MAX_NAME_LENGTH) return name !== '';
  return name.length <= MAX_CODE_UNITS && graphemes(name).length <= MAX_NAME_LENGTH;
}

/** As much of the text as a name can hold. */
export function clipName(text: string): string {
  return graphemes(printable(text).slice(0, MAX_CODE_UNITS)).slice(0, MAX_NAME_LENGTH).join('');
}
