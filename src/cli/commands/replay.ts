import { promises as fs } from 'node:fs';
import { refuseSpoiler } from '../../engine/daily/attempts';
import { dayOf } from '../../engine/definition';
import type { GameList } from '../../engine/game-list';
import { watchReplay } from '../../engine/watch';
import { replayProblem } from '../../engine/match/verify';
import { decode } from '../../storage/formats/format';
import type { Replay } from '../../storage/formats/games';
import { causeOf, InputError, UserError } from '../../text/errors';
import type { Context } from '../context';
import { printEvents } from '../events';
import { gameListOf, withSession } from '../local';
import { runInTerminal } from '../terminal';

// Room for the largest enemies file, written out as JSON.
const MOST_MIB = 256;

async function readLimited(file: string): Promise<string> {
  const handle = await fs.open(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of handle.createReadStream({ highWaterMark: 1 << 20 }) as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if (chunk.includes(0)) throw new Error('it is a binary file');
    if ((size += chunk.length) > MOST_MIB << 20) throw new Error(`it is over ${MOST_MIB} MiB`);
  }
  return Buffer.concat(chunks).toString('utf8');
}

async function readReplay(file: string, { formats }: GameList): Promise<Replay> {
  const text = await readLimited(file).catch((error: unknown) => {
    throw new InputError(`${file}: cannot open the replay: ${causeOf(error)}`);
  });
  const found = decode(formats.replay, text);
  if (found.is === 'unsupported') throw new InputError(`${file}: this replay is ${found.why}`);
  if (found.is === 'damaged') throw new InputError(`${file}: not a usable replay: ${found.why}`);
  return found.value;
}

export async function replay(file: string, context: Context): Promise<number | void> {
  const { verify, json } = context.options;
  const games = await gameListOf(context);
  const recorded = await readReplay(file, games);
  const definition = games.definitionOf(recorded);
  if (!verify && !json) return runInTerminal(context, (front) => watchReplay(front, recorded));

  const problem = replayProblem(definition, recorded);
  if (verify && json) context.printJson({ verified: problem === undefined, problem });
  if (problem) throw new UserError(`${file}: the recorded result does not follow from the rules: ${problem}`);
  if (!verify) {
    if (dayOf(definition, recorded))
      await withSession(context, (session) => refuseSpoiler(session, definition, recorded));
    return printEvents(context, recorded, recorded);
  }
  if (!json) context.print(`${file}: verified. ${definition.standing(recorded.setup, recorded.result)}.`);
}
