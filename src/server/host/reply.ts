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
  readonly json?: object;
  readonly csv?: string;
  readonly question?: string;
  /** The exit status, if not 0. */
  readonly status?: number;
}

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
