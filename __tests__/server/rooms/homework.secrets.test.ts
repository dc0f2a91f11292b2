import fs from 'node:fs';
import path from 'node:path';
import { KEY } from '../../support/emulator';
import { filesIn, scratchFolder } from '../../support/scratch';
import { finish, type Caller } from '../support';
import { Browser, webHost, type Tab } from '../web/support';
import { Classroom } from './support';
import { homeworkPuzzle, keptRoom, lesserPlans, runAs, setHomework } from './term-support';

/** What every command prints, for each of these people and for the host. */
async function everyCommand(at: Classroom, names: string[]) {
  const { code, host } = at;
  const answers: Record<string, string> = {};
  const commands = [
    ...['', '--json'].flatMap((form) => [`standings ${code} ${form}`, `scores ${form}`]),
    ...['', '--json', '--csv'].flatMap((form) => [`results ${code} ${form}`, `history ${form}`]),
  ];
  for (const name of names)
    for (const command of commands) {
      const { stdout, stderr } = await runAs(at, name, command.trim());
      answers[`${name}: ${command}`] = stdout + stderr;
    }
  for (const form of [[], ['--json'], ['--csv']])
    answers[`host ${form}`] = (await host.command('results', '--room', code, ...form)).stdout;
  const folder = scratchFolder();
  await host.command('room', code, '--replays', folder);
  answers.replays = filesIn(folder)
    .map((file) => fs.readFileSync(path.join(folder, file), 'utf8'))
    .join();
  return answers;
}

/** Every stored file but the room's own, which only the server reads. */
function otherFiles({ host: { saves } }: Classroom) {
  const files = filesIn(saves).filter((file) => !/^rooms\/[A-Z]{4}\.json|^control$/.test(file));
  return files.map((file) => fs.readFileSync(path.join(saves, file), 'utf8')).join();
}

/** The room's page, and the pages behind these items. */
async function pages(caller: Caller, ...labels: string[]) {
  const seen = [caller.text];
  for (const label of labels) {
    await caller.choose(label);
    seen.push(caller.text);
    await caller.press(KEY.escape);
  }
  return seen;
}

test('until its end, nothing that anyone can see depends on what the others did in the homework', async () => {
  const {
    at,
    teacher,
    pupils: [ann, bob, cat],
  } = await keptRoom(['Ann', 'Bob', 'Cat']);
  const screen = await at.bigScreen();
  await setHomework(teacher);
  const { seed } = at.room.state.homework!.round;
  await bob.choose('Homework');
  const puzzle = homeworkPuzzle(at);
  const [high, low] = lesserPlans(puzzle);
  await at.fight(bob, low.plan);
  await ann.choose('Homework');
  await at.fight(ann, puzzle.bestPlan);
  await ann.press(KEY.enter);
  await ann.sees(/Homework +done/);

  // Ann has finished, and gets no ending with a code or a replay. A stranger cannot watch Bob.
  expect(ann.raw).not.toMatch(/A best plan|replay|Debrief|All games/);
  const stranger = await at.host.player('Eve');
  await stranger.choose('Lobby', 'Bob');
  expect(stranger.text).toMatch(/Bob +in a room/);
  expect(stranger.text).not.toMatch(/Watching|Replay:/);

  const look = async () => {
    await at.host.wait(15_000);
    return {
      commands: await everyCommand(at, ['Teacher', 'Ann', 'Cat', 'Eve']),
      teacher: (await pages(teacher, 'Homework', 'Results', 'Table')).slice(1),
      cat: (await pages(cat, 'Table')).slice(1),
      screen: screen.text,
    };
  };
  const before = await look();
  await at.fight(bob, high.plan);
  expect(await look()).toEqual(before);

  // Ann's 100 and her plan are not among the things that stayed the same.
  const everything = [
    ...Object.values(before.commands),
    ...before.teacher,
    ...before.cat,
    before.screen,
    otherFiles(at),
  ].join('\n');
  expect(everything).not.toContain(seed);
  expect(everything).not.toMatch(/"plan"|guards \d|"choices"|"score":100/);
  expect(before.teacher.join()).not.toMatch(/\b100\b|Debrief/);
  expect(JSON.parse(before.commands[`Teacher: results ${at.code} --json`])).toMatchObject({
    rounds: [],
    players: [
      { name: 'Ann', points: 0, rounds: [], homework: 'done' },
      { name: 'Bob', points: 0, rounds: [], homework: 'begun' },
      { name: 'Cat', points: 0, rounds: [], homework: 'not done' },
    ],
  });
  expect(before.commands[`Teacher: results ${at.code} --csv`]).toMatch(
    /Ann,0,false,done\n.*Bob,0,false,begun\n.*Cat,0,false,not done\n$/,
  );

  // A live round has another puzzle, and its end reveals that one alone.
  await at.begin(teacher);
  expect(at.puzzle).not.toEqual(puzzle);
  await at.fight(cat, at.puzzle.bestPlan);
  await at.host.wait(300_000);
  const afterLesson = [...Object.values(await everyCommand(at, ['Teacher', 'Ann'])), otherFiles(at)].join(
    '\n',
  );
  expect(afterLesson).toContain(at.room.state.round!.seed);
  expect(afterLesson).not.toContain(seed);
  expect(await at.table()).toEqual([
    ['Cat', 1, 1],
    ['Ann', null, 0],
    ['Bob', null, 0],
  ]);

  // The same ways do tell it all once the owner has ended the homework.
  await teacher.choose('Homework', 'End it now');
  await teacher.press('y');
  const after = await everyCommand(at, ['Teacher']);
  expect(after.replays).toContain(seed);
  expect(otherFiles(at)).toContain(seed);
  expect(after[`Teacher: results ${at.code} --csv`]).toContain(`guards ${high.plan.join(' ')}`);
  expect(await at.table()).toEqual([
    ['Ann', 1, 2],
    ['Bob', 2, 1],
    ['Cat', null, 1],
  ]);
});

