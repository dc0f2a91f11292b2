import { makeDailyCode } from '../../../src/engine/codes';
import { Attempts } from '../../../src/engine/daily/attempts';
import { FIRST_WEEKLY_DAY } from '../../../src/games/gauntlet/week';
import { KEY, until } from '../../support/emulator';
import type { Host } from '../support';
import { Browser, restart, roomOf, webHost, type Tab } from './support';

const QUEST = '/play/Q1MJ9561M11V';
const TAKEN_OVER = { afterwards: 'wait', text: expect.stringMatching(/^You went on in another tab\./) };

async function matchOf(tab: Tab, name: string) {
  const find = () => tab.browser.host.frontOf(name)?.session.ownSeat?.match;
  await until(find, () => tab.text);
  await tab.settle();
  return find()!;
}

/** Makes a choice on the server's side, and returns where the game then stands. */
async function advance(tab: Tab, name: string) {
  const match = await matchOf(tab, name);
  await match.solving;
  await tab.browser.host.waitUntil(() => match.awaited.length > 0);
  const choice = match.definition.autoChoice!(match.step.position, 0, match.solution);
  match.bus.emit('command', { type: 'choose', seat: 0, choice });
  await tab.settle();
  expect(match.choices).toHaveLength(1);
  return { id: match.record.id, choices: match.choices };
}

async function expectGame(tab: Tab, name: string, game: unknown) {
  const { record, choices } = await matchOf(tab, name);
  expect({ id: record.id, choices }).toEqual(game);
}

async function expectSeated(host: Host, tab: Tab, name: string) {
  const room = host.server.services.rooms.all[0]!;
  await until(
    () => room.roster.people.some((member) => member.name === name),
    () => tab.text,
  );
  await tab.settle();
  expect(room.state.members.map((member) => member.name)).toEqual(['Teacher', name]);
  expect(tab.address).toBe(`/${room.state.code}`);
}

describe('a game', () => {
  test('comes back after a lost link and a restart, and its link does not deal it again', async () => {
    const host = await webHost();
    const first = await new Browser(host).named('Alice', QUEST);
    const game = await advance(first, 'Alice');
    expect(first.address).toBe('/');
    await first.drop();
    const second = await first.again();
    await expectGame(second, 'Alice', game);
    await restart(host, first.browser);
    expect(await second.ends()).toEqual({
      afterwards: 'reconnect',
      text: 'The arcade is closing. Your game is saved.',
    });
    await expectGame(await second.again(), 'Alice', game);
  });

  test('that was left does not come back', async () => {
    const host = await webHost();
    const first = await new Browser(host).named('Alice', QUEST);
    await advance(first, 'Alice');
    await first.press('q');
    await first.sees('Continue');
    await first.drop();
    await (await first.again()).sees('Continue');
    expect(host.matches).toEqual([]);
  });

  test("of a guest's comes back with their name, even before the server knows that the link is dead", async () => {
    const host = await webHost();
    const first = await new Browser(host).guest('Bill', QUEST);
    const game = await advance(first, 'Bill');
    const before = host.matches[0];
    first.socket.pause();
    const second = await first.again();
    await until(() => host.matches[0] && host.matches[0] !== before);
    await expectGame(second, 'Bill', game);
    first.socket.terminate();
    const next = await restart(host, first.browser);
    await (await second.again()).sees("a guest's games are not stored");
    expect(next.frontOf('Bill').session.player.guest).toBe(true);
  });

  test('is taken over by another tab, and taken back with a click', async () => {
    const host = await webHost();
    const first = await new Browser(host).named('Alice', QUEST);
    const game = await advance(first, 'Alice');
    const second = await first.browser.open();
    await second.sees('Continue');
    expect(first.isOpen).toBe(true);
    await second.choose('Continue');
    expect(await first.ends()).toEqual(TAKEN_OVER);
    const third = await first.again();
    expect(await second.ends()).toEqual(TAKEN_OVER);
    await expectGame(third, 'Alice', game);
  });

  test("cannot be had by naming another player's", async () => {
    const host = await webHost();
    const alice = await new Browser(host).named('Alice', QUEST);
    const { id } = await advance(alice, 'Alice');
    const other = await new Browser(host).open('/', JSON.stringify({ id: '0'.repeat(32), game: id }));
    await other.giveName('Mallory');
    await other.sees('Exit');
    expect(host.frontOf('Mallory').session.ownSeat).toBeUndefined();
    expect(host.frontOf('Alice').session.ownSeat?.match.record.id).toBe(id);
  });
});

describe.each(['named', 'guest'] as const)('the seat of a %s visitor', (kind) => {
  test('comes back after a lost link and a restart, with no question', async () => {
    const host = await webHost();
    const { code } = await roomOf(host);
    const first = await new Browser(host)[kind]('Bill', `/${code}`);
    await expectSeated(host, first, 'Bill');
    await first.drop();
    const second = await first.again();
    await expectSeated(host, second, 'Bill');
    const next = await restart(host, first.browser);
    expect(await second.ends()).toEqual({
      afterwards: 'reconnect',
      text: expect.not.stringContaining('ssh'),
    });
    await expectSeated(next, await second.again(), 'Bill');
  });

  test('comes back to the running round', async () => {
    const host = await webHost();
    const { code, room } = await roomOf(host);
    const first = await new Browser(host)[kind]('Bill', `/${code}`);
    await expectSeated(host, first, 'Bill');
    await room.start(room.state.owner);
    await host.waitUntil(() => room.phase === 'playing');
    const match = await matchOf(first, 'Bill');
    await first.drop();
    expect(await matchOf(await first.again(), 'Bill')).toBe(match);
  });
});

