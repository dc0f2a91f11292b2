import { capitalised } from '../../text/format';
import type { Cancel } from '../clock';
import type { Field, Item, Menu, Page } from '../front';
import { RULEBOOK } from '../rulebook';
import type { Activity, PlainHost } from './activity';

function describe({ label, value, about = [] }: Item, index: number): string {
  return `${index + 1}. ${label}${value === undefined ? '' : `: ${value}`}. ${about.join(' ')}`.trimEnd();
}

/** A menu as a numbered list. */
export class PlainMenu implements Activity {
  readonly waiting = true;
  private page: Page | undefined;
  private printed = '';
  private editing: Field | undefined;
  private readonly stopWatching: Cancel | undefined;

  constructor(
    private readonly host: PlainHost,
    readonly menu: Menu,
  ) {
    this.stopWatching = menu.watch?.(() => host.wake());
  }

  async show(): Promise<void> {
    if (this.editing) return;
    const page = (this.page = await this.menu.page());
    const [first] = page.items;
    const lines = [page.style === 'dialog' ? page.title : `${page.title}.`, ...(page.intro ?? [])];
    if (page.style !== 'form') lines.push(...page.items.map(describe), this.prompt(page));
    const text = lines.join('\n');
    if (text !== this.printed) lines.forEach((line) => this.host.say(line));
    this.printed = text;
    if (page.style === 'form' && first) this.edit(first);
  }

  async line(text: string): Promise<void> {
    if (this.editing) return this.accept(this.editing, text);
    const answer = text.trim().toLowerCase();
    if (['q', 'quit', 'b', 'back'].includes(answer) && this.find(answer)?.label.toLowerCase() !== answer)
      return this.back(answer);
    const discarded = this.find(/^d(?:iscard)?\s*(\d+)$/.exec(answer)?.[1] ?? '0')?.discard;
    const item = this.find(answer || '1');
    if (answer === '?' || answer === 'help') return this.help();
    if (!item && !discarded)
      return this.host.say(
        `"${text.trim().slice(0, 40)}" is not one of the choices. ${this.prompt(this.page)}`,
      );
    this.printed = '';
    if (discarded) return discarded();
    if (item?.choose) return item.choose();
    if (item?.field) return this.edit(item);
    item?.adjust?.(1);
  }

  leave(): void {
    this.stopWatching?.();
  }

  private find(answer: string): Item | undefined {
    const items = this.page?.items ?? [];
    return /^\d+$/.test(answer)
      ? items[Number(answer) - 1]
      : items.find(({ label }) => label.toLowerCase().startsWith(answer));
  }

  private prompt(page: Page | undefined): string {
    const discard = page?.items.some((item) => item.discard) ? ', d and a number to discard' : '';
    if (page?.items.length === 0) return 'Type b to go back.';
    return `Type a number or a name (Enter for 1)${discard}, ? for the rules, ${page?.style === 'main' ? 'q to exit' : 'b to go back'}.`;
  }

  private back(answer: string): void {
    if (this.page?.style !== 'main') this.host.finish(this);
    else if (answer.startsWith('q')) this.host.exit();
    else this.host.say(this.prompt(this.page));
  }

  private help(): void {
    for (const [game, paragraphs] of Object.entries(RULEBOOK)) {
      [`${capitalised(game)}.`, ...paragraphs].forEach((line) => this.host.say(line));
    }
    this.host.say(this.prompt(this.page));
  }

  private edit({ label, field }: Item): void {
    this.editing = field;
    this.host.say(`${label}: type a new one, or press Enter to keep ${field?.text}.`);
  }

  private async accept(field: Field, text: string): Promise<void> {
    const problem = await field.accept(text.trim() === '' ? field.text : text);
    if (problem) this.host.say(`${problem} Try again.`);
    else this.editing = undefined;
  }
}
