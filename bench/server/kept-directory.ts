// A save directory full of kept rooms, made by repeating one lesson that was really played.
import fs from 'node:fs';
import path from 'node:path';
import { pastPlayer } from '../../__tests__/storage/old-directory';
import { dayAfter } from '../../src/engine/clock';
import { newCode } from '../../src/server/rooms/codes';
import { MOST_PLAYERS } from '../../src/server/rooms/members';
import { newPrivateKey } from '../../src/server/ssh/keys';
import { decode, encode, type Format } from '../../src/storage/formats/format';
import { MEMBERSHIPS_FORMAT } from '../../src/storage/memberships';
import { randomHex } from '../../src/storage/random';
import { RESULTS_FORMAT, ROOM_FORMAT, ROUND_FORMAT } from '../../src/storage/rooms';
import { VISITOR_FORMAT } from '../../src/storage/visitors';
import { scratchFolder } from '../support/measure';
import { hurry } from './plain-games';
import { serve } from './serve';
import { put, startUp } from './used-directory';
import { Visitor } from './visitor';

const TRIES = 3;
const GUARDS = 5;

function read<T>(file: string, format: Format<T>): T {
  const found = decode(format, fs.readFileSync(file, 'utf8'));
  if (found.is !== 'good') throw new Error(`${file} is ${found.is}`);
  return found.value;
}

async function enter(visitor: Visitor, port: number, command: string) {
  await visitor.connect(port, false, command);
  await visitor.type(undefined, /press Enter to keep/);
  return /Room ([A-Z]{4})/.exec((await visitor.type('', /Room [A-Z]{4}[^]*Leave/)).text)![1];
}

/** A class plays a round of Gauntlet in a kept room, in plain mode, and its owner sets homework. */
async function playLesson(saves: string) {
  const members = Array.from(
    { length: MOST_PLAYERS },
    (_, index) => new Visitor(`Pupil ${index}`, newPrivateKey()),
  );
  const folders = members.map((member) => hurry(saves, member));
  const [owner, ...pupils] = members;
  const server = await serve('--saves', saves);
  const code = await enter(owner, server.port, 'room new gauntlet --keep');
  for (const pupil of pupils) await enter(pupil, server.port, `room ${code}`);
  await Promise.all(members.map((member) => member.type(member === owner ? 'start' : undefined, /Try 1 of/)));
  for (const [index, member] of members.entries()) {
    // No plan of one guard is a best plan, so every try is followed by another.
    for (let tried = 1; tried <= TRIES; tried++) {
      const next = new RegExp(`Try ${tried + 1} of`);
      const { text } = await member.type(
        `${1 + ((index + tried) % GUARDS)}`,
        new RegExp(`${next.source}|\\(y.*\\n$`),
      );
      if (!next.test(text)) await member.type('y', next);
    }
    await member.type('stop', /Room [A-Z]{4}/);
  }
  await owner.type('homework', /Set it/);
  await owner.type('set it', /There is homework/);
  await Promise.all(members.map((member) => member.leave()));
  await server.stop();
  for (const folder of folders) fs.rmSync(path.join(folder, 'settings.json'));
  return { code, members };
}

/**
 * Two directories in which the same class has names: `kept` has the rooms, each with open homework, and `none` has no
 * room. The class is the members of room `code`, and every other room has members of its own.
 */
export async function keptDirectories(rooms: number, rounds: number) {
  const [kept, none] = [scratchFolder(), scratchFolder()];
  const { code: first, members } = await playLesson(kept);
  fs.cpSync(kept, none, { recursive: true });
  fs.rmSync(path.join(none, 'rooms'), { recursive: true });

  const at = (...parts: string[]) => path.join(kept, ...parts);
  const room = read(at('rooms', `${first}.json`), ROOM_FORMAT);
  const [result] = read(at('rooms', 'kept', `${first}.json`), RESULTS_FORMAT).results;
  if (result.placings.length !== MOST_PLAYERS || !room.homework)
    throw new Error('The lesson was not played whole');
  const codes = new Set([first]);
  while (codes.size < rooms) codes.add(newCode());
  for (const [number, code] of [...codes].entries()) {
    const results = Array.from({ length: rounds }, (_, index) =>
      index === rounds - 1
        ? result
        : { ...result, id: randomHex(8), day: dayAfter(result.day!, index + 1 - rounds) },
    );
    fs.mkdirSync(at('rooms', 'games', code), { recursive: true });
    for (const { id } of results)
      fs.writeFileSync(
        at('rooms', 'games', code, `${id}.json`),
        encode(ROUND_FORMAT, { ...room.round!, id: id! }),
      );
    const own = room.members.map((member, index) => {
      if (code === first) return member;
      const [player, name] = [pastPlayer(number * MOST_PLAYERS + index), `Member ${number}-${index}`];
      put(at('players', player, 'visitor.json'), encode(VISITOR_FORMAT, { name }));
      put(at('players', player, 'rooms.json'), encode(MEMBERSHIPS_FORMAT, { codes: [code] }));
      return { ...member, player, name };
    });
    put(at('rooms', 'kept', `${code}.json`), encode(RESULTS_FORMAT, { results }));
    put(at('rooms', `${code}.json`), encode(ROOM_FORMAT, { ...room, code, members: own, archived: rounds }));
  }
  // The first start indexes the new names.
  fs.rmSync(at('names'), { recursive: true });
  await startUp(kept);
  return { kept, none, code: first, codes: [...codes], members };
}
