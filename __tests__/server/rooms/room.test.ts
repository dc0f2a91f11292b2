import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync } from 'node:zlib';
import { RETRY_MS } from '../../../src/engine/saving/backlog';
import { CHEER_PAUSE_SECONDS } from '../../../src/server/rooms/cheers';
import { GRACE_SECONDS, RESTART_GRACE_SECONDS } from '../../../src/server/rooms/round';
import { MOST_PLAYERS } from '../../../src/server/rooms/members';
import { WRONG_CODES } from '../../../src/server/rooms/wrong-codes';
import { newGuest } from '../../../src/storage/visitors';
import { Host } from '../support';
import { KEY } from '../../support/emulator';
import { filesIn, scratchFolder } from '../../support/scratch';
import { Classroom, GUEST } from './support';

const PLAIN = { pty: false } as const;

describe('opening and joining', () => {
  test('the lobby opens a room, lists it, and takes the code of an unlisted one', async () => {
    const at = await Classroom.start();
    const [ann, bob, cat] = [
      await at.host.player('Ann'),
      await at.host.guest('Bob'),
      await at.host.player('Cat'),
    ];
    await ann.choose('Lobby', 'Open a room');
    await ann.sees(`To join: ssh -t -p ${at.host.port} 127.0.0.1 room`);
    const code = /Room (\w+)/.exec(ann.text)![1];
    await bob.choose('Lobby', `Room ${code}`);
    await bob.sees('Ann starts the round');
    await cat.choose('Lobby');
    await cat.sees(/Ann +in a room/);
    await ann.choose('Open to');
    expect(cat.text).not.toContain(code);
    await cat.choose('Join a room');
    await cat.press('AAAA', KEY.enter);
    await cat.sees('No room with the code AAAA');
    await cat.press('\x15', code.toLowerCase(), KEY.enter);
    await ann.sees('3 players');
  });

  test.each([
    ['room', 'has four letters'],
    ['room ABCDE', 'has four letters'],
    ['room ../x', 'has four letters'],
    ['room new chess', 'A room plays gauntlet, quest or race, not "chess".'],
    ['room new --fast', '"room" has no option --fast.'],
    ['standings AAAA --csv', '"standings" has no option --csv.'],
    ['play --json', '"play" has no option --json.'],
    ['room AAAA', 'No room with the code AAAA is open.'],
    ['standings AAAA --json', 'No room with the code AAAA is open.'],
  ])('"%s" is refused', async (command, why) => {
    const host = await Host.start();
    expect(await host.run(command)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(why) });
  });

  test('--plain and --ascii hold whatever the terminal is', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann', '--ascii quest');
    await ann.sees('Quest');
    expect(ann.text).toMatch(/^[ -~\n]*$/);
    await (
      await at.host.call('Bob', { command: `room --plain ${at.code}` })
    ).reads('Type a number or a name');
    await (await at.host.call('Cat', { command: '--plain' })).reads('Type a number or a name');
  });

  test('"host who" knows the big screen', async () => {
    const at = await Classroom.start();
    await at.open('Ann');
    await (await at.host.call('screen', { command: `standings ${at.code}` })).sees('Ann');
    expect(JSON.parse((await at.host.command('who', '--json')).stdout).players).toMatchObject([
      { doing: 'in a room' },
      { doing: "showing a room's big screen" },
    ]);
  });

  test('guessing is limited, but not for members', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann', '--unlisted');
    const { rooms } = at.host.server.services;
    const guess = (code: string, address = '127.0.0.1') => rooms.find({ code }, newGuest(), address);
    for (let tries = 0; tries <= WRONG_CODES.atOnce; tries++)
      await expect(guess('AAAA')).rejects.toThrow('No room');
    for (const command of ['room', 'standings'])
      expect(await at.host.run(`${command} ${at.code}`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('in 6 seconds'),
      });
    expect(await guess(at.code, '192.0.2.1')).toBe(at.room);
    await ann.drop();
    await (await at.join('Ann')).sees('Start');
    await at.host.wait(6000);
    expect(await guess(at.code)).toBe(at.room);
  });

  test('a full room lets a computer player go, then someone who is away, and then refuses', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await ann.choose('Computer players', 'You');
    const { room } = at;
    const pupils = Array.from({ length: MOST_PLAYERS }, (_, index) =>
      room.seating.join(newGuest(), `Pupil ${index}`),
    );
    expect(room.roster.computers).toEqual([]);
    await (await at.join('Late')).sees('is full: it takes 40 players');
    room.seating.drop(pupils[3]);
    await (await at.join('Later')).sees('40 players');
    expect(room.roster.withId(pupils[3])!.status).toBe('left');
  });

  test('a crowd that arrives and throws at once is shown in batches', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann', 'race');
    const { room } = at;
    const arrive = (from: number) =>
      Array.from({ length: 15 }, (_, index) => room.seating.join(newGuest(), `Pupil ${from + index}`));
    const pupils = arrive(0);
    await ann.sees('16 players');
    pupils.push(...arrive(15));
    await at.host.wait(249);
    await ann.sees('16 players');
    await at.host.wait(1);
    await ann.sees('31 players');

    await at.begin(ann);
    const board = room.round!.board!;
    for (const pupil of pupils) board.sit(room.partOf(pupil)!.seat, () => undefined);
    await ann.press(' ');
    await at.host.wait(2000);
    await ann.sees('Your throw');
    const changed = jest.fn();
    board.bus.listen('change', changed);
    await ann.press(' ');
    expect(ann.text).not.toContain('Your throw');
    expect(changed).not.toHaveBeenCalled();
    await at.host.wait(250);
    expect(changed).toHaveBeenCalledTimes(1);
  });

  test('the number of rooms is limited, and an empty one closes', async () => {
    const at = await Classroom.start({ maxRooms: 1, roomTimeout: 60 });
    const ann = await at.open('Ann');
    await (await at.call('Bob', 'room new')).sees('The arcade takes 1 room');
    await ann.choose('Computer players');
    await ann.drop();
    await at.host.wait(59_000);
    expect((await at.standings()).players).toHaveLength(2);
    await at.host.wait(1000);
    expect((await at.host.run(`standings ${at.code}`)).status).toBe(2);
    expect(fs.readdirSync(path.join(at.host.saves, 'rooms'))).toEqual([]);
  });
});

