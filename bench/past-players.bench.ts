// A server with a year of other people's games behind it, against one on an empty directory.
import { newPrivateKey } from '../src/server/ssh/keys';
import { randomHex } from '../src/storage/random';
import { hurry, playFrom } from './server/plain-games';
import { serve } from './server/serve';
import { DAILY_MENUS, PastYear, startUp, usedDirectory } from './server/used-directory';
import { MAIN_MENU, OTHER_MENU, Visitor } from './server/visitor';
import { compare } from './support/compare';
import { check, scratchFolder } from './support/measure';

const ROUNDS = 21;
const MOST = 1.5;

// A kept directory has the names of earlier runs.
const newcomer = () => new Visitor(`new ${randomHex(4)}`, newPrivateKey());

async function finishBattle(visitor: Visitor) {
  await visitor.type('Battle', OTHER_MENU);
  await visitor.type('1', /Type a letter/);
  const [{ ms }] = await Promise.all([visitor.type('s', /top 5/), visitor.type(undefined, MAIN_MENU)]);
  return ms;
}

async function finishDaily({ port, saves }: { port: number; saves: string }) {
  const visitor = newcomer();
  hurry(saves, visitor);
  await visitor.arrive(port);
  return playFrom(visitor, 'Gauntlet').finally(() => visitor.leave());
}

async function takeName({ port }: { port: number }) {
  const visitor = newcomer();
  return visitor.arrive(port).finally(() => visitor.leave());
}

async function against<T>(what: string, [used, empty]: readonly T[], time: (each: T) => Promise<number>) {
  const { ratio, figure } = await compare(
    ROUNDS,
    () => time(used),
    () => time(empty),
  );
  check(what, figure, `${MOST}×`, ratio <= MOST);
}

/** One visitor to each server. They are alone there, so the lobby offers recent replays. */
async function lookAround(who: string, visitors: Visitor[], ports: number[]) {
  await Promise.all(visitors.map((visitor, index) => visitor.arrive(ports[index])));
  await against(`${who}, finishing a battle`, visitors, finishBattle);
  for (const label of ['Replays', 'Record', 'Lobby', ...DAILY_MENUS])
    await against(`${who}, ${label}`, visitors, (visitor) => visitor.look(label));
  await Promise.all(visitors.map((visitor) => visitor.leave()));
}

async function run() {
  const year = await PastYear.play();
  const folders = [await usedDirectory(year), scratchFolder()];
  await against('start-up', folders, startUp);

  const servers = await Promise.all(
    folders.map(async (saves) => ({ ...(await serve('--saves', saves)), saves })),
  );
  const ports = servers.map(({ port }) => port);
  await against('taking a name', servers, takeName);
  await against('finishing the daily gauntlet', servers, finishDaily);
  await lookAround('a newcomer', folders.map(newcomer), ports);
  const regulars = folders.map(newcomer);
  regulars.forEach((regular, index) => year.giveTo(folders[index], regular));
  await lookAround('a regular', regulars, ports);
  const streaks = regulars.map(({ heard }) => /streak\D*365/i.test(heard));
  if (streaks.includes(false)) throw new Error('A regular was not shown their year.');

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
  await Promise.all(servers.map((server) => server.stop()));
}

void run();
