// Stored rounds, with no server and no terminal.
import fs from 'node:fs';
import path from 'node:path';
import { GameList } from '../../../src/engine/game-list';
import type { RoundRules } from '../../../src/engine/round';
import { termsFor, type RoundGame } from '../../../src/server/rooms/games';
import { gamesOfRound } from '../../../src/server/rooms/past-rounds';
import { Room } from '../../../src/server/rooms/room';
import { decode, encode, type Format } from '../../../src/storage/formats/format';
import { ROOM_FORMAT, ROUND_FORMAT, type RoomState } from '../../../src/storage/rooms';
import { playerWithId } from '../../../src/storage/visitors';
import { FIRST_RULES, newTeacups, SECOND_RULES } from '../../games/new-game/teacups';
import { FakeClock } from '../../support/clock';
import { until } from '../../support/emulator';
import { problemIn } from '../../support/games';
import { testArcade } from '../../support/seat';
import { COUNTDOWN_MS } from './support';

function read<T>(format: Format<T>, text: string) {
  const found = decode(format, text);
  if (found.is !== 'good') throw new Error(found.why);
  return found.value;
}

function fixture(name: string) {
  return fs.readFileSync(path.join(__dirname, '../../fixtures/formats', `${name}.json`), 'utf8');
}

const round: RoundRules<any> = {
  word: 'teacups',
  title: 'Teacups',
  about: '',
  levels: [],
  minutes: 5,
  shared: true,
  newGame: (players) => newTeacups([...players]),
  headings: () => ['Points'],
  result: ({ position: { points }, seat }) => ({ score: points[seat], order: [-points[seat]], cells: [] }),
};
const FIRST = { ...FIRST_RULES, round } as RoundGame;
const SECOND = { ...SECOND_RULES, round, olderRules: [FIRST] } as RoundGame;

/** A room under these rules, with Ann, Bob and Cat connected. */
async function roomUnder(game: RoundGame, state: RoomState) {
  const clock = new FakeClock();
  const arcade = testArcade({ clock, games: new GameList([game]) });
  const fault = (error: unknown) => {
    throw error;
  };
  const room = new Room(read(ROOM_FORMAT, encode(ROOM_FORMAT, state)), {
    arcade,
    fault,
    log() {},
    join: () => '',
  });
  await room.restore();
  for (const name of ['Ann', 'Bob', 'Cat']) room.seating.join(playerWithId(`key-${name}`), name);
  const start = async () => {
    room.start(1);
    await until(() => room.round!.ready);
    const end = clock.time + COUNTDOWN_MS;
    while (clock.fireNext(end));
  };
  /** Only Ann's cups, 3 and 4, can score. */
  const pour = async () => {
    const board = room.round!.board!;
    for (const seat of [0, 1, 2]) board.sit(seat, () => undefined);
    board.bus.emit('command', { type: 'choose', seat: 0, choice: [3, 4] });
    for (const seat of [1, 2]) board.bus.emit('command', { type: 'choose', seat, choice: [1, 2] });
    await until(() => board.step.position.round > 1 || (clock.fireNext(clock.time) && false));
  };
  return { room, arcade, start, pour };
}

test('a round of version 1 goes on under its own rules in a release with version 2', async () => {
  const empty = { code: 'BCDF', openedAt: '2026-03-01T12:00:00.000Z', owner: 0, members: [], results: [] };
  const old = await roomUnder(FIRST, { ...empty, admission: 'listed', terms: termsFor(FIRST) });
  await old.start();
  await old.pour();
  const { score } = old.room.standings().players[0];
  expect([3, 4, 7]).toContain(score);
  old.room.halt();

  const { room, arcade, start, pour } = await roomUnder(SECOND, old.room.state);
  expect(room.standings()).toMatchObject({ phase: 'playing', players: [{ name: 'Ann', score }, {}, {}] });
  room.end();
  const [{ replay }] = await gamesOfRound(arcade, room.state, room.state.round!);
  expect(replay).toMatchObject({ rules: 1, result: { points: [score, 0, 0] } });

  await start();
  await pour();
  expect(room.state.round!.rules).toBe(2);
  expect([30, 40, 70]).toContain(room.standings().players[0].score);
  room.halt();
});

test('a round file of version 1 gives the games of a room of version 2', async () => {
  const [room, stored] = [read(ROOM_FORMAT, fixture('room-2')), read(ROUND_FORMAT, fixture('round-1'))];
  expect(room.results.map(({ id }) => id)).toEqual([undefined, stored.id]);
  const [{ members, replay }] = await gamesOfRound(testArcade(), room, stored);
  expect(members.map(({ name }) => name)).toEqual(['Ann', 'Dodo']);
  expect(replay).toMatchObject({
    cutShort: true,
    setup: { players: [{ name: 'Ann' }, { name: 'Former player' }, { name: 'Dodo' }] },
    result: { runners: [{ cell: 9 }, { cell: 5, sitsOut: true }, { cell: 11 }] },
  });
  expect(problemIn(replay)).toBeUndefined();
  expect(problemIn({ ...replay, cutShort: undefined })).toMatch(/not over/);
});

test('a room of version 1 whose round is over keeps that round as its games', () => {
  const old = JSON.parse(fixture('room-1'));
  old.round.endedAt = '2026-03-01T12:06:00.000Z';
  expect(read(ROOM_FORMAT, JSON.stringify(old)).results[0].id).toBe(old.round.id);
});
