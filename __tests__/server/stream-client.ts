// A transport made of two plain streams, with no protocol at all.
import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { Bus } from '../../src/engine/bus';
import type { Link } from '../../src/server/connection';
import type { Size, Terminal } from '../../src/server/session/terminal';

export class StreamTerminal implements Terminal {
  readonly input = new PassThrough();
  readonly output = new PassThrough().on('drain', () => this.bus.emit('drain'));
  readonly bus: Terminal['bus'] = new Bus();
  readonly closed = once(this.output, 'close').then(() => undefined);
  errors = '';
  status: number | undefined;

  constructor(public size: Size | undefined) {}

  get full() {
    return this.output.writableNeedDrain;
  }

  write(bytes: Buffer) {
    if (this.output.writable) this.output.write(bytes);
  }

  writeError(text: string) {
    this.errors += text;
  }

  confirm(received: () => void) {
    if (this.output.writable) this.output.write('', () => received());
  }

  close(status: number) {
    this.status = status;
    this.output.end();
  }
}

/** A link that carries one terminal, and closes with it. */
export function linkOf({ output, closed }: StreamTerminal, address = '192.0.2.1'): Link {
  return {
    address,
    closed,
    get open() {
      return !output.destroyed;
    },
    end: () => void output.end(),
    destroy: () => void output.destroy(),
  };
}
