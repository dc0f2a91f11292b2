import type { RecordPage } from '../../screen/game-view';
import { bind, KEYS, type Binding } from '../../screen/keymap';
import type { ScreenFront } from '../../screen/screen-front';
import { Widget, type WidgetOptions } from '../../screen/widgets/widget';
import type { GameSummary } from './summary';

/** The pages that games bring of their own. Such a game's tab shows each part of its page, and then its figures. */
export class OwnPages extends Widget {
  private readonly pages = new Map<string, RecordPage | undefined>();
  private game: GameSummary | undefined = undefined;
  private part: number | 'figures' = 0;

  constructor(
    options: WidgetOptions,
    private readonly front: ScreenFront,
  ) {
    super(options);
  }

  /** Returns whether a page covers the tab of this game. */
  update(game: GameSummary | undefined): boolean {
    if (game?.definition !== this.game?.definition) this.part = 0;
    this.game = game;
    const { page } = this;
    if (page && this.part !== 'figures') this.part = Math.min(this.part, page.parts.length - 1);
    const shown = this.part === 'figures' ? undefined : page;
    this.showIf(shown);
    for (const each of this.pages.values()) each?.element.showIf(each === shown);
    if (game && this.part !== 'figures') shown?.update(game.entries, this.part);
    return shown !== undefined;
  }

  bindings(): Binding[] {
    const { page, part, game } = this;
    if (!page) return [];
    const parts = [...page.parts.keys(), ...(game?.played ? (['figures'] as const) : [])];
    const next = parts[(parts.indexOf(part) + 1) % parts.length] ?? 0;
    const label = next === 'figures' ? 'bests and chart' : page.parts[next];
    return [
      ...(this.hidden ? [] : page.bindings()),
      ...(next === part ? [] : [bind(KEYS.choose, () => void (this.part = next), label)]),
    ];
  }

  private get page(): RecordPage | undefined {
    if (!this.game) return undefined;
    const { definition } = this.game;
    if (!this.pages.has(definition.name))
      this.pages.set(definition.name, this.front.screensOf(definition).createRecordPage?.(this, this.front));
    return this.pages.get(definition.name);
  }
}
