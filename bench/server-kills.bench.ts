// Kills a server while people play every game on it, and compares what they were shown with what is stored.
import fs from 'node:fs';
import path from 'node:path';
import { pause, survey } from '../__tests__/storage/crashes';
import { problemIn } from '../__tests__/support/games';
import { SeededDice } from '../src/engine/dice';
import { newPrivateKey } from '../src/server/ssh/keys';
import { hurry, playFrom, playThrough } from './server/plain-games';
import { serve } from './server/serve';
import { Visitor } from './server/visitor';
import { check, note, scratchFolder } from './support/measure';

const KILLS = Number(process.env.WONDERLAND_KILLS ?? 200);
// Few enough that no replay is removed for its age, and that names and the top 5 are written often.
const KILLS_A_DIRECTORY = 10;
const GAMES_A_VISIT = 4;
// A kill is timed by what the server has sent, so that it lands in the same places on a slow machine.
const MOST_ANSWERS = 120;
const MOST_PAUSE_MS = 15;
const MENUS = ['Race', 'Battle', 'Battle', 'Quest', 'Gauntlet', 'Gauntlet'];

const BEGUN = /^Type a letter/gm;
const RESULT = /top 5( this time)?[.!]$|^Unranked|^Practice/m;
const CHOICE = / moves \d|^Try \d: /gm;

const dice = new SeededDice('server-kills', 'moments');
const times = (pattern: RegExp, text: string) => text.match(pattern)?.length ?? 0;

/** Comes back after every kill, and keeps count of what the server has shown. */
class Regular extends Visitor {
  private readonly folder: string;
  private named = false;
  private finished = 0;
  /** The games that were stored after the last kill, and the choices in the one that is unfinished. */
  private known = { ids: [] as string[], choices: 0, waiting: false };

  constructor(
    saves: string,
    name: string,
    private readonly menu: string,
  ) {
    super(name, newPrivateKey());
    this.folder = hurry(saves, this);
  }

  async visit(port: number, games: number, answered?: () => void) {
    this.heard = '';
    this.onAnswer = answered;
    await this.arrive(port);
    if (this.known.waiting) await playThrough(this, 'Continue');
    for (let left = games; left > 0; left--) await playFrom(this, this.menu);
    await this.leave();
  }

  /** What is wrong with this player's folder, given what they have been shown. */
  faults(allFinished: boolean) {
    const { heard, known } = this;
    const { replays, waiting, files } = survey(this.folder);
    const ids = [...new Set([...replays, ...waiting].map((game) => game?.id))];
    const open = waiting.find((game) => !replays.some(({ id }) => id === game?.id));
    const games = heard.split(BEGUN).slice(1);
    const fresh = Math.max(0, games.length - Number(known.waiting));
    const last = games.at(-1) ?? '';
    const choices = times(CHOICE, last) + (fresh === 0 ? known.choices : 0);
    const inHistory = files.includes('history/1.json')
      ? JSON.parse(fs.readFileSync(path.join(this.folder, 'history/1.json'), 'utf8')).games.map(
          ({ id }) => id,
        )
      : [];
    const over = ids.filter((id) => !waiting.some((game) => game?.id === id));
    this.finished += games.filter((game) => RESULT.test(game)).length;
    const wrong = {
      'was asked for a name again': this.named && /press Enter to keep/.test(heard),
      'has a game with no progress': waiting.includes(undefined),
      'has lost a game': known.ids.some((id) => !ids.includes(id)) || ids.length < known.ids.length + fresh,
      'was shown a result that has no replay': replays.length < this.finished,
      'was shown a choice that is not stored': open && !RESULT.test(last) && open.choices.length < choices,
      'has a game stored twice': replays.length > ids.length - Number(open !== undefined),
      'has a wrong or unranked replay': replays.some((replay) => problemIn(replay) ?? replay.unranked),
      'lacks a game in Record, or has it twice': over.some(
        (id) => times(RegExp(id, 'g'), `${inHistory}`) !== 1,
      ),
      'could not finish a game': allFinished && waiting.length > 0,
    };
    this.named ||= /q to exit/.test(heard);
    this.known = { ids, choices: open?.choices.length ?? 0, waiting: waiting.length > 0 };
    return Object.entries(wrong).flatMap(([fault, found]) => (found ? `${this.name} ${fault}` : []));
  }
}

function scoreFaults(saves: string) {
  const { replays, lists } = survey(saves);
  const entries = lists.flatMap((list) => list.entries);
  const battlers = new Set(replays.filter(({ game }) => game === 'battle').map(({ owners }) => owners[0]));
  const listed = lists.find(({ game }) => game === 'battle')?.entries.length ?? 0;
  return [
    ...(entries.every((entry) => replays.some(({ id }) => id === entry.id)) ? [] : ['a score has no replay']),
    ...(listed === battlers.size ? [] : ['a battle is missing from the top 5']),
  ];
}

async function killOnce(saves: string, regulars: Regular[]) {
  const before = survey(saves).files;
  const server = await serve('--saves', saves);
  let answers = dice.roll(MOST_ANSWERS);
  let killed: Promise<unknown> | undefined;
  const answered = () => {
    if (--answers !== 0) return;
    pause(dice.roll(MOST_PAUSE_MS * 10) / 10);
    killed = server.stop('SIGKILL');
  };
  const unlessKilled = (error: unknown) => killed ?? Promise.reject(error);
  await Promise.all(
    regulars.map((each) => each.visit(server.port, GAMES_A_VISIT, answered).catch(unlessKilled)),
  );
  const { files, unreadable, replays, waiting } = survey(saves);
  const fresh = files.filter((file) => !before.includes(file));
  return {
    faults: [
      ...unreadable.map((file) => `${file} is unreadable`),
      ...regulars.flatMap((each) => each.faults(false)),
    ],
    inWrite: fresh.some((file) => file.includes('.part-')),
    inLock: fresh.some((file) => file.includes('.lock-')),
    inFinish: waiting.some((game) => replays.some(({ id }) => id === game?.id)),
  };
}

async function run() {
  const rounds = [];
  const faults: string[] = [];
  let games = 0;
  while (rounds.length < KILLS) {
    const saves = scratchFolder();
    const regulars = MENUS.map((menu, number) => new Regular(saves, `${menu} fan ${number}`, menu));
    for (let left = Math.min(KILLS_A_DIRECTORY, KILLS - rounds.length); left > 0; left--)
      rounds.push(await killOnce(saves, regulars));
    const server = await serve('--saves', saves);
    await Promise.all(regulars.map((each) => each.visit(server.port, 0)));
    if ((await server.stop()) !== 0) faults.push('the server did not stop cleanly');
    faults.push(...regulars.flatMap((each) => each.faults(true)), ...scoreFaults(saves));
    games += survey(saves).replays.length;
  }
  faults.push(...rounds.flatMap((round) => round.faults));
  check(
    `${rounds.length} kill -9s of a server`,
    faults.join('; ') || 'no fault',
    'nothing unreadable or lost',
    faults.length === 0,
  );
  note('games played to their end', `${games}`);
  for (const [what, landed] of [
    ['with a file half written', rounds.filter((round) => round.inWrite)],
    ['with a lock held', rounds.filter((round) => round.inLock)],
    ['between storing a replay and removing its save', rounds.filter((round) => round.inFinish)],
  ] as const)
    note(`killed ${what}`, `${landed.length}`);
}

void run();
