import * as v from 'valibot';
import type { PageMessage } from './protocol';

const cells = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const size = v.object({ columns: cells, rows: cells });
const shortText = v.pipe(v.string(), v.maxLength(2048));

const PAGE_MESSAGE = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('type', [
    v.object({
      type: v.literal('open'),
      address: v.string(),
      size: v.optional(size),
      resume: v.optional(shortText),
    }),
    v.object({ type: v.literal('resize'), size }),
    v.object({ type: v.literal('confirmed') }),
  ]),
);

/** Undefined for anything that the page would not send. */
export function readMessage(text: string): PageMessage | undefined {
  const { success, output } = v.safeParse(PAGE_MESSAGE, text);
  return success ? output : undefined;
}
