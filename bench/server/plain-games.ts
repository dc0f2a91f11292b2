// Plays whole games in plain mode, as fast as the server answers.
import fs from 'node:fs';
import path from 'node:path';
import { FORMATS, GAME_LIST } from '../../__tests__/support/games';
import { digestOf, readKey } from '../../src/server/ssh/keys';
import { encode } from '../../src/storage/formats/format';
import { folderOf } from '../../src/storage/player';
import { DEFAULT_SETTINGS, delaySetting } from '../../src/storage/settings';
import { keyPlayer } from '../../src/storage/visitors';
import { MAIN_MENU, OTHER_MENU, type Visitor } from './visitor';

const QUESTION = /^a\. .*\n(?:[bc]\. .*\n)*$|^Try (\d) of.*\n$|Enter to throw\.\n$|q to exit\.\n$/m;

export const playerOf = ({ privateKey }: Visitor) => keyPlayer(digestOf(readKey(privateKey!)!));

/** Gives the visitor a folder, with settings that have no delays and no odds, and returns it. */
export function hurry(saves: string, visitor: Visitor) {
  const folder = path.join(saves, folderOf(playerOf(visitor)));
  const delays = Object.fromEntries(GAME_LIST.all.map((game) => [delaySetting(game.name), 0]));
  const settings = encode(FORMATS.settings, { ...DEFAULT_SETTINGS, ...delays, showOdds: false });
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, 'settings.json'), settings);
  return folder;
}

/** Chooses a game in the open menu and plays it. Resolves to how long the last line took to reach the main menu. */
export async function playThrough(visitor: Visitor, item: string) {
  for (let line = item; ;) {
    const { text, ms } = await visitor.type(line, QUESTION);
    if (MAIN_MENU.test(text)) return ms;
    const attempt = QUESTION.exec(text)![1];
    line = attempt === undefined ? 'a' : Number(attempt) < 3 ? attempt : 'stop';
    if (/Enter to throw/.test(text)) return (await visitor.type(line, MAIN_MENU)).ms;
  }
}

/** Plays the daily game of that menu if it has one that is not played, and otherwise its first. */
export async function playFrom(visitor: Visitor, menu: string) {
  const { text } = await visitor.type(menu, OTHER_MENU);
  return playThrough(visitor, /Daily \w+: not played/.test(text) ? 'Daily' : '1');
}
