import { WRONG_CODES } from '../../../src/server/rooms/wrong-codes';
import { until } from '../../support/emulator';
import { Browser, linkCodeOf, roomOf, webHost } from './support';

/** A room with a pupil, whose owner has linked a browser. */
async function ownedRoom() {
  const host = await webHost();
  const { code, room } = await roomOf(host);
  const owner = new Browser(host);
  const tab = await owner.open();
  await tab.giveName(await linkCodeOf(host, 'Teacher'));
  await tab.drop();
  const pupil = new Browser(host);
  await pupil.named('=1+1', `/${code}`);
  await until(() => room.roster.people.length === 2);
  await room.start(room.state.owner);
  await host.waitUntil(() => room.phase === 'playing');
  await host.waitUntil(() => room.phase === 'over');
  return { host, code, owner, pupil };
}

test("a room's results are a file for its owner, the same as over SSH, and for nobody else", async () => {
  const { host, code, owner, pupil } = await ownedRoom();
  const { connections } = host.server.services;
  const before = connections.size;
  const { status, headers, text } = await owner.get(`/${code.toLowerCase()}/results.csv`);
  expect(status).toBe(200);
  expect(headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'content-disposition': `attachment; filename="results-${code}.csv"`,
    'cache-control': 'no-store',
  });
  expect(text).toContain(",'=1+1,");

  for (const [stranger, asked] of [
    [pupil, code],
    [new Browser(host), code],
    [owner, 'BBBB'],
  ] as const)
    expect(await stranger.get(`/${asked}/results.csv`)).toMatchObject({
      status: 403,
      text: `You own no room with the code ${asked}. Only a room's owner gets its results.\n`,
    });
  await until(() => connections.size === before);
  expect(text).toBe((await host.run(`results ${code} --csv`, { privateKey: host.keyOf('Teacher') })).stdout);

  await host.command('ban', 'Teacher');
  expect(await owner.get(`/${code}/results.csv`)).toMatchObject({
    status: 403,
    text: 'The host has banned you from this arcade.\n',
  });
});

test('asking for results is no way round the limit on wrong codes', async () => {
  const browser = new Browser(await webHost());
  for (let tries = 0; tries <= WRONG_CODES.atOnce; tries++) await browser.get('/BCDF-GHJK/results.csv');
  expect((await browser.get('/BCDF-GHJK/results.csv')).text).toMatch(/^Too many wrong codes/);
});