describe('a guest who has closed their tab', () => {
  async function awayGuest() {
    const host = await webHost();
    const { code, room } = await roomOf(host);
    const tab = await new Browser(host).guest('Bill', `/${code}`);
    await expectSeated(host, tab, 'Bill');
    const { ticket } = room.state.members[1];
    await tab.sees(`Your way back: ${host.server.web!.origin}/${code}-${ticket}`);
    await tab.drop();
    return { host, code, ticket: ticket!, browser: tab.browser };
  }

  test("is asked for the return code on giving their name at the room's link", async () => {
    const { host, code, ticket, browser } = await awayGuest();
    const tab = await browser.named('Bill', `/${code}`);
    await tab.sees('Is this you?');
    await tab.press(KEY.enter, ticket, KEY.enter);
    await expectSeated(host, tab, 'Bill');
  });

  test('comes back by their link, also at a browser where someone else is signed in', async () => {
    const { host, code, ticket, browser } = await awayGuest();
    await (await browser.named('Alice')).drop();
    const asked = await browser.open(`/${code}-${ticket}`);
    await asked.sees('Are you Bill?');
    await asked.press(KEY.enter);
    expect((await asked.ends())?.afterwards).toBe('reconnect');
    await expectSeated(host, await asked.again(), 'Bill');
    expect(host.frontOf('Bill').session.player.guest).toBe(true);
  });

  test('is not taken for the signed-in player who has a seat there too', async () => {
    const { host, code, ticket, browser } = await awayGuest();
    await (await browser.named('Alice', `/${code}`)).drop();
    const asked = await browser.open(`/${code}-${ticket}`);
    await asked.sees('No, go on as myself');
    await asked.press(KEY.enter);
    await asked.ends();
    await (await asked.again()).sees(`${code}-${ticket}`);
    expect(host.frontOf('Bill').session.room).toBeDefined();
  });

  test('can give their seat to their own player, who is then not asked again', async () => {
    const { host, code, ticket, browser } = await awayGuest();
    await (await browser.named('William')).drop();
    const tab = await browser.open(`/${code}-${ticket}`);
    await tab.sees('Are you Bill?');
    await tab.choose('I am both');
    await expectSeated(host, tab, 'William');
    await tab.drop();
    await expectSeated(host, await browser.open(`/${code}-${ticket}`), 'William');
  });
});

test("a big screen's theme outlasts a reload, in that tab alone", async () => {
  const host = await webHost();
  const { code } = await roomOf(host);
  const screen = await new Browser(host).open(`/${code}/screen`);
  await screen.sees('To join');
  const background = (tab: Tab) => tab.terminal.buffer.active.getLine(5)!.getCell(0)!.getBgColor();
  const dark = background(screen);
  await screen.press('t');
  const light = background(screen);
  expect(light).not.toBe(dark);
  await screen.drop();
  const [again, other] = [await screen.again(), await screen.browser.open(`/${code}/screen`)];
  await Promise.all([again.sees('To join'), other.sees('To join')]);
  expect([background(again), background(other)]).toEqual([light, dark]);
});

test('a seat is taken over by another tab, but not by the big screen or another player', async () => {
  const host = await webHost();
  const { code } = await roomOf(host);
  const first = await new Browser(host).named('Bill', `/${code}`);
  await (await first.browser.open(`/${code}/screen`)).sees('Bill');
  await new Browser(host).named('Alice', `/${code}`);
  await first.settle();
  expect(first.isOpen).toBe(true);
  await first.browser.open(`/${code}`);
  expect(await first.ends()).toEqual(TAKEN_OVER);
  expect(first.address).toBe(`/${code}`);
});

test.each([
  ['', 'y'],
  ['?plain', 'y\n'],
])("a link to today's daily%s spends no attempt without a key press", async (query, yes) => {
  const host = await webHost({ time: Date.parse(`${FIRST_WEEKLY_DAY}T12:00Z`) });
  const { games, calendar } = host.arcade;
  const definition = games.definitionOf({ game: 'gauntlet' });
  const browser = new Browser(host);
  await (await browser.named('Alice')).drop();
  const code = makeDailyCode(definition.daily!.codePrefix!, calendar.today);
  const first = await browser.open(`/play/${code}${query}`);
  await first.sees('Begin the daily');
  await first.drop();
  const second = await first.again();
  await second.sees('Begin the daily');
  const attempts = new Attempts(host.frontOf('Alice').session.store, definition);
  expect((await attempts.read()).begun).toEqual([]);
  await second.press(yes);
  await until(async () => (await attempts.read()).begun.length === 1);
});