test("a finished Quest's cost, review and replay wait for the deadline, in plain mode too", async () => {
  const { at, teacher } = await keptRoom([], {}, 'quest');
  const ann = await at.join('Ann', { pty: false });
  await setHomework(teacher, -6);
  const { seed } = at.room.state.homework!.round;
  await ann.press('homework\n');
  await finish(ann, 'Ann');
  await ann.reads('Homework: done');
  const told = async () =>
    [ann.raw, ...Object.values(await everyCommand(at, ['Teacher', 'Ann'])), otherFiles(at)].join('\n');
  expect(await told()).not.toMatch(new RegExp(`${seed}|cost \\d|"cost":\\d|[Rr]eview`));
  at.host.clock.time = Date.parse('2026-03-01T23:59:59Z');
  at.room.homework.partFor(at.memberCalled('Ann'));
  expect(at.room.state.results).toEqual([]);
  at.host.clock.time += 1000;
  expect(at.room.homework.partFor(at.memberCalled('Ann'))).toBeUndefined();
  await at.host.settle();
  expect(await told()).toMatch(/cost 0\.00/);
  expect(await told()).toContain(seed);
});

test('no address, Record or replay tells a browser the homework early', async () => {
  const at = new Classroom(await webHost());
  const teacher = await at.open('Teacher', '--keep');
  const [ann, bob] = [new Browser(at.host), new Browser(at.host)];
  const annsTab = await ann.named('Ann', `/${at.code}`);
  await (await bob.named('Bob', `/${at.code}`)).drop();
  await setHomework(teacher);
  const { seed } = at.room.state.homework!.round;
  await annsTab.choose('Homework');
  const { bestPlan } = homeworkPuzzle(at);
  await annsTab.press(...bestPlan.map(String), 'f', 's', 's', KEY.enter);
  expect(annsTab.text).toMatch(/Homework +done/);
  await annsTab.drop();

  /** All that the server sends to a browser at each address, and behind the main menu's lists. */
  const browse = async (browser: Browser) => {
    const sent = [(await browser.get(`/${at.code}/results.csv`)).text];
    const visit = async (address: string, first: string, look?: (tab: Tab) => Promise<void>) => {
      const tab = await browser.open(address);
      await tab.reads(first);
      await tab.settle();
      await look?.(tab);
      sent.push(tab.text, tab.raw, JSON.stringify(tab.messages));
      await tab.drop();
    };
    for (const address of ['', '?plain', '/screen']) await visit(`/${at.code}${address}`, at.code);
    await visit('/?plain', 'Lobby', (tab) =>
      tab.press(...['Record', 'Replays', 'Lobby'].flatMap((label) => [`${label}\n`, 'b\n'])),
    );
    return sent.join('\n');
  };
  const early = { ann: await browse(ann), bob: await browse(bob) };

  await teacher.choose('Homework', 'End it now');
  await teacher.press('y');
  const late = { ann: await browse(ann), bob: await browse(bob) };
  // Each sign of the answer is there afterwards, so its absence before means something.
  const signs = [/score 100, tries 1/, /Debrief/, /All games/];
  expect(signs.map((sign) => sign.test(late.bob))).toEqual([true, true, true]);
  expect(signs.map((sign) => sign.test(early.bob))).toEqual([false, false, false]);
  expect(late.ann).toMatch(/Record[^]*Ann scored 100[^]*Replays[^]*Ann scored 100/);
  expect(early.ann).not.toMatch(/scored 100|Debrief|All games|A best plan/);
  expect(early.ann + early.bob).not.toContain(seed);
});
