import type { Front } from '../engine/front';
import { watchStoredReplay } from '../engine/watch';
import type { Item, Menu } from '../engine/menu';
import { moment, unsupportedItem } from '../engine/menu-items';
import { NameLookup, withTodaysNames } from '../engine/todays-names';
import type { ReplayFile } from '../storage/replay-files';
import { REPLAYS_KEPT } from '../storage/replays';
import { capitalised } from '../text/format';

// A larger replay is listed from its file name alone, because reading it would be slow.
const MOST_BYTES_READ = 100_000;

/** A list that is `forEveryone` leaves out the unlisted replays. */
export async function replayItems(
  front: Front,
  files: readonly ReplayFile[],
  { forEveryone = false } = {},
): Promise<Item[]> {
  const { replays } = front.session.store;
  const items: Item[] = [];
  const names = new NameLookup(front.session.store.access);
  for (const { name, game, finishedAt } of files) {
    const small = ((await replays.size(name)) ?? 0) <= MOST_BYTES_READ;
    const { value: stored, unsupported } = small ? await replays.document(name).readForList() : {};
    if (forEveryone && stored?.unlisted) continue;
    const replay = stored && (await withTodaysNames(front.session, stored, names));
    if (unsupported)
      items.push(unsupportedItem(name, `${capitalised(game)} of ${finishedAt.slice(5, 10)}`, unsupported));
    if (small && !replay) continue;
    const definition = replay && front.session.arcade.games.definitionOf(replay);
    const result = definition ? `: ${definition.standing(replay.setup, replay.result)}` : '';
    const story = definition
      ? [definition.title(replay.setup), definition.summary(replay.setup, replay.result).headline.text]
      : [];
    items.push({
      key: name,
      game: definition?.name,
      label: capitalised(game) + result,
      value: finishedAt.slice(5, 10),
      about: [...story, `Finished ${moment(finishedAt)} UTC.`],
      choose: () => watchStoredReplay(front, name),
    });
  }
  return items;
}

export function replaysMenu(front: Front): Menu {
  let listed: Promise<Item[]> | undefined;
  return {
    async page() {
      const items = await (listed ??= front.session.store.replays
        .own()
        .then((files) => replayItems(front, files)));
      const intro =
        items.length > 0
          ? `The latest ${REPLAYS_KEPT} are kept, and all in a top 5.`
          : 'Finish a game, and its replay will be here.';
      return { title: 'Replays', intro: [intro], items };
    },
  };
}
