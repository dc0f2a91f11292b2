// A server with a year of other people's games behind it, against one on an empty directory.
import { newPrivateKey } from '../src/server/keys';
import { capitalised, grouped } from '../src/text/format';
import { serve } from './server/serve';
import { DAILY_GAMES, PAST_PLAYERS, REPLAYS_EACH, usedDirectory } from './server/used-directory';
import { MAIN_MENU, OTHER_MENU, Visitor } from './server/visitor';
import { compare } from './support/compare';
import { check, note, scratchFolder } from './support/measure';

const ROUNDS = 21;
const MOST = 1.5;

let newcomers = 0;
const newcomer = () => new Visitor(`new ${++newcomers}`, newPrivateKey());

async function finishBattle(visitor: Visitor) {
  await visitor.type('Battle', OTHER_MENU);
  await visitor.type('1', /Type a letter/);
  const [{ ms }] = await Promise.all([visitor.type('s', /top 5/), visitor.type(undefined, MAIN_MENU)]);
  return ms;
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
    const visitor = newcomer();
    return visitor.arrive(port).finally(() => visitor.leave());
  });
  const visitors = servers.map(() => newcomer());
  await Promise.all(visitors.map((visitor, index) => visitor.arrive(servers[index].port)));
  await against('finishing a game', visitors, finishBattle);
  for (const label of ['Replays', 'Record', 'Lobby', ...DAILY_GAMES.map(({ name }) => capitalised(name))])
    await against(label, visitors, (visitor) => visitor.look(label));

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
