import { replayItems } from '../../app/replays';
import { Batch } from '../../engine/batch';
import { cancelAll, type Cancel } from '../../engine/clock';
import type { Front } from '../../engine/front';
import type { Item, Menu, Page } from '../../engine/menu';
import { foldName } from '../../storage/visitors';
import { capitalised, count, grouped } from '../../text/format';
import { cleanName } from '../../text/name';
import { computerItem, personItem, waitingItems } from './items';
import type { Lobby } from './lobby';

export const PEOPLE_A_PAGE = 30;
const REPLAYS_OFFERED = 6;
// In a crowd something changes all the time, so lists are updated less often, and not all at the same moment.
const CROWDED_PAUSE_MS = 1500;
const SPREAD_MS = 1000;

export class LobbyMenu implements Menu {
  private replays: Promise<Item[]> | undefined;
  private sought = '';
  private pageNumber = 0;
  /** Where a list cannot be redrawn its items go by number, so the list must not change until the reader has chosen from it. */
  private printed: Page | undefined;

  constructor(
    private readonly lobby: Lobby,
    private readonly front: Front,
    private readonly rooms: () => { open: Item[]; ways: Item[] },
  ) {}

  async page(): Promise<Page> {
    if (this.front.can.redraw) return this.current();
    return (this.printed ??= this.snapshotOf(await this.current()));
  }

  watch(changed: () => void): Cancel {
    const { lobby, front } = this;
    const spread = ((lobby.numberOf(front) ?? 0) * 37) % SPREAD_MS;
    const batch = new Batch(front.session.clock, () => update());
    const update = (): void => {
      batch.cancel();
      this.printed = undefined;
      changed();
    };
    return cancelAll(
      lobby.bus.listen('change', () => {
        if (front.can.redraw) batch.request(this.crowded ? CROWDED_PAUSE_MS + spread : undefined);
      }),
      lobby.challenges.bus.listen('sent', ({ to }) => to === front && update()),
      lobby.challenges.bus.listen('ended', ({ to }) => to === front && update()),
      () => batch.cancel(),
    );
  }

  private get crowded(): boolean {
    return this.lobby.headcount > PEOPLE_A_PAGE + 1;
  }

  private async current(): Promise<Page> {
    const { lobby, front } = this;
    const others = lobby.everyone.filter((other) => other !== front);
    const replays = others.length === 0 ? await (this.replays ??= this.latestReplays()) : [];
    const intro =
      others.length === 0
        ? `Nobody else is here just now. ${capitalised(lobby.game.name)} the computer${replays.length > 0 ? ', or watch a recent game' : ''}.`
        : `${count(others.length, 'other is', 'others are')} here. Watch a game, or challenge someone who is free.`;
    const rooms = this.rooms();
    const items = [
      ...waitingItems(lobby, front),
      ...rooms.open,
      ...this.peopleItems(others),
      computerItem(lobby, front),
      ...rooms.ways,
      ...replays,
    ];
    return { title: 'Lobby', intro: [intro], items };
  }

  private async latestReplays(): Promise<Item[]> {
    const { front } = this;
    const latest = await front.session.store.replays.latest(REPLAYS_OFFERED);
    const items = await replayItems(front, latest, { forEveryone: true });
    return items.map((item) => ({ ...item, label: `Replay: ${item.label}` }));
  }

  private peopleItems(others: readonly Front[]): Item[] {
    const itemOf = (other: Front): Item => personItem(this.lobby, this.front, other);
    if (!this.crowded) return others.map(itemOf);
    const sought = foldName(this.sought);
    const found = sought ? others.filter(({ session }) => foldName(session.name).includes(sought)) : others;
    const pages = Math.max(1, Math.ceil(found.length / PEOPLE_A_PAGE));
    const page = Math.min(this.pageNumber, pages - 1);
    const find: Item = {
      label: 'Find',
      value: this.sought || 'everyone',
      about: ['List only those whose names hold this text. A * lists everyone again.'],
      field: {
        text: this.sought || '*',
        accept: (text) => {
          this.sought = cleanName(text).replace(/^\*$/, '');
          this.pageNumber = 0;
          return (this.printed = undefined);
        },
      },
    };
    const turn: Item = {
      label: 'Page',
      value: `${page + 1} of ${grouped(pages)}`,
      about: [`${PEOPLE_A_PAGE} people a page, in the order in which they came.`],
      adjust: (direction) => {
        this.pageNumber = (page + direction + pages) % pages;
        this.printed = undefined;
      },
    };
    return [find, turn, ...found.slice(page * PEOPLE_A_PAGE, (page + 1) * PEOPLE_A_PAGE).map(itemOf)];
  }

  private snapshotOf(page: Page): Page {
    const forgetList = (): void => void (this.printed = undefined);
    const items = page.items.map(({ choose, ...item }): Item => ({
      ...item,
      choose: choose && (() => (forgetList(), choose())),
    }));
    items.push({ label: 'Look again', about: ['List who is here now.'], choose: forgetList });
    return { ...page, items };
  }
}
