// A server with a year of other people's games behind it, against one on an empty directory.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { Client, type ClientChannel } from 'ssh2';
import { fillOldFolder, pastPlayer } from '../__tests__/storage/old-directory';
import { DAY_MS, utcDay } from '../src/engine/clock';
import { GAMES } from '../src/games';
import { newPrivateKey } from '../src/server/keys';
import { ATTEMPTS_FORMAT } from '../src/storage/daily';
import { encode } from '../src/storage/formats/format';
import { foldName, NAME_CLAIM_FORMAT, VISITOR_FORMAT } from '../src/storage/visitors';
import { capitalised, grouped } from '../src/text/format';
import { serve } from './server/serve';
import { compare } from './support/compare';
import { check, note, ROOT, scratchFolder } from './support/measure';

const PLAYERS = Number(process.env.WONDERLAND_PAST_PLAYERS ?? 20_000);
const REPLAYS_EACH = 50;
const ROUNDS = 21;
const MOST = 1.5;
const FIXTURES = path.join(ROOT, '__tests__', 'fixtures');
const MAIN_MENU = /q to exit\.\n$/;
const OTHER_MENU = /b to go back\.\n$/;

/** As the first release would have left it. */
function usedDirectory() {
  const saves = scratchFolder();
  const put = (file: string, text: string) => {
    fs.mkdirSync(path.dirname(path.join(saves, file)), { recursive: true });
    for (const copy of [file, `${file}.bak`]) fs.writeFileSync(path.join(saves, copy), text);
  };
  const fixture = (file: string) => fs.readFileSync(path.join(FIXTURES, file), 'utf8');
  const replay = fixture('formats/replay-1-race.json');
  fillOldFolder(saves, PLAYERS, REPLAYS_EACH, () => replay);
  put('scores/top5.json', fixture('release-1/save-directory/scores/top5.json'));
  const year = Array.from({ length: 365 }, (_, back) => utcDay(Date.now() - (back + 1) * DAY_MS));
  const dailies = encode(ATTEMPTS_FORMAT, { begun: year, finished: year });
  for (let number = 0; number < PLAYERS; number++) {
    const [player, name] = [pastPlayer(number), `Past ${number}`];
    const digest = createHash('sha256').update(foldName(name)).digest('hex');
    put(`players/${player}/daily.json`, dailies);
    put(`players/${player}/visitor.json`, encode(VISITOR_FORMAT, { name }));
    put(`names/${digest}.json`, encode(NAME_CLAIM_FORMAT, { player }));
  }
  return saves;
}

/** Someone new, with a key, in plain mode. */
class Visitor {
  private static count = 0;
  private readonly client = new Client();
  private channel!: ClientChannel;

  /** Resolves to how long it took for the name to be accepted. */
  async arrive(port: number) {
    const username = `new ${++Visitor.count}`;
    await once(
      this.client.connect({ host: '127.0.0.1', port, username, privateKey: newPrivateKey() }),
      'ready',
    );
    this.client.setNoDelay(true);
    this.channel = await new Promise((resolve, reject) =>
      this.client.shell(false, (error, channel) => (error ? reject(error) : resolve(channel))),
    );
    await this.type(undefined, /press Enter to keep/);
    return this.type('', MAIN_MENU);
  }

  async finishBattle() {
    await this.type('Battle', OTHER_MENU);
    await this.type('1', /Type a letter/);
    let ms = 0;
    const ended = this.type('s', /top 5/).then((taken) => (ms = taken));
    await Promise.all([ended, this.type(undefined, MAIN_MENU)]);
    return ms;
  }

  async open(label: string) {
    const ms = await this.type(label, OTHER_MENU);
    await this.type('b', MAIN_MENU);
    return ms;
  }

  leave() {
    this.client.end();
    return once(this.client, 'close');
  }

  private type(line: string | undefined, answer: RegExp) {
    const start = performance.now();
    let heard = '';
    if (line !== undefined) this.channel.write(`${line}\n`);
    return new Promise<number>((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No ${answer} in:\n${heard}`)), 60_000);
      const hear = (data: Buffer) => {
        if (!answer.test((heard += data))) return;
        clearTimeout(timer);
        this.channel.off('data', hear);
        resolve(performance.now() - start);
      };
      this.channel.on('data', hear);
    });
  }
}

async function startUp(saves: string) {
  const start = performance.now();
  const server = await serve('--saves', saves);
  const ms = performance.now() - start;
  await server.stop();
  return ms;
}

async function against<T>(what: string, [used, empty]: readonly T[], time: (each: T) => Promise<number>) {
  const { ratio, figure } = await compare(
    ROUNDS,
    () => time(used),
    () => time(empty),
  );
  check(what, figure, `${MOST}×`, ratio <= MOST);
}

async function run() {
  const folders = [usedDirectory(), scratchFolder()];
  const migrated = `${grouped(PLAYERS * REPLAYS_EACH)} replays of ${grouped(PLAYERS)} players`;
  note(`the first start, which migrates ${migrated}`, `${((await startUp(folders[0])) / 1000).toFixed(1)} s`);
  await against('start-up', folders, startUp);

  const servers = await Promise.all(folders.map((saves) => serve('--saves', saves)));
  await against('taking a name', servers, async ({ port }) => {
    const visitor = new Visitor();
    return visitor.arrive(port).finally(() => visitor.leave());
  });
  const visitors = servers.map(() => new Visitor());
  await Promise.all(visitors.map((visitor, index) => visitor.arrive(servers[index].port)));
  await against('finishing a game', visitors, (visitor) => visitor.finishBattle());
  const games = await Promise.all(GAMES.map((game) => game.definition()));
  const dailyMenus = games.filter(({ daily }) => daily).map(({ name }) => capitalised(name));
  for (const label of ['Replays', 'Lobby', ...dailyMenus])
    await against(label, visitors, (visitor) => visitor.open(label));

  const [used, empty] = await Promise.all(
    servers.map(async (each) => (await each.read('collected')).memory.rss),
  );
  const mib = (bytes: number) => `${(bytes / 2 ** 20).toFixed(0)} MiB`;
  check(
    'memory',
    `${(used / empty).toFixed(2)}× (${mib(used)} against ${mib(empty)})`,
    `${MOST}×`,
    used <= MOST * empty,
  );
  await Promise.all(visitors.map((visitor) => visitor.leave()));
  await Promise.all(servers.map((server) => server.stop()));
}

process.setMaxListeners(0);
void run();
