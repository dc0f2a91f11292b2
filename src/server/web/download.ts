import type { ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { Bus } from '../../engine/bus';
import type { Link } from '../connection';
import type { Terminal } from '../session/terminal';
import { Refusal } from './gate';
import { refuse } from './responses';

/** A request for a file, as a connection that runs one command. Limits, bans and the log so apply as they do over SSH. */
export class Download implements Link, Terminal {
  readonly input = Readable.from([]);
  readonly size = undefined;
  readonly bus: Terminal['bus'] = new Bus();
  readonly full = false;
  readonly closed: Promise<void>;
  private readonly output: Buffer[] = [];
  private problems = '';

  constructor(
    readonly address: string,
    private readonly response: ServerResponse,
    private readonly name: string,
  ) {
    this.closed = new Promise((resolve) => response.once('close', () => resolve()));
  }

  get open(): boolean {
    return !this.response.destroyed;
  }

  write(bytes: Buffer): void {
    this.output.push(bytes);
  }

  writeError(text: string): void {
    this.problems += text;
  }

  confirm(received: () => void): void {
    received();
  }

  close(status: number): void {
    if (status !== 0 || this.output.length === 0) return this.end(this.problems.trim() || undefined);
    if (this.response.headersSent) return;
    this.response.writeHead(200, {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="${this.name}"`,
    });
    this.response.end(Buffer.concat(this.output));
  }

  end(notice = 'The arcade cannot give that file just now.'): void {
    if (!this.response.headersSent) refuse(this.response, new Refusal(403, notice));
  }

  destroy(): void {
    this.response.destroy();
  }
}
