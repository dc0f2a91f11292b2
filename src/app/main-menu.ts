import type { Front } from '../engine/front';
import type { GameList } from '../engine/game-list';
import type { Item, Menu } from '../engine/menu';
import { confirm } from '../engine/menu-items';
import { exitSafely, pendingNote } from '../engine/saving/unsaved';
import type { GameEntry } from '../games/entry';
import type { App } from '../screen/manager';
import { showsScreens } from '../screen/screen-front';
import { capitalised, listed } from '../text/format';
import { continueItem } from './continue';
import { codeMenu } from './play-code';

function guestNote({ all }: GameList): string {
  const dailies = listed(all.filter(({ daily }) => daily).map(({ name }) => name));
  return `You are a guest. Connect with an SSH key (run ssh-keygen once) to keep your games and name, and to play the daily ${dailies}.`;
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

export function mainMenu(front: Front, games: readonly GameEntry[]): Menu {
  const { arcade, hosting, player } = front.session;
  const opens = (label: string, about: string, menu: (front: Front) => Menu | Promise<Menu>): Item => ({
    label,
    about: [about],
    choose: async () => front.open(await menu(front)),
  });
  return {
    watch: (changed) => arcade.backlog.bus.listen('change', (whose) => whose === player.id && changed()),
    async page() {
      const items = [
        !player.guest && (await continueItem(front)),
        ...games.map(({ name, menu }) => ({
          ...opens(capitalised(name), arcade.games.definitionOf({ game: name }).help.about, menu),
          game: name,
        })),
        opens('Play a code', 'Take up a challenge: the very game that someone else played.', codeMenu),
        hosting && opens('Lobby', 'Join or open a room; watch or challenge others.', () => hosting.lobby()),
        !player.guest && {
          label: 'Record',
          about: ['Your totals, bests, streaks and progress.'],
          choose: () => showRecord(front),
        },
        { label: 'Top 5', about: ['The best games of each kind.'], choose: () => showTop5(front) },
        !player.guest && resetItem(front),
        opens('Replays', 'Watch a finished game again.', async () =>
          (await import('./replays')).replaysMenu(front),
        ),
        ...games.map(
          ({ name, tool }) =>
            !arcade.hosted &&
            tool && { ...opens(tool.label, tool.about, () => tool.menu(front, games)), game: name },
        ),
        opens('Settings', 'Name, colours, motion and speed.', async () =>
          (await import('./settings')).settingsMenu(front),
        ),
        { label: 'Exit', about: ['Leave Wonderland.'], choose: () => exitSafely(front) },
      ];
      return {
        title: 'Wonderland Arcade',
        style: 'main',
        intro: [pendingNote(front.session) ?? (player.guest ? guestNote(arcade.games) : [])].flat(),
        items: items.filter((item): item is Item => Boolean(item)),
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