describe('the owner', () => {
  test('needs a second player, whom the computer can be, and nobody waits for it', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await ann.choose('Start');
    await ann.sees('A round needs two players');
    await ann.choose('Computer players', 'Level', 'Time limit');
    await at.begin(ann);
    await ann.sees('10:00 left');
    expect(at.puzzle.guards).toHaveLength(7);
    await at.fight(ann, at.puzzle.bestPlan);
    await at.host.wait(5000);
    await ann.sees('Dodo (computer)');
    expect(await at.table()).toEqual([
      ['Ann', 1, 2],
      ['Dodo', 2, 1],
    ]);
  });

  test('starts a round that was dealt while the room waited, but never the same one twice', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await at.join('Bob');
    const solve = jest.spyOn(at.host.arcade.workers, 'solve');
    await at.host.wait(1000);
    await at.host.waitUntil(() => solve.mock.calls.length > 0);
    const dealt = await solve.mock.results[0].value;
    await at.begin(ann);
    expect(at.puzzle.guards).toEqual(dealt.guards);
    at.room.end();
    await at.host.wait(1000);
    await ann.choose('Level');
    await ann.press('n');
    await at.host.waitUntil(() => at.room.phase === 'playing');
    expect(at.puzzle.guards).toHaveLength(7);
    const { seed } = at.room.state.round!;
    at.room.end();
    await ann.press('n');
    expect(at.room.state.round!.seed).not.toBe(seed);
  });

  test('who hands over is not stuck with "do not play"', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    const owner = await at.join('Bob');
    await ann.choose('You');
    await at.handOver(ann, 'Bob');
    const other = await at.join('Ann');
    await other.sees('You chose not to play');
    await other.choose('You');
    expect(other.text).not.toContain('not to play');
    await at.begin(owner);
    await other.sees('try 1 of 5');
  });

  test('changes nothing with digits that were meant for the game', async () => {
    const at = await Classroom.start();
    const [ann, bob] = [await at.open('Ann'), await at.join('Bob')];
    await at.begin(ann);
    await ann.press('x');
    await ann.sees('hidden');
    await ann.press('n');
    await at.host.wait(300_000);
    const before = structuredClone(at.room.state);
    for (const caller of [ann, bob]) await caller.press(...'234567892', KEY.enter);
    expect(at.room.state).toEqual(before);
    await ann.press(KEY.escape, 'n');
    expect(at.room.phase).toBe('countdown');
  });

  test('is asked first in plain mode, if a line for the game would start the next round', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann', '', PLAIN);
    await at.join('Bob');
    await ann.press('start\n');
    await at.host.waitUntil(() => at.room.phase === 'over');
    await ann.press('2\n');
    await ann.reads('Start the next round?');
    await ann.press('\n');
    await at.host.wait(5000);
    expect(at.room.phase).toBe('over');
    await ann.press('2\n');
    expect(at.room.phase).toBe('countdown');
  });

  test('is stood in for while away, and can keep someone out', async () => {
    const at = await Classroom.start();
    let ann = await at.open('Ann');
    const [bob, cat] = [await at.join('Bob'), await at.join('Cat')];
    await ann.drop();
    await bob.sees('Ann is away, so you may start');
    await cat.sees('Bob starts the round');
    ann = await at.join('Ann');
    await bob.sees('Ann starts the round');
    await ann.choose('Remove someone', 'Cat');
    await ann.press('y');
    await cat.sees('You were removed');
    await (await at.join('Cat')).sees('You were removed');
    expect(await at.table()).toEqual([
      ['Ann', null, 0],
      ['Bob', null, 0],
    ]);
    await ann.press(KEY.escape);
    await ann.choose('Open to', 'Open to');
    await (await at.join('Dan')).sees('takes nobody new');
  });
});

