import { printable } from '../text/printable';

/** A line of the server's log. The text may quote what a visitor sent. */
export function logLine(time: number, text: string): string {
  return `${new Date(time).toISOString()} ${printable(text)}`;
}
