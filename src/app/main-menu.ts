import { cancelAll } from '../engine/clock';
import { watchDay } from '../engine/daily/menu-item';
import { everyMinute } from '../engine/daily/countdown';
import type { Front } from '../engine/front';
import type { Item, Menu } from '../engine/menu';
import { confirm } from '../engine/menu-items';
import { exitSafely, pendingNote } from '../engine/saving/unsaved';
import type { Session } from '../engine/session';
import type { Asks, GameEntry } from '../games/entry';
import type { App } from '../screen/manager';
import { showsScreens } from '../screen/screen-front';
import { capitalised, count, listed } from '../text/format';
import { continueItem, wasInterrupted } from './continue';
import { hasArrived, rememberChoice } from './last-chosen';
import { leadingDaily } from './leading-daily';
import { codeMenu } from './play-code';

/** An item, where this player has it. */
type Offered = Item | false | undefined;

function guestNote({ arcade, hosting }: Session): string {
  const dailies = listed(arcade.games.all.filter(({ daily }) => daily).map(({ name }) => name));
  const how = hosting?.inBrowser
    ? 'Choose "Not you?" and give a name'
    : 'Connect with an SSH key (run ssh-keygen once)';
  return `You are a guest. ${how} to keep your games and name, and to play the daily ${dailies}.`;
}

function resetItem(front: Front): Item {
  const { arcade, store, player } = front.session;
  const whose = arcade.hosted ? 'your own entries in' : 'every entry in';
  const text = `This deletes ${whose} the top 5 lists, for good.`;
  const reset = async (): Promise<void> => {
    await store.scores.reset(arcade.hosted ? player.id : undefined);
    arcade.bus.emit('scores');
    front.session.notify(
      arcade.hosted ? 'Your top 5 entries are deleted.' : 'The top 5 lists are empty again.',
    );
  };
  return {
    key: 'reset',
    label: 'Reset top 5',
    about: [`Delete ${whose} the lists. It asks first.`],
    choose: () =>
      confirm(front, { title: 'Reset the top 5?', text, no: 'keep them', yes: 'delete them' }, reset),
  };
}

async function showTop5(front: Front): Promise<void> {
  if (!showsScreens(front)) return front.open((await import('./top5-menu')).scoresMenu(front));
  await front.push(new (await import('./top5-screen')).ScoresScreen(front));
}

async function showRecord(front: Front): Promise<void> {
  if (!showsScreens(front)) return front.open((await import('./record/menu')).recordMenu(front));
  await front.push(new (await import('./record/screen')).RecordScreen(front));
}

const ASKED: Record<Asks['of'], string> = {
  thought: 'All thought, and no luck',
  mixed: 'Thought, and dice that count',
  luck: 'All luck, with nothing to decide',
};

type MenuOf = (front: Front) => Menu | Promise<Menu>;

function opens(front: Front, label: string, about: string, menu: MenuOf): Item {
  return { label, about: [about], choose: async () => front.open(await menu(front)) };
}

/** From thought to luck, and of two alike the longer first. */
export function inMenuOrder(games: readonly GameEntry[]): GameEntry[] {
  const luckOf = ({ asks }: GameEntry): number => Object.keys(ASKED).indexOf(asks.of);
  return games.toSorted((a, b) => luckOf(a) - luckOf(b) || b.asks.minutes - a.asks.minutes);
}

function gameItems(front: Front, games: readonly GameEntry[]): Item[] {
  return inMenuOrder(games).map(({ name, asks, menu }) => {
    const { about } = front.session.arcade.games.definitionOf({ game: name }).help;
    return {
      ...opens(front, capitalised(name), about, menu),
      game: name,
      value: front.can.point ? `${asks.of} ${String(asks.minutes).padStart(2)} min` : undefined,
      about: [about, `${ASKED[asks.of]}.`, `About ${count(asks.minutes, 'minute')}.`],
    };
  });
}

/** The ways to play with other people. */
function companyItems(front: Front): Offered[] {
  const { hosting } = front.session;
  return [
    opens(front, 'Play a code', 'Take up a challenge: the very game that someone else played.', codeMenu),
    hosting &&
      opens(front, 'Lobby', 'Join or open a room; watch or challenge others.', () => hosting.lobby()),
  ];
}