describe('coming and going', () => {
  test('someone who has dropped holds the round up only for a moment, and a last try counts', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    const bob = await at.join('Bob');
    await at.begin(ann);
    await bob.press(...at.poorPlan().plan.map(String), 'f');
    await bob.drop();
    await at.fight(ann, at.puzzle.bestPlan);
    await at.host.wait((GRACE_SECONDS - 1) * 1000);
    expect((await at.standings()).over).toBe(false);
    await at.host.wait(2000);
    expect(await at.table()).toEqual([
      ['Ann', 1, 2],
      ['Bob', 2, 1],
    ]);
  });

  test('a round outlasts a class that loses its network, and waits for its players after a restart', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await ann.choose('You');
    const [bob, cat] = [await at.join('Bob'), await at.join('Cat')];
    await at.begin(ann);
    for (const caller of [bob, cat]) await caller.drop();
    await at.host.wait(60_000);
    await at.restart();
    await (await at.join('Ann')).sees('The clock stands still');
    await at.host.wait(60_000);
    expect(await at.standings()).toMatchObject({ over: false, secondsLeft: 240 });
    await at.fight(await at.join('Bob'), at.puzzle.bestPlan);
    await at.host.wait((RESTART_GRACE_SECONDS - 1) * 1000);
    expect((await at.standings()).over).toBe(false);
    await at.host.wait(2000);
    expect((await at.standings()).over).toBe(true);
  });

  test('a second terminal takes the seat, and a guest who disowns theirs is someone else', async () => {
    const at = await Classroom.start();
    const first = await at.open('Ann');
    const gil = await at.join('Gil', GUEST);
    await at.begin(first);
    await (await at.join('Ann')).sees('try 1 of 5');
    await first.sees('at another terminal');
    await gil.press('\x03');
    await gil.reads(`Your seat is kept: ssh -t -p ${at.host.port} 127.0.0.1 room ${at.code}-`);
    await gil.ends();
    const other = await at.join('Gil', GUEST);
    await other.choose('No');
    await other.press('Gil 2', KEY.enter);
    expect((await at.table()).map(([name]) => name)).toEqual(['Ann', 'Gil', 'Gil 2']);
    expect((await at.host.run(`room ${at.code}-AAAA`)).stderr).toContain('has no return code AAAA');
  });

  test('a copy of the directory made in mid-round, as a crash leaves it, has every try', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await at.join('Bob');
    await at.begin(ann);
    await at.fight(ann, at.poorPlan().plan);
    await at.host.wait(250);
    const saves = scratchFolder();
    fs.cpSync(path.join(at.host.saves, 'rooms'), path.join(saves, 'rooms'), { recursive: true });
    at.host = await Host.start({ saves });
    expect(await at.table()).toEqual([
      ['Ann', 1, 0],
      ['Bob', null, 0],
    ]);
  });

  test('a room plays on through a full disk, and is stored when there is room', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await ann.choose('Computer players');
    await at.begin(ann);
    const full = jest
      .spyOn(at.host.arcade.disk, 'write')
      .mockRejectedValue(Object.assign(new Error(), { code: 'ENOSPC' }));
    await at.fight(ann, at.puzzle.bestPlan);
    await at.host.wait(5000);
    await ann.sees('round 1 is over');
    await at.host.logged(/saving fails: the disk is full/);
    full.mockRestore();
    await at.host.wait(2 * RETRY_MS);
    await at.host.logged(/saving works again/);
    await at.restart();
    expect(await at.table()).toEqual([
      ['Ann', 1, 2],
      ['Dodo', 2, 1],
    ]);
    await (await at.join('Ann')).sees("Winner's game");
  });
});

