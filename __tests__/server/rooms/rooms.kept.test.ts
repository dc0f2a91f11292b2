import fs from 'node:fs';
import path from 'node:path';
import { RETRY_MS } from '../../../src/engine/saving/backlog';
import { linkKey } from '../../../src/server/key-changes';
import { REST_MS } from '../../../src/server/rooms/lease';
import { WRONG_CODES } from '../../../src/server/rooms/wrong-codes';
import { newGuest } from '../../../src/storage/visitors';
import { unpack } from '../../storage/archive';
import { KEY } from '../../support/emulator';
import { filesIn, scratchFolder } from '../../support/scratch';
import { Host } from '../support';
import { Browser, webHost } from '../web/support';
import { Classroom, COUNTDOWN_MS, GUEST } from './support';
import { goHome, keptRoom, kill, runAs, setHomework, skipTo, TITLE } from './term-support';

async function listed(at: Classroom) {
  return JSON.parse((await at.host.command('rooms', '--json')).stdout).rooms;
}

describe('keeping a room', () => {
  test('works from the lobby and from inside, up to the limit, apart from the limit on other rooms', async () => {
    const at = await Classroom.start({ maxKeptRooms: 2, maxRooms: 1 });
    const ann = await at.open('Ann');
    const bob = await at.host.player('Bob');
    await bob.choose('Lobby', 'Open a kept room');
    await bob.press('Chess club', KEY.enter);
    await bob.sees(/Room [A-Z]{4} · Chess club/);
    await ann.choose('Keep the room');
    await ann.press('=League', KEY.enter);
    expect(await runAs(at, 'Cat', 'room new --keep')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('takes 2 kept rooms'),
    });
    await at.open('Cat');
    expect((await listed(at)).map(({ title, kept }: any) => `${title} ${kept}`).sort()).toEqual([
      '=League true',
      'Chess club true',
      'null false',
    ]);
    expect((await at.host.command('rooms')).stdout).toMatch(/[A-Z]{4} +kept +Bob .* Chess club/);
  });

  test("stops at the owner's share, which counts empty rooms and not those where they are a member", async () => {
    const options = { maxKeptPerOwner: 2 };
    const at = await Classroom.start(options);
    const bob = await at.open('Bob', '--keep');
    await (await at.join('Ann')).drop();
    const bobs = at.code;
    await goHome(at, bob, await at.open('Ann', '--keep'), await at.open('Ann', '--keep'));
    const second = at.code;
    const { saves, keys, clock } = at.host;
    await at.host.stop();
    at.host = Object.assign(await Host.start({ saves, time: clock.time, ...options }), { keys });

    expect(await runAs(at, 'Ann', 'room new --keep')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('One player may own 2 kept rooms'),
    });
    const ann = await at.open('Ann');
    await ann.choose('Keep the room');
    await ann.press('Third', KEY.enter);
    expect([ann.shows('One player may own 2'), at.room.state.kept]).toEqual([true, undefined]);
    await ann.drop();

    at.code = bobs;
    const [owner] = [await at.join('Bob'), await at.join('Ann')];
    await at.handOver(owner, 'Ann');
    expect([owner.shows('One player may own 2'), at.room.roster.owner!.name]).toEqual([true, 'Bob']);
    await at.host.command('room', second, '--close');
    await at.open('Ann', '--keep');
    expect(at.room.state.kept).toBeDefined();
  });

  test('is refused to a guest, and bad words are refused before any room opens', async () => {
    const at = await Classroom.start();
    expect((await at.host.run('room new --keep')).stderr).toContain('an owner who is not a guest');
    for (const [words, cause] of [
      ['--title Maths', 'Add --keep'],
      ['--keep --title', 'A title has 1 to 50'],
      [`--keep --title ${'x'.repeat(51)}`, 'A title has 1 to 50'],
      ['--puzzle', 'needs a challenge code'],
      ['quest --puzzle G1T6ZZVRDA99', 'is a gauntlet, not a quest'],
    ])
      expect(await runAs(at, 'Ann', `room new ${words}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(cause),
      });
    expect(await listed(at)).toEqual([]);
    const gil = await at.open('Gil', '', GUEST);
    await gil.choose('Keep the room');
    expect(at.room.state.kept).toBeUndefined();
  });
});

describe('an empty kept room', () => {
  test('is not read at start-up, outlasts the time limit, and is in the main menu of a member who left it for now', async () => {
    const {
      at,
      teacher,
      pupils: [ann, bob],
    } = await keptRoom(['Ann', 'Bob']);
    await ann.choose('Leave', 'Come back later');
    await bob.choose('Leave', 'Give up your seat');
    await bob.press('y');
    expect([ann.shows(TITLE), bob.shows(TITLE)]).toEqual([true, false]);
    await goHome(at, teacher);
    await skipTo(at, '2026-03-01T12:20:00Z');
    const reads = jest.spyOn(fs.promises, 'readFile');
    const opens = jest.spyOn(fs.promises, 'open');
    await at.restart();
    const touched = () =>
      [...reads.mock.calls, ...opens.mock.calls]
        .map(([file]) => String(file))
        .filter((file) => file.includes(at.code));
    expect(touched()).toEqual([]);
    await skipTo(at, '2026-06-01T12:00:00Z');
    const again = await at.host.player('Ann');
    expect(at.host.server.services.rooms.inMemory).toEqual([]);
    await again.choose(TITLE);
    await again.sees(`Room ${at.code} · ${TITLE}`);
    expect(touched()).not.toEqual([]);
  });

  test('stays loaded for a big screen, and comes back for someone who lingered at the welcome', async () => {
    const { at, teacher } = await keptRoom([]);
    const screen = await at.bigScreen();
    await teacher.drop();
    await at.host.wait(3 * REST_MS);
    const ann = await at.host.call('Ann', { key: at.host.keyOf('Ann'), command: `room ${at.code}` });
    await ann.sees('Your name');
    expect(at.host.server.services.rooms.inMemory).toHaveLength(1);
    await goHome(at, screen);
    await ann.press(KEY.enter);
    await ann.sees(TITLE);
    expect(at.room.roster.people).toMatchObject([{ name: 'Ann' }]);
  });
});

test('moves do not write the results again, and a kill between the two files loses no round', async () => {
  const {
    at,
    teacher,
    pupils: [ann],
  } = await keptRoom(['Ann', 'Bob']);
  const [own, results] = [`${at.code}.json`, `kept/${at.code}.json`].map((file) =>
    path.join(at.host.saves, 'rooms', file),
  );
  const before = fs.statSync(results).ino;
  const renames = jest.spyOn(fs.promises, 'rename');
  await at.begin(teacher);
  await at.fight(ann, at.poorPlan().plan);
  await at.host.wait(1000);
  const written = renames.mock.calls.map(([, to]) => to);
  expect([written.includes(own), written.includes(results), fs.statSync(results).ino]).toEqual([
    true,
    false,
    before,
  ]);
  const running = fs.readFileSync(own);
  await teacher.choose('End the round');
  await teacher.press('y');
  expect(JSON.parse(fs.readFileSync(own, 'utf8'))).toMatchObject({ results: [], archived: 1 });

  fs.writeFileSync(own, running);
  await kill(at);
  expect(await at.standings()).toMatchObject({ round: 1, over: false });
  await at.join('Ann');
  await at.host.wait(300_000);
  expect((await at.results()).players[0]).toMatchObject({ name: 'Ann', points: 1, rounds: [{ place: 1 }] });
});

test('100 members keep their seats, of whom the first 40 present play, for up to 1,000 rounds', async () => {
  const { at } = await keptRoom([]);
  const { room } = at;
  const ids = Array.from({ length: 100 }, (_, index) => room.seating.join(newGuest(), `Pupil ${index}`));
  for (const id of ids.slice(0, 10)) room.seating.drop(id);
  expect(() => room.seating.join(newGuest(), 'One more')).toThrow('it takes 100 members');
  room.start(room.state.owner);
  await at.host.wait(COUNTDOWN_MS);
  room.seating.join(newGuest(), 'Pupil 0', room.roster.withId(ids[0])!.ticket);
  expect(ids.filter((id) => room.partOf(id))).toEqual(ids.slice(10, 50));
  expect(room.standings().players).toHaveLength(40);
  room.end();
  room.amend((state) => ({ ...state, results: Array(999).fill(state.results[0]) }));
  room.start(room.state.owner);
  await at.host.wait(COUNTDOWN_MS);
  room.end();
  expect(() => room.start(room.state.owner)).toThrow('1,000 rounds at most');
});

describe('a guest', () => {
  test('is told how to keep their place, and keeps it for good with a key', async () => {
    const { at, teacher } = await keptRoom([]);
    const gil = await at.join('Gil', GUEST);
    const { id, ticket } = at.memberCalled('Gil');
    await gil.choose('Keep your place');
    expect(gil.text).toMatch(new RegExp(`${at.code}-${ticket}[^]*ssh-keygen`));
    expect((await at.host.command('room', at.code, '--owner', 'Gil')).stderr).toContain(
      'an owner who is not',
    );
    await goHome(at, teacher, gil);
    await at.restart();
    const keyed = await at.call('Gil', `room ${at.code}-${ticket}`);
    await keyed.sees(TITLE);
    expect(at.memberCalled('Gil')).toMatchObject({
      id,
      player: expect.stringMatching(/^key-/),
      ticket: undefined,
    });
    await keyed.drop();
    expect((await at.host.player('Gil')).shows(TITLE)).toBe(true);
  });

  test('keeps seat and name when someone takes that name while the room is empty', async () => {
    const { at, teacher } = await keptRoom([]);
    await goHome(at, teacher, await at.join('Gil', GUEST));
    await (await at.host.player('Gil')).drop();
    const other = await at.join('Gil');
    await other.sees('Is this you?');
    await other.choose('No, I am someone else');
    await other.sees(TITLE);
    expect((await at.results()).players.map(({ name }: any) => name)).toEqual(['Gil', 'Gil 2']);
    expect(at.memberCalled('Gil').ticket).toBeDefined();
  });
});

describe('the owner', () => {
  test('alone gets the results, and alone starts a round', async () => {
    const at = await Classroom.start();
    const teacher = await at.open('Teacher', '--keep');
    const [ann] = [await at.join('Ann'), await at.join('Bob')];
    await teacher.drop();
    expect(at.room.roster.starter).toBeUndefined();
    expect(ann.shows('Results')).toBe(false);
    const refusals = [
      await runAs(at, 'Ann', `results ${at.code}`),
      await at.host.run(`results ${at.code} --csv`),
    ];
    const unknown = await runAs(at, 'Teacher', 'results AAAA');
    for (const refusal of refusals)
      expect(refusal).toEqual({ ...unknown, stderr: unknown.stderr.replace('AAAA', at.code) });
    expect(unknown).toMatchObject({ status: 2, stdout: '' });
    expect((await runAs(at, 'Teacher', `results ${at.code.toLowerCase()}`)).stdout).toMatch(
      /Name +Points\n- +Teacher/,
    );
  });

  test('who is a guest gets the results of an ordinary room by their return code', async () => {
    const at = await Classroom.start();
    await at.open('Gil', '', GUEST);
    await at.join('Hal', GUEST);
    const statusOf = async (name: string) =>
      (await at.host.run(`results ${at.code}-${at.memberCalled(name).ticket}`)).status;
    expect([await statusOf('Gil'), await statusOf('Hal')]).toEqual([0, 2]);
  });

  const takenOut = ['ban', 'forget'].flatMap((verb) =>
    ['in use', 'empty', 'with no server'].map((when) => [verb, when]),
  );
  test.each(takenOut)('leaves the room to no pupil on a %s, %s', async (verb, when) => {
    const {
      at,
      teacher,
      pupils: [ann],
    } = await keptRoom(['Ann']);
    await setHomework(teacher);
    if (when !== 'in use') await goHome(at, teacher, ann);
    if (when === 'with no server') await at.host.stop();
    expect(await at.host.command(verb, 'Teacher', ...(verb === 'forget' ? ['--yes'] : []))).toMatchObject({
      status: 0,
    });
    if (when === 'with no server') await at.restart();
    if (verb === 'forget') {
      const files = filesIn(at.host.saves).filter((file) => /\.json/.test(file));
      expect(
        files.filter((file) => fs.readFileSync(path.join(at.host.saves, file), 'utf8').includes('Teacher')),
      ).toEqual([]);
    }
    const back = await at.join('Ann');
    expect([back.shows('Start'), back.shows('has no owner'), back.shows(/Homework +6 days/)]).toEqual([
      false,
      true,
      true,
    ]);
    expect((await runAs(at, 'Ann', `results ${at.code}`)).status).toBe(2);
    expect(await listed(at)).toMatchObject([{ owner: null, kept: true }]);

    await (await at.host.player('Head')).drop();
    await at.host.command('room', at.code, '--owner', 'Head');
    expect((await runAs(at, 'Head', `results ${at.code}`)).status).toBe(0);
    expect((await at.host.player('Head')).shows('Year 9')).toBe(true);
  });
});

describe('an empty kept room is reached by', () => {
  async function withGuest() {
    const { at, teacher, pupils } = await keptRoom(['Ann']);
    const gil = await at.join('Gil', GUEST);
    await goHome(at, teacher, gil, ...pupils);
    return at;
  }

  async function names(at: Classroom) {
    return (await at.results()).players.map(({ name }: any) => name);
  }

  test.each([
    ['rename', ['Zoe'], ['Zoe', 'Gil'], ['Zoe', 'Zoe 2']],
    ['ban', ['--yes'], ['Gil'], []],
    ['forget', ['--yes'], ['Gil'], []],
  ])('%s, of a player and of a guest', async (verb, [more], withoutAnn, withoutBoth) => {
    const at = await withGuest();
    expect(await at.host.command(verb, 'Ann', more)).toMatchObject({ status: 0 });
    await goHome(at);
    expect(await names(at)).toEqual(withoutAnn);
    expect(await at.host.command(verb, 'Gil', more.replace('Zoe', 'Zoe 2'))).toMatchObject({ status: 0 });
    await goHome(at);
    await at.restart();
    expect(await names(at)).toEqual(withoutBoth);
    expect((await at.standings()).players.map(({ name }) => name)).toEqual(withoutBoth);
  });

  test("no command that is meant for a guest's namesake", async () => {
    const at = await withGuest();
    await at.host.guest('Gil');
    expect(await at.host.command('forget', 'Gil', '--yes')).toMatchObject({ status: 0 });
    await (await at.host.player('Gil')).drop();
    await at.standings();
    expect(await at.host.command('forget', 'Gil', '--yes')).toMatchObject({ status: 0 });
    expect(await names(at)).toEqual(['Ann', 'Gil']);

    await goHome(at);
    const first = at.code;
    const head = await at.open('Head', '--keep');
    await goHome(at, head, await at.join('Gil', GUEST));
    expect(await at.host.command('forget', 'Gil', '--yes')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`in rooms ${[first, at.code].sort().join(' and ')}`),
    });
  });

  test('a backup, from which its results, homework and way back are restored', async () => {
    const {
      at,
      teacher,
      pupils: [ann, bob],
    } = await keptRoom(['Ann', 'Bob']);
    await at.begin(teacher);
    await at.fight(ann, at.puzzle.bestPlan);
    await at.host.wait(300_000);
    await setHomework(teacher);
    await goHome(at, teacher, ann, bob);
    const [before, file] = [await at.results(), path.join(scratchFolder(), 'arcade.tar.gz')];
    await at.host.command('backup', file);
    const { keys, clock } = at.host;
    at.host = Object.assign(await Host.start({ saves: unpack(file), time: clock.time }), { keys });
    expect(await at.results()).toEqual(before);
    expect(before.players[0]).toMatchObject({ name: 'Ann', points: 1, homework: 'not done' });
    expect(await at.replays()).toHaveLength(1);
    expect((await at.host.player('Bob')).text).toMatch(/Homework +6 days left/);
  });
});

test('the lobby lists a kept room to strangers only while its owner is in it', async () => {
  const { at, teacher } = await keptRoom(['Ann']);
  const eve = await at.host.player('Eve');
  await eve.choose('Lobby');
  expect(eve.shows(`Room ${at.code}`)).toBe(true);
  await teacher.drop();
  await at.host.wait(1000);
  expect(eve.shows(`Room ${at.code}`)).toBe(false);
});

test('too many wrong codes keep a stranger from a kept room that the lobby does not list', async () => {
  const { at, teacher, pupils } = await keptRoom(['Ann']);
  const { rooms } = at.host.server.services;
  const [stranger, address] = [newGuest(), '192.0.2.1'];
  const guess = () => {
    for (let wrong = 0; wrong <= WRONG_CODES.atOnce; wrong++) rooms.wrongCodes.add(address);
    return rooms.find({ code: at.code }, stranger, address);
  };
  await expect(guess()).resolves.toBe(at.room);
  await teacher.drop();
  await expect(guess()).rejects.toThrow('Too many wrong codes');
  await goHome(at, ...pupils);
  await expect(guess()).rejects.toThrow('Too many wrong codes');
});

test('a room whose write is still being retried stays in memory, so that no retry can undo later changes', async () => {
  const { at, teacher } = await keptRoom([]);
  const { rooms } = at.host.server.services;
  await teacher.drop();
  const full = jest
    .spyOn(at.host.arcade.disk, 'write')
    .mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
  await rooms.flush();
  await at.host.wait(REST_MS);
  full.mockRestore();
  const ann = await at.join('Ann');
  await at.host.wait(RETRY_MS);
  await goHome(at, ann);
  expect((await at.results()).players).toMatchObject([{ name: 'Ann' }]);
});

test('a name that the owner gave lapses when its bearer gives up the seat', async () => {
  const {
    at,
    teacher,
    pupils: [ann],
  } = await keptRoom(['Ann']);
  await teacher.choose('Rename someone', 'Ann');
  await teacher.press('Dunce', KEY.enter);
  const { hosting } = at.host.frontOf('Dunce').session;
  expect(await hosting!.rename('Ann')).toMatch(/given by a room's owner/);
  await ann.choose('Leave', 'Give up your seat');
  await ann.press('y');
  await goHome(at, teacher);
  expect(await hosting!.rename('Ann')).toBeUndefined();
});

test('an owner cannot lose a kept room by linking their only key to another player', async () => {
  const { at, teacher } = await keptRoom([]);
  await goHome(at, teacher);
  await at.host.player('Laptop');
  const { services } = at.host.server;
  const code = services.linkCodes.issue(at.host.frontOf('Laptop').session.player);
  await at.host.player('Teacher');
  const { identity } = [...services.connections].at(-1)!;
  await expect(linkKey(services, identity!, code)).rejects.toThrow(`your room ${at.code} without an owner`);
});

test('a kept room that has lost its results file still keeps its later rounds', async () => {
  const { at, teacher, pupils } = await keptRoom(['Ann', 'Bob']);
  await at.begin(teacher);
  await at.host.wait(300_000);
  await goHome(at, teacher, ...pupils);
  fs.rmSync(path.join(at.host.saves, 'rooms', 'kept'), { recursive: true });
  await at.restart();
  const [owner, ann, bob] = [await at.join('Teacher'), await at.join('Ann'), await at.join('Bob')];
  await at.begin(owner);
  await at.fight(ann, at.puzzle.bestPlan);
  await at.host.wait(300_000);
  await bob.choose('Your results');
  expect(bob.text).toMatch(/Round 1.* not done/);
  await goHome(at, owner, ann, bob);
  expect((await at.results()).players[0]).toMatchObject({ name: 'Ann', points: 1 });
});

test('an owner with only a browser keeps a room, sets homework and is shown the link to its table', async () => {
  const owner = new Browser(await webHost());
  const tab = await owner.named('Teacher');
  await tab.choose('Lobby', 'Open a kept room');
  await tab.press(TITLE, KEY.enter);
  await tab.sees(`· ${TITLE}`);
  await tab.choose('Homework', 'Set it');
  await tab.sees('0 of 1 done');
  await tab.choose('Results');
  const [link] = /\/[A-Z]{4}\/results\.csv/.exec(tab.text)!;
  await tab.drop();
  await owner.host.wait(REST_MS);
  expect((await owner.get(link)).text).toMatch(
    /"Open homework, due 2026-03-07: .*\n.*Teacher,0,false,not done\n$/,
  );
  await (await owner.open()).sees('0 of 1 done');
});
