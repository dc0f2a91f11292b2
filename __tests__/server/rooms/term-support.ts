import fs from 'node:fs';
import path from 'node:path';
import { guardNumbers, type Plan, type SolvedPuzzle } from '../../../src/games/common/puzzle/rules/puzzle';
import { figuresOf } from '../../../src/games/common/puzzle/solver/figures';
import { REST_MS } from '../../../src/server/rooms/lease';
import { SERVER_LOCK_FILE } from '../../../src/storage/server-lock';
import { KEY } from '../../support/emulator';
import { scratchFolder } from '../../support/scratch';
import { Host, type Caller } from '../support';
import { Classroom } from './support';

export const TITLE = 'Year 9 maths';

/** A kept room whose owner, Teacher, does not play. Everyone is connected. */
export async function keptRoom(pupils: string[], options: Parameters<typeof Host.start>[0] = {}, game = '') {
  const at = await Classroom.start(options);
  const teacher = await at.open('Teacher', `${game} --keep --title ${TITLE}`);
  await teacher.choose('You');
  const callers = [];
  for (const name of pupils) callers.push(await at.join(name));
  return { at, teacher, pupils: callers };
}

/** From the room's menu, and back to it. `later` moves the usual deadline by so many days. */
export async function setHomework(teacher: Caller, later = 0) {
  await teacher.choose('Homework');
  if (later !== 0)
    await teacher.press(KEY.down, ...Array(Math.abs(later)).fill(later > 0 ? KEY.right : KEY.left));
  await teacher.choose('Set it');
  await teacher.sees(/Homework +0 of/);
}

export function homeworkPuzzle(at: Classroom) {
  return at.room.homework.round!.games[0].solution as SolvedPuzzle;
}

/** Plans of two guards that are fought without a question and are not best, each with a lower score than the last. */
export function lesserPlans(puzzle: SolvedPuzzle): { plan: Plan; score: number }[] {
  const guards = guardNumbers(puzzle);
  const plans = guards
    .flatMap((one) => guards.flatMap((other) => (one === other ? [] : [[one, other]])))
    .map((plan) => ({ plan, ...figuresOf(puzzle, plan) }))
    .filter(({ chance, score }) => chance > 0 && score < 100);
  return [...new Map(plans.map(({ plan, score }) => [score, { plan, score }])).values()].sort(
    (a, b) => b.score - a.score,
  );
}

/** Everyone hangs up, and the room leaves the server's memory. */
export async function goHome(at: Classroom, ...callers: Caller[]) {
  for (const caller of callers) await caller.drop();
  await at.host.wait(REST_MS);
  expect(at.host.server.services.rooms.inMemory).toEqual([]);
}

/** Time jumps, and each timer that is due fires once. */
export function skipTo({ host }: Classroom, time: string) {
  host.clock.time = Date.parse(time);
  return host.wait(0);
}

/** Starts another server on the files as they are at this moment, which is all that a kill leaves. */
export async function kill(at: Classroom) {
  const { host } = at;
  const saves = scratchFolder();
  const gone = ['control', SERVER_LOCK_FILE].map((file) => path.join(host.saves, file));
  fs.cpSync(host.saves, saves, { recursive: true, filter: (file) => !gone.includes(file) });
  await host.stop();
  at.host = await Host.start({ saves, time: host.clock.time + 60_000 });
  at.host.keys = host.keys;
}

/** Runs a command over SSH with someone's key. */
export function runAs({ host }: Classroom, name: string, command: string) {
  return host.run(command, { privateKey: host.keyOf(name) });
}

/** Opens the homework, and spends a try on a plan that does not solve it. */
export async function tryHomework(at: Classroom, pupil: Caller) {
  await pupil.choose('Homework');
  const [lesser] = lesserPlans(homeworkPuzzle(at));
  await at.fight(pupil, lesser.plan);
  return lesser;
}