test('cheers reach everyone who has not muted them, at a limited rate', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const [bob, cat, dan] = [await at.join('Bob'), await at.join('Cat'), await at.join('Dan', PLAIN)];
  await cat.press('z');
  await ann.press('g', 'o');
  await bob.sees('Ann: Good luck!');
  await dan.reads('Ann: Good luck!');
  expect(bob.text + dan.raw).not.toContain('Ann: Oh no!');
  expect(cat.text).not.toContain('Ann:');
  await at.host.wait(CHEER_PAUSE_SECONDS * 1000);
  expect(bob.text).not.toContain('Ann:');
  await at.begin(ann);
  await dan.press('y\n');
  await ann.sees('Dan: Well played!');
  expect(cat.text).not.toContain('Dan:');
});

test('a script can run a room in plain mode, and hears no best plan before the end', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', '', PLAIN);
  await ann.reads('For the full screen, connect with ssh -t');
  const bob = await at.join('Bob', PLAIN);
  await ann.reads('Bob has come.');
  await ann.press('start\nnone\nstop\n');
  await at.host.waitUntil(() => at.room.phase === 'playing' && at.matchOf('Ann').ended);
  await ann.reads('You have finished');
  expect(ann.raw).not.toMatch(/A best plan is|hint/);
  await bob.press('i\n');
  await bob.reads('left · no place yet.');
  await bob.press('stop\n');
  await at.host.wait(1000);
  await bob.reads('Round 1 is over: Gauntlet · Beginner.\n1st Ann: score');
  expect((await at.host.run(`standings ${at.code}`)).stdout).toMatch(
    /round 1 is over\.\n.*\n\nPlace +Name +Score +Tries +Points\n1 +Ann +\d+ +1 +1\n- +Bob +- +- +0\n$/,
  );
});

