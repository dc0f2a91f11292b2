// A later release keeps the worker and the screens of the rules that it has replaced.
import { GAMES } from '../../src/games';
import { solutionOf } from '../../src/engine/definition';
import { GameList } from '../../src/engine/game-list';
import { OddsTracker } from '../../src/engine/odds/tracker';
import { JobRunner } from '../../src/engine/workers/job-runner';
import { Terminal } from '../screen/screens/terminal';
import { wonderland } from '../support/command';
import { scratchFolder } from '../support/scratch';
import { FIRST_RULES, SECOND_RULES, newTeacups, teacups } from './new-game/teacups';

test.each([
  [1, 'old'],
  [2, 'new'],
])('dealing, solving and odds under rules %i go to the %s worker', async (rules, worker) => {
  const answering = (name: string) => async () => ({ answer: (input) => `${name} ${input}` });
  const runner = new JobRunner([
    { name: 'teacups', worker: answering('new'), olderWorkers: { 1: answering('old') } },
  ]);
  const workers: any = { solve: (job) => runner.solve(job), estimate: (job) => runner.solve(job) };
  const slow: any = { solver: { job: () => 'solution' }, odds: { job: () => 'odds' } };
  const games = new GameList([{ ...SECOND_RULES, ...slow, olderRules: [{ ...FIRST_RULES, ...slow }] }]);
  const newGame = { ...newTeacups([]), rules, job: () => 'deal', setup: (_seed, dealt) => dealt };
  const record = await games.deal(workers, newGame, ['user-alice']);
  const definition = games.definitionOf(record);
  const odds = new OddsTracker(definition, record, workers, jest.fn()).ask(undefined, true, () => true);
  expect([record.setup, await solutionOf(workers, definition, record), await odds]).toEqual(
    ['deal', 'solution', 'odds'].map((work) => `${worker} ${work}`),
  );
});

test('a saved game is shown by the screens and the help of its own rules', async () => {
  const saves = scratchFolder();
  await wonderland(['--plain'], { games: [...GAMES, teacups()], saves, input: 'teacups\npour\n1 2\n' });
  const latest = teacups({ ...SECOND_RULES, help: { about: '', rules: ['Cups score tenfold.'] } });
  const screens = await latest.screens();
  const old = { ...screens, keys: [{ ...screens.keys[0], label: 'the old way' }] };
  const games = [...GAMES, { ...latest, screens: async () => ({ ...screens, olderRules: { 1: old } }) }];
  const terminal = await Terminal.run([], { games, saves });
  await terminal.choose('Continue');
  await terminal.press('?');
  expect(terminal.text).toMatch(/A cup that only you take scores[^]*the old way/);
  await terminal.press('\x1b', '\x1b');
  await terminal.choose('Teacups');
  await terminal.choose('Pour');
  await terminal.press('?');
  expect(terminal.text).toMatch(/Cups score tenfold[^]*take a cup/);
  await terminal.interrupt();
});
