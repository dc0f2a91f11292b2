import * as v from 'valibot';
import { Document, type Access } from './document';
import { whole, type Format } from './formats/format';

const FORMAT: Format<{ last: number }> = {
  name: 'guest-numbers',
  upgrades: [],
  schema: v.object({ last: whole() }),
};

/** Counts the guests who have not chosen a name. Guests of one name count as one, so no number may come twice. */
export class GuestNumbers {
  private readonly document: Document<{ last: number }>;
  private last = 0;

  constructor(private readonly access: Access) {
    this.document = new Document(access, 'host/guest-numbers.json', FORMAT);
  }

  async load(): Promise<void> {
    this.last = (await this.document.readOrReport())?.last ?? 0;
  }

  /** No guest waits for the disk. If the write fails, the next guest's makes up for it. */
  next(): number {
    const stored = this.document.update((before) =>
      this.last > (before?.last ?? 0) ? { last: this.last } : undefined,
    );
    void this.access.disk.track(stored.catch(() => undefined));
    return ++this.last;
  }
}
