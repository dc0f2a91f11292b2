import { parseEntry } from '../rooms/codes';

/** What an address asks for, as the command that an SSH client would give. */
export interface Route {
  /** Undefined for the arcade itself. */
  readonly command: string | undefined;
  /** Set if the answer is a file to save under this name, and no page. */
  readonly download?: string;
}

/** `url` is a path with any query. Undefined if the arcade has no such address. */
export function routeOf(url: string): Route | undefined {
  const path = url.replace(/\/?(\?.*)?$/s, '');
  if (path === '') return { command: undefined };
  const [, code] = /^\/play\/(\w[\w-]{0,79})$/.exec(path) ?? [];
  if (code) return { command: `play ${code}` };
  const [, first = '', rest] = /^\/([a-z-]{4,9})(?:\/(screen|results\.csv))?$/i.exec(path) ?? [];
  const room = parseEntry(first);
  if (!room) return undefined;
  const entry = room.ticket ? `${room.code}-${room.ticket}` : room.code;
  if (!rest) return { command: `room ${entry}` };
  return rest.toLowerCase() === 'screen'
    ? { command: `standings ${room.code}` }
    : { command: `results ${entry} --csv`, download: `results-${room.code}.csv` };
}
