import { padEnd, widthOf } from '../../text/width';

/** One of the host's commands, with its arguments checked. */
export interface HostRequest {
  readonly verb: string;
  readonly args: readonly string[];
  /** Whether the host has agreed to what cannot be undone. */
  readonly yes?: boolean;
}

/** What a command has to say. With a `question`, nothing was done. */
export interface Reply {
  readonly lines: readonly string[];
  /** For standard error, in every form of output. */
  readonly warnings?: readonly string[];
  readonly json?: object;
  readonly csv?: string;
  readonly question?: string;
  /** The exit status, if not 0. */
  readonly status?: number;
}

/** A reply as the server sends it. */
export interface Answer extends Reply {
  /** Whether `lines` are an error message. */
  readonly refused?: boolean;
}

/** A backup's body is the archive, so its `Answer` follows in this HTTP trailer, as URI-encoded JSON. */
export const ANSWER_TRAILER = 'answer';

export function tableLines(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column] ?? '')), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => padEnd(cell, widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
