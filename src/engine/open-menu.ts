import { Bus } from './bus';
import type { Cancel } from './clock';
import type { Front } from './front';
import type { Field, Menu, Page } from './menu';
import { exitSafely } from './saving/unsaved';

/** `item` is an index into the items of the latest page. */
export type MenuCommand =
  | { readonly type: 'choose' | 'discard'; readonly item: number }
  | { readonly type: 'adjust'; readonly item: number; readonly direction: -1 | 1 }
  | { readonly type: 'submit'; readonly field: Field; readonly text: string }
  | { readonly type: 'shortcut'; readonly key: string }
  | { readonly type: 'back' };

/** A menu while it is open. Like a match, it takes commands from its bus and announces the results there. */
export class OpenMenu {
  readonly bus = new Bus<{
    command: [MenuCommand];
    page: [Page];
    /** The answer to a `submit`: what is wrong with the text, if anything is. */
    submitted: [problem: string | undefined];
  }>();
  /** Settles when the latest command has been carried out. Whoever sent the command must handle its failure. */
  working: Promise<void> | undefined = undefined;
  /** While held, the page is not kept up to date. */
  held = false;
  closed = false;
  private page: Page | undefined = undefined;
  private loads = 0;
  private readonly stopWatching: Cancel | undefined;

  constructor(
    private readonly front: Front,
    private readonly menu: Menu,
  ) {
    this.bus.listen('command', (command) => {
      this.working = this.obey(command).finally(() => (this.working = undefined));
    });
    this.stopWatching = menu.watch?.(() => {
      if (!this.held) this.load().catch((error: unknown) => front.session.report(error));
    });
  }

  async load(): Promise<void> {
    const load = ++this.loads;
    const page = await this.menu.page();
    // A later load has the fresher page, but whoever awaits the first load needs some page to show.
    if (load !== this.loads && this.page) return;
    this.page = page;
    this.bus.emit('page', page);
  }

  close(): void {
    this.closed = true;
    this.stopWatching?.();
  }

  private async obey(command: MenuCommand): Promise<void> {
    try {
      if (this.page) await this.run(command, this.page);
    } finally {
      if (!this.closed && !this.held) await this.load();
    }
  }

  private run(command: MenuCommand, { items, shortcuts, leave, style }: Page): void | Promise<void> {
    switch (command.type) {
      case 'choose':
      case 'discard':
        return items[command.item]?.[command.type]?.();
      case 'adjust':
        return items[command.item]?.adjust?.(command.direction);
      case 'submit':
        return this.submit(command.field, command.text);
      case 'shortcut':
        return shortcuts?.find(({ key }) => key === command.key)?.run();
      case 'back':
        if (leave) return leave();
        return style === 'main' ? exitSafely(this.front) : this.front.close(this.menu);
    }
  }

  private async submit(field: Field, text: string): Promise<void> {
    this.bus.emit('submitted', await field.accept(text));
  }
}
