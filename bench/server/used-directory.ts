import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fillOldFolder, pastPlayer } from '../../__tests__/storage/old-directory';
import { GAME_LIST } from '../../__tests__/support/games';
import { DAY_MS, utcDay } from '../../src/engine/clock';
import { ATTEMPTS_FORMAT } from '../../src/storage/daily';
import { encode } from '../../src/storage/formats/format';
import { foldName, NAME_CLAIM_FORMAT, VISITOR_FORMAT } from '../../src/storage/visitors';
import { ROOT, scratchFolder } from '../support/measure';

export const PAST_PLAYERS = Number(process.env.WONDERLAND_PAST_PLAYERS ?? 20_000);
export const REPLAYS_EACH = 50;
export const DAILY_GAMES = GAME_LIST.all.filter(({ daily }) => daily);
const FIXTURES = path.join(ROOT, '__tests__', 'fixtures');

/** A year of games, with the replays where the first release kept them. */
export function usedDirectory() {
  const saves = scratchFolder();
  const put = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(saves, file)), { recursive: true });
    for (const copy of [file, `${file}.bak`]) fs.writeFileSync(path.join(saves, copy), text);
  };
  const fixture = (file: string) => fs.readFileSync(path.join(FIXTURES, file), 'utf8');
  const replay = fixture('formats/replay-1-race.json');
  fillOldFolder(saves, PAST_PLAYERS, REPLAYS_EACH, () => replay);
  put('scores/top5.json', fixture('release-1/save-directory/scores/top5.json'));
  const year = Array.from({ length: 365 }, (_, back) => utcDay(Date.now() - (back + 1) * DAY_MS));
  const dailies = encode(ATTEMPTS_FORMAT, { begun: year, finished: year });
  for (let number = 0; number < PAST_PLAYERS; number++) {
    const [player, name] = [pastPlayer(number), `Past ${number}`];
    const digest = createHash('sha256').update(foldName(name)).digest('hex');
    for (const { daily } of DAILY_GAMES) put(`players/${player}/${daily!.file}.json`, dailies);
    put(`players/${player}/visitor.json`, encode(VISITOR_FORMAT, { name }));
    put(`names/${digest}.json`, encode(NAME_CLAIM_FORMAT, { player }));
  }
  return saves;
}
