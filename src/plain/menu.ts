import type { Cancel } from '../engine/clock';
import { helpLines } from '../engine/help';
import type { Field, Item, Menu, Page } from '../engine/menu';
import { exitSafely } from '../engine/saving/unsaved';
import { capitalised, listed, withStop } from '../text/format';
import type { Activity, ActivityFront } from './activity';

function describe({ label, value, about = [] }: Item, index: number): string {
  const heading = withStop(value === undefined ? label : `${label}: ${value}`);
  return `${index + 1}. ${heading} ${about.join(' ')}`.trimEnd();
}

function orEnter(field: Field | undefined): string {
  return `press Enter to ${field?.text ? `keep ${field.text}` : 'go back'}`;
}

/** The number that Enter alone stands for. Only the main menu's varies, so that a script can rely on the others. */
function defaultNumber(page: Page | undefined): number {
  return page?.style === 'main'
    ? Math.max(
        0,
        page.items.findIndex(({ startsChosen }) => startsChosen),
      ) + 1
    : 1;
}

/** A menu as a numbered list. */
export class PlainMenu implements Activity {
  private page: Page | undefined;
  private printed: string[] = [];
  private printedItems = 0;
  private editing: Field | undefined;
  private readonly stopWatching: Cancel | undefined;

  constructor(
    private readonly front: ActivityFront,
    readonly menu: Menu,
  ) {
    this.stopWatching = menu.watch?.(() => front.wake());
  }

  /** What is typed during a room's countdown is meant for the game. */
  get waiting(): boolean {
    return this.page?.room?.standings.phase !== 'countdown';
  }

  async show(): Promise<void> {
    if (this.editing) return;
    const page = (this.page = await this.menu.page());
    const [first] = page.items;
    // The main menu does not print its line, and follows the ending of any game, which may have a line of its own.
    if (page.share && page.style !== 'main') this.front.offerToCopy(page.share.line);
    const lines = [page.style === 'dialog' ? page.title : withStop(page.title), ...(page.intro ?? [])];
    if (page.style !== 'form' && this.waiting) lines.push(...page.items.map(describe), this.prompt(page));
    const changed = lines.filter((line) => !this.printed.includes(line));
    // After a setting has changed, only that needs to be heard again.
    const samePage = this.printed.length > 0 && page.items.length === this.printedItems;
    if (changed.length > 0)
      for (const line of samePage ? [...changed, this.prompt(page)] : lines) this.front.say(line);
    this.printed = lines;
    this.printedItems = page.items.length;
    if (page.style === 'form' && first) this.edit(first);
  }

  async line(text: string): Promise<void> {
    if (this.editing) return this.accept(this.editing, text);
    const answer = text.trim().toLowerCase();
    const main = this.page?.style === 'main';
    if (answer === '?' || answer === 'help') return this.help();
    if (['q', 'quit', ...(main ? [] : ['b', 'back'])].includes(answer))
      return main ? exitSafely(this.front) : this.goBack();
    const shortcut = this.page?.shortcuts?.find(({ key }) => key === answer);
    if (shortcut) return shortcut.run();
    const discard = this.find(/^d(?:iscard)?\s*(\d+)$/.exec(answer)?.[1] ?? '0')[0]?.discard;
    const found = this.find(answer || String(defaultNumber(this.page)));
    const [item] = found;
    const opens = discard ?? (found.length === 1 ? item?.choose : undefined);
    if (opens) {
      this.printed = [];
      return opens();
    }
    if (!item || found.length > 1) {
      const labels = found.slice(0, 5).map(({ label }) => label);
      const problem = item ? `could be ${listed(labels, 'or')}` : 'is not one of the choices';
      return this.front.say(`"${text.trim().slice(0, 40)}" ${problem}. ${this.prompt(this.page)}`);
    }
    if (item.field) this.edit(item);
    else item.adjust?.(1);
  }

  leave(): void {
    this.stopWatching?.();
  }

  private goBack(): void | Promise<void> {
    this.printed = [];
    return this.page?.leave ? this.page.leave() : this.front.finish(this);
  }

  private find(answer: string): Item[] {
    const items = this.page?.items ?? [];
    if (/^\d+$/.test(answer)) return items.filter((_, index) => index + 1 === Number(answer));
    const named = items.filter(({ label }) => label.toLowerCase() === answer);
    return named.length === 1 ? named : items.filter(({ label }) => label.toLowerCase().startsWith(answer));
  }

  private prompt(page: Page | undefined): string {
    const discard = page?.items.some((item) => item.discard) ? ', d and a number to discard' : '';
    if (page?.items.length === 0) return 'Type b to go back.';
    return `Type a number or a name (Enter for ${defaultNumber(page)})${discard}, ? for the rules, ${page?.style === 'main' ? 'q to exit' : 'b to go back'}.`;
  }

  private help(): void {
    const { arcade, room } = this.front.session;
    for (const game of arcade.games.all) {
      [`${capitalised(game.name)}.`, ...helpLines(game, room !== undefined)].forEach((line) =>
        this.front.say(line),
      );
    }
    this.front.say(this.prompt(this.page));
  }

  private edit({ label, field }: Item): void {
    this.editing = field;
    this.front.say(`${label}: type ${field?.text ? 'a new one' : 'it'}, or ${orEnter(field)}.`);
  }

  private async accept(field: Field, text: string): Promise<void> {
    const problem = await field.accept(text.trim() === '' ? field.text : text);
    if (problem) return this.front.say(`${problem} Try again, or ${orEnter(field)}.`);
    this.editing = undefined;
    if (text.trim() === '' && this.page?.style !== 'form') this.front.say(this.prompt(this.page));
  }
}
