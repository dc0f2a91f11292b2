import type { Field } from '../../engine/menu';
import type { RoomState } from '../../storage/rooms';
import { UserError } from '../../text/errors';
import { cleanName, isName, MAX_NAME_LENGTH } from '../../text/name';

export const TITLE_RULE = `A title has 1 to ${MAX_NAME_LENGTH} characters.`;

/** Undefined if the text breaks `TITLE_RULE`. */
export function titleIn(text: string): string | undefined {
  const title = cleanName(text);
  return isName(title) ? title : undefined;
}

/** The code, and the title unless that only repeats the code. */
export function headingOf({ code, kept }: Pick<RoomState, 'code' | 'kept'>): string {
  return [...new Set([`Room ${code}`, kept?.title ?? []].flat())].join(' · ');
}

export function titleField(text: string, take: (title: string) => void | Promise<void>): Field {
  return {
    text,
    async accept(typed) {
      const title = titleIn(typed);
      try {
        return title === undefined ? TITLE_RULE : void (await take(title));
      } catch (error) {
        if (error instanceof UserError) return error.message;
        throw error;
      }
    },
  };
}
