// What a battle and a descent send. `server` measures a crowd that watches battles.
import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { FakeClock } from '../__tests__/support/clock';
import type { NewGame } from '../src/engine/new-game';
import { newBattle } from '../src/games/battle/definition';
import { newDescent } from '../src/games/descent/new-game';
import { CampaignLibrary } from '../src/input/campaign-library';

import { PLAYER_KINDS } from './server/games';
import { serve } from './server/serve';
import { check, median, note, ROOT, scratchFolder } from './support/measure';
import { openGame } from './support/open-game';

const SEEDS = 5;
const LIMITS = [
  { columns: 80, rows: 24, kilobytes: 8 },
  { columns: 200, rows: 60, kilobytes: 30 },
];
const SLOW_LINK = { bytesPerSecond: 2000, seconds: 25, tickMs: 100 };

/** A whole game that plays itself, from its welcome to its result, on a clock that does not wait. */
async function watch(
  game: NewGame,
  seed: string,
  options: { columns: number; rows: number; delay?: number },
) {
  const clock = new FakeClock();
  const start = clock.time;
  const sent = { bytes: 0, frames: 0 };
  const write = (text: string) => {
    sent.bytes += Buffer.byteLength(text);
    sent.frames++;
  };
  const { match, close } = await openGame(game, { clock, seed, write, ...options });
  if (match.step.due.length > 0) match.bus.emit('command', { type: 'auto', seat: 0 });
  while (!match.ended) {
    // The chance to win comes from a worker, and is drawn too.
    do await sleep(0);
    while (clock.workWaiting || match.storing);
    clock.fireNext();
  }
  const seconds = (clock.time - start) / 1000;
  await close();
  return { kilobytes: sent.bytes / seconds / 1000, frames: sent.frames / seconds };
}

async function bytesSent() {
  const campaigns = await new CampaignLibrary(path.join(ROOT, 'assets'), scratchFolder()).bundled();
  for (const { kilobytes: limit, ...size } of LIMITS) {
    const battles = [];
    for (const campaign of campaigns)
      for (let seed = 0; seed < SEEDS; seed++)
        battles.push(await watch(newBattle(campaign, 'Alice'), `arena ${seed}`, { delay: 1, ...size }));
    const rates = battles.map(({ kilobytes }) => kilobytes);
    check(
      `a second of battle at ${size.columns}×${size.rows}`,
      `${median(rates).toFixed(1)} KB in the median of ${rates.length} battles, ${Math.max(...rates).toFixed(1)} in the busiest`,
      `under ${limit} KB`,
      Math.max(...rates) < limit,
    );
    note('frames a second', median(battles.map(({ frames }) => frames)).toFixed(1));
    const descent = await watch(newDescent('Alice', 'alice', 'intermediate'), 'arena', size);
    note(
      'a second of a descent, at its own delay',
      `${descent.kilobytes.toFixed(1)} KB in ${descent.frames.toFixed(1)} frames`,
    );
  }
}

/** A way to the server that passes on only so many bytes a second, and queues the rest as a router does. */
async function slowLink(serverPort: number) {
  const link = { port: 0, longestQueue: 0 };
  const relay = net.createServer((client) => {
    const server = client.pipe(net.connect(serverPort, '127.0.0.1'));
    let queue = Buffer.alloc(0);
    server.on('data', (data) => {
      queue = Buffer.concat([queue, data]);
      link.longestQueue = Math.max(link.longestQueue, queue.length);
    });
    setInterval(() => {
      const share = (SLOW_LINK.bytesPerSecond * SLOW_LINK.tickMs) / 1000;
      client.write(queue.subarray(0, share));
      queue = queue.subarray(share);
    }, SLOW_LINK.tickMs);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(link, { port: (relay.address() as net.AddressInfo).port });
}

async function fallingBehind() {
  const server = await serve();
  const link = await slowLink(server.port);
  const player = new PLAYER_KINDS.battle({ timings: [], newGames: [], unsaved: 0 });
  await player.join(link.port, 'slow');
  await player.begin();
  await sleep(SLOW_LINK.seconds * 1000);
  check(
    `the longest queue on a link of ${SLOW_LINK.bytesPerSecond} bytes a second, in ${SLOW_LINK.seconds} s of battle`,
    `${(link.longestQueue / 1000).toFixed(1)} KB`,
    'under 32 KB',
    link.longestQueue < 32_000,
  );
}

void bytesSent()
  .then(fallingBehind)
  .then(() => process.exit());