function otherItems(front: Front, games: readonly GameEntry[]): Offered[] {
  const { arcade, player, hosting } = front.session;
  return [
    !player.guest && {
      label: 'Record',
      about: ['Your totals, bests and streaks, and the puzzles of past days.'],
      choose: () => showRecord(front),
    },
    { label: 'Top 5', about: ['The best games of each kind.'], choose: () => showTop5(front) },
    !player.guest && resetItem(front),
    opens(front, 'Replays', 'Watch a finished game again.', async () =>
      (await import('./replays')).replaysMenu(front),
    ),
    ...games.map(
      ({ name, tool }) =>
        !arcade.hosted &&
        tool && { ...opens(front, tool.label, tool.about, () => tool.menu(front, games)), game: name },
    ),
    opens(front, 'Settings', 'Name, colours, motion and speed.', async () =>
      (await import('./settings')).settingsMenu(front),
    ),
    hosting?.signOut,
    { key: 'exit', label: 'Exit', about: ['Leave Wonderland.'], choose: () => exitSafely(front) },
  ];
}

function group(offered: readonly Offered[]): Item[] {
  return offered
    .filter((item): item is Item => Boolean(item))
    .map((item, index) => ({ startsGroup: index === 0, ...item }));
}

/** The menu never opens on these, where a hasty Enter would do harm. */
const NOT_REMEMBERED = ['reset', 'sign-out', 'exit'];

function keyOf({ key, label }: Item): string {
  return key ?? label;
}

function remembered(session: Session, item: Item): Item {
  const [lastChosen, { choose }] = [keyOf(item), item];
  if (!choose || NOT_REMEMBERED.includes(lastChosen)) return item;
  return {
    ...item,
    choose() {
      rememberChoice(session, lastChosen);
      return choose();
    },
  };
}

/** The main menu: a game that waits, the daily, and then all the rest. */
export function mainMenu(front: Front, games: readonly GameEntry[]): Menu {
  const { session } = front;
  const { arcade, player } = session;
  let hasRooms = false;
  return {
    watch: (changed) =>
      cancelAll(
        arcade.backlog.bus.listen('change', (whose) => whose === player.id && changed()),
        watchDay(front, changed),
        // Homework shows its time left.
        session.hosting && front.can.redraw
          ? everyMinute(session.clock, () => hasRooms && changed())
          : undefined,
      ),
    async page() {
      const [waiting, daily, rooms = []] = await Promise.all([
        player.guest ? undefined : continueItem(front),
        leadingDaily(front, games),
        session.hosting?.ownRooms(),
      ]);
      hasRooms = rooms.length > 0;
      const rest = [[...gameItems(front, games), ...companyItems(front), ...rooms], otherItems(front, games)]
        .flatMap(group)
        .map((item) => remembered(session, item));
      const first =
        (waiting && (await wasInterrupted(session)) && waiting) ||
        (daily?.isDue && !hasArrived(session) && daily.item) ||
        (rest.find((item) => keyOf(item) === session.settings.lastChosen) ?? rest[0]);
      return {
        title: 'Wonderland Arcade',
        style: 'main',
        caption: daily?.caption,
        share: daily?.share,
        intro: [pendingNote(session) ?? (player.guest ? guestNote(session) : [])].flat(),
        items: [waiting ?? [], daily?.item ?? [], rest]
          .flat()
          .map((item) => ({ startsChosen: item === first, ...item })),
      };
    },
  };
}

export async function loadApp(games: readonly GameEntry[]): Promise<App> {
  const screens = new Map(
    await Promise.all(games.map(async (game) => [game.name, await game.screens()] as const)),
  );
  for (const { variants = {} } of [...screens.values()])
    for (const [name, variant] of Object.entries(variants)) screens.set(name, variant);
  const { StillScene } = await import('../games/common/arena/scenery');
  return {
    mainMenu: (front) => front.session.room?.menu() ?? mainMenu(front, games),
    screens,
    createScenery: (parent, front) => new StillScene({ parent }, front, screens),
  };
}