test('the host gets the whole table, also once the room has closed, and can take a name out of it', async () => {
  const at = await Classroom.start({ roomTimeout: 60 });
  const [ann, bob] = [await at.open('Ann'), await at.join('=Bob')];
  await at.begin(ann);
  const { plan, score } = at.poorPlan();
  await at.fight(ann, plan);
  const { bestPlan } = at.puzzle;
  await at.fight(bob, bestPlan);
  expect(JSON.parse((await at.host.command('status', '--json')).stdout)).toMatchObject({ rooms: 1 });
  expect((await at.host.command('forget', 'Ann', '--yes')).stderr).toContain('Try again when it is over');
  await at.host.wait(300_000);
  for (const caller of [ann, bob]) await caller.drop();
  await at.host.command('rename', 'Ann', 'Anna');
  await at.host.wait(60_000);
  await at.host.logged(/closed$/);
  const results = async (...flags: string[]) =>
    (await at.host.command('results', '--room', at.code.toLowerCase(), ...flags)).stdout;
  expect(await results()).toMatch(new RegExp(`1 +=Bob +2 +1 \\(100\\)\n2 +Anna +1 +2 \\(${score}\\)`));
  expect(await results('--csv')).toBe(
    [
      'room,place,name,points,computer,"Round 1, 2026-03-01: Gauntlet - Beginner",round1_place,round1_score,round1_points,round1_tries,round1_plan',
      `${at.code},1,'=Bob,2,false,100,1,100,2,1,guards ${bestPlan.join(' ')}`,
      `${at.code},2,Anna,1,false,${score},2,${score},1,1,guards ${plan.join(' ')}\n`,
    ].join('\n'),
  );
  await at.host.command('forget', 'Anna', '--yes');
  expect(JSON.parse(await results('--json')).players).toEqual([
    {
      name: '=Bob',
      place: 1,
      points: 2,
      computer: false,
      rounds: [{ place: 1, score: 100, points: 2, tries: 1, plan: bestPlan }],
    },
  ]);
  const folder = path.join(at.host.saves, 'rooms');
  for (const file of filesIn(folder))
    expect(fs.readFileSync(path.join(folder, file), 'utf8')).not.toContain('Ann');
  expect(await at.host.command('results', '--room', 'AAAA')).toMatchObject({ status: 2 });
});

test('a ban frees the seat, a backup has the latest move, and a guest who has gone can be forgotten', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const [bob, gil] = [await at.join('Bob'), await at.join('Rude', GUEST)];
  await at.begin(ann);
  await at.fight(bob, at.poorPlan().plan);
  await at.fight(gil, at.puzzle.bestPlan);
  const folder = scratchFolder();
  await at.host.command('backup', path.join(folder, 'backup.tgz'));
  const { state } = at.room;
  const stored = gunzipSync(fs.readFileSync(path.join(folder, 'backup.tgz'))).toString();
  expect(state.round!.games.map(({ choices }) => choices.length)).toEqual([0, 1, 1]);
  expect(stored.replace(/\s/g, '')).toContain(JSON.stringify(state.round!.games));

  await at.host.command('ban', 'Ann');
  expect(at.room.roster.owner?.name).toBe('Bob');
  await gil.drop();
  expect((await at.host.command('forget', 'Rude', '--yes')).stderr).toContain('Try again when it is over');
  await at.host.wait(300_000);
  expect(await at.host.command('forget', 'Rude', '--yes')).toMatchObject({ status: 0 });
  expect(await at.table()).toEqual([['Bob', 2, 1]]);
  await at.host.stop();
  for (const file of filesIn(at.host.saves).filter((name) => name.includes('.json')))
    expect([file, fs.readFileSync(path.join(at.host.saves, file), 'utf8').includes('Rude')]).toEqual([
      file,
      false,
    ]);
});

test('in the lobby a watcher is not free to race', async () => {
  const host = await Host.start();
  const [ann, bob, cat] = [await host.player('Ann'), await host.player('Bob'), await host.player('Cat')];
  await ann.choose('Lobby', 'Race the computer');
  await cat.choose('Lobby', 'Bob');
  await bob.choose('Lobby', 'Ann');
  await cat.choose('Send the challenge');
  await cat.sees('Bob is watching a game.');
  await cat.sees(/Bob +watching a game/);
  await bob.press(KEY.escape);
  await cat.sees(/Bob +free to race/);
});
