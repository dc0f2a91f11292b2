// A server with a year of other people's games behind it, against one on an empty directory.
import { once } from 'node:events';
import { Client, type ClientChannel } from 'ssh2';
import { GAMES } from '../src/games';
import { newPrivateKey } from '../src/server/keys';
import { capitalised, grouped } from '../src/text/format';
import { serve } from './server/serve';
import { PAST_PLAYERS, REPLAYS_EACH, usedDirectory } from './server/used-directory';
import { compare } from './support/compare';
import { check, note, scratchFolder } from './support/measure';

const ROUNDS = 21;
const MOST = 1.5;
const MAIN_MENU = /q to exit\.\n$/;
const OTHER_MENU = /b to go back\.\n$/;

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
  const migrated = `${grouped(PAST_PLAYERS * REPLAYS_EACH)} replays of ${grouped(PAST_PLAYERS)} players`;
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
