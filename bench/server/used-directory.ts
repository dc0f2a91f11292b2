// A save directory with a year of games in it, made by repeating one day that was really played.
import fs from 'node:fs';
import path from 'node:path';
import { survey } from '../../__tests__/storage/crashes';
import { fillOldFolder, pastPlayer } from '../../__tests__/storage/old-directory';
import { FORMATS, GAME_LIST } from '../../__tests__/support/games';
import { dayAfter } from '../../src/engine/clock';
import { newPrivateKey } from '../../src/server/ssh/keys';
import { ATTEMPTS_FORMAT } from '../../src/storage/daily';
import { encode } from '../../src/storage/formats/format';
import { TOP, type ScoreList } from '../../src/storage/formats/scores';
import { GAMES_A_PAGE, HISTORY_FORMAT, IMPORT_FORMAT, type HistoryEntry } from '../../src/storage/history';
import { folderOf } from '../../src/storage/player';
import { replayName } from '../../src/storage/replay-files';
import { REPLAYS_KEPT } from '../../src/storage/replays';
import { DAILY_LISTS_KEPT, SCORES_FILE } from '../../src/storage/scores';
import { VISITOR_FORMAT } from '../../src/storage/visitors';
import { capitalised, grouped } from '../../src/text/format';
import { note, ROOT, scratchFolder } from '../support/measure';
import { hurry, playerOf, playFrom } from './plain-games';
import { serve } from './serve';
import { Visitor } from './visitor';

export const PAST_PLAYERS = Number(process.env.WONDERLAND_PAST_PLAYERS ?? 20_000);
const DAILY_GAMES = GAME_LIST.all.filter(({ daily }) => daily);
export const DAILY_MENUS = DAILY_GAMES.map(({ name }) => capitalised(name));
const DAYS = 365;
// A file system allows only so many links to a file: NTFS 1,023.
const PLAYERS_A_COPY = 500;

const fixture = (file: string) => fs.readFileSync(path.join(ROOT, '__tests__', 'fixtures', file), 'utf8');

/** Writes the file and its second copy, or makes both links to `original`. */
export function put(file: string, text: string, original?: string) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  for (const copy of [file, `${file}.bak`])
    if (original) fs.linkSync(original, copy);
    else fs.writeFileSync(copy, text);
}

export class PastYear {
  private readonly today: string;
  /** Oldest first, up to yesterday. */
  private readonly days: string[];
  /** The files of a player who finished every daily game on each of those days. */
  private readonly ownFiles = new Map<string, string>();

  private constructor(
    private readonly played: ReturnType<typeof survey>,
    entries: HistoryEntry[],
  ) {
    this.today = entries[0].day!;
    this.days = Array.from({ length: DAYS }, (_, index) => dayAfter(this.today, index - DAYS));
    const attempts = encode(ATTEMPTS_FORMAT, { begun: this.days, finished: this.days });
    for (const { daily } of DAILY_GAMES) this.ownFiles.set(`${daily!.file}.json`, attempts);
    const games = this.days.flatMap((day) => this.on(day, entries));
    for (let page = 1; games.length > 0; page++)
      this.ownFiles.set(
        `history/${page}.json`,
        encode(HISTORY_FORMAT, { games: games.splice(0, GAMES_A_PAGE) }),
      );
    this.ownFiles.set('history/imported.json', encode(IMPORT_FORMAT, { date: entries[0].date }));
  }

  static async play() {
    const saves = scratchFolder();
    const visitor = new Visitor('model', newPrivateKey());
    const folder = hurry(saves, visitor);
    const server = await serve('--saves', saves);
    await visitor.arrive(server.port);
    for (const menu of DAILY_MENUS) await playFrom(visitor, menu);
    await visitor.leave();
    await server.stop();
    const { games } = JSON.parse(fs.readFileSync(path.join(folder, 'history', '1.json'), 'utf8'));
    return new PastYear(survey(saves), games);
  }

  /** The replays are left where the first release kept them. Files that are alike are links, to take little room. */
  addPastPlayers(saves: string) {
    const replay = fixture('formats/replay-1-race.json');
    fillOldFolder(saves, PAST_PLAYERS, REPLAYS_KEPT, () => replay);
    const fileOf = (number: number, file: string) => path.join(saves, 'players', pastPlayer(number), file);
    for (let number = 0; number < PAST_PLAYERS; number++) {
      const first = number - (number % PLAYERS_A_COPY);
      for (const [file, text] of this.ownFiles)
        put(fileOf(number, file), text, first < number ? fileOf(first, file) : undefined);
      put(fileOf(number, 'visitor.json'), encode(VISITOR_FORMAT, { name: `Past ${number}` }));
    }
  }

  /** Fills every daily list that is kept, beside the other lists of a released directory. */
  fillTop5(saves: string) {
    const released: ScoreList[] = JSON.parse(fixture(`release-1/save-directory/${SCORES_FILE}`)).lists;
    const full = (this.played.lists as ScoreList[]).map((list) => ({
      ...list,
      entries: Array.from({ length: TOP }, (_, number) => ({
        ...list.entries[0],
        id: `${list.entries[0].id}${number}`,
        name: `Past ${number}`,
        player: pastPlayer(number),
      })),
    }));
    const daily = [...this.days, this.today].slice(-DAILY_LISTS_KEPT).flatMap((day) => this.on(day, full));
    const lists = [...released.filter(({ day }) => !day), ...daily];
    put(path.join(saves, SCORES_FILE), encode(FORMATS.scores, { lists }));
  }

  /** Gives the visitor the year as their own, with as many replays as are kept. */
  giveTo(saves: string, visitor: Visitor) {
    const owner = playerOf(visitor).id;
    const folder = path.join(saves, folderOf({ id: owner }));
    for (const [file, text] of this.ownFiles) put(path.join(folder, file), text);
    fs.mkdirSync(path.join(folder, 'replays'));
    for (const replay of this.days.flatMap((day) => this.on(day, this.played.replays)).slice(-REPLAYS_KEPT))
      fs.writeFileSync(
        path.join(folder, 'replays', replayName({ ...replay, owner })),
        encode(FORMATS.replay, { ...replay, owners: [owner] }),
      );
  }

  private on<T>(day: string, played: T): T {
    return JSON.parse(JSON.stringify(played).replaceAll(this.today, day));
  }
}

export async function startUp(saves: string) {
  const start = performance.now();
  const server = await serve('--saves', saves);
  const ms = performance.now() - start;
  await server.stop();
  return ms;
}

/** Made and migrated once in the folder that WONDERLAND_KEEP names, and otherwise anew. */
export async function usedDirectory(played?: PastYear) {
  const year = played ?? (await PastYear.play());
  const saves = path.resolve(process.env.WONDERLAND_KEEP || scratchFolder(), `past-players-${PAST_PLAYERS}`);
  const ready = `${saves}.ready`;
  if (fs.existsSync(ready) && fs.existsSync(saves)) note('the directory of an earlier run', saves);
  else {
    for (const unfinished of [ready, saves]) fs.rmSync(unfinished, { recursive: true, force: true });
    year.addPastPlayers(saves);
    const migrated = `${grouped(PAST_PLAYERS * REPLAYS_KEPT)} replays of ${grouped(PAST_PLAYERS)} players`;
    note(`the first start, which migrates ${migrated}`, `${((await startUp(saves)) / 1000).toFixed(1)} s`);
    fs.writeFileSync(ready, '');
  }
  year.fillTop5(saves);
  return saves;
}
