// The tour of a room's screens, which need a server: a lesson, as its owner, a player and the big screen see it.
import { makeCode } from '../../../src/engine/codes';
import { Lesson } from '../../server/rooms/lesson';
import { KEY } from '../../support/emulator';
import { EXHAUSTIVE } from '../../support/exhaustive';
import { expectBordersInLine, expectNoLeftovers } from '../looks';
import { expectWholeAtEverySize } from '../sizes';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo'];
/** Longer than two crowds take to march. */
const MARCH_MS = 12_000;

interface Stop {
  readonly screen: string;
  go(lesson: Lesson): Promise<unknown>;
  /** What the big screen shows. */
  readonly shows: string | RegExp;
}

const nextPage = ({ owner }: Lesson) => owner.press(KEY.right);

async function playQuest(lesson: Lesson) {
  await lesson.owner.choose('Game');
  await lesson.at.begin(lesson.owner);
  for (const [index, name] of NAMES.entries()) await lesson.choose(name, ...Array(6).fill(index % 2));
  await lesson.end();
}

const STOPS: readonly Stop[] = [
  { screen: 'round with no score', go: ({ at, owner }) => at.begin(owner), shows: 'The top 5 will be' },
  {
    screen: 'paused round',
    async go(lesson) {
      const { puzzle } = lesson.at;
      await lesson.choose('Ann', puzzle.bestPlan);
      for (const name of NAMES.slice(1)) await lesson.choose(name, puzzle.bestPlan.slice(1));
      for (const name of NAMES) lesson.at.matchOf(name).playAtOnce();
      await lesson.owner.choose('Pause');
    },
    shows: /is paused[^]*1 more in 2nd place/,
  },
  { screen: 'table by points', go: (lesson) => lesson.end(), shows: /\+6 +6[^]*1 more in 2nd place/ },
  { screen: 'puzzle', go: ({ owner }) => owner.choose('Debrief'), shows: 'The puzzle' },
  { screen: 'scores', go: nextPage, shows: 'Players, by score' },
  { screen: 'plans', go: nextPage, shows: 'The commonest plans' },
  { screen: 'waiting heroes', go: nextPage, shows: 'set out' },
  { screen: 'heroes on their way', go: nextPage, shows: 'set out' },
  { screen: 'heroes', go: ({ at }) => at.host.wait(MARCH_MS), shows: 'Of 100 heroes' },
  { screen: 'why', go: nextPage, shows: 'Comes to the boss with' },
  { screen: 'fights', go: nextPage, shows: 'fights, 1 of 6' },
  {
    screen: 'costly turns',
    async go(lesson) {
      await lesson.owner.press(KEY.escape);
      await playQuest(lesson);
      await lesson.owner.choose('Debrief', 'Round 2');
    },
    shows: 'Where most lost most',
  },
  { screen: 'costly turn', go: nextPage, shows: 'The best choice' },
  {
    screen: 'podium',
    go: ({ owner }) => owner.press(KEY.escape).then(() => owner.choose('Finish')),
    shows: 'The podium',
  },
];

const PUZZLES = [
  ['a study', 'Twin study'],
  ['the most guards', makeCode('G3', '0123456789')],
];

test.each(EXHAUSTIVE ? PUZZLES : PUZZLES.slice(0, 1))(
  'with %s, every screen of a lesson is whole at every size and in ASCII',
  async (_, puzzle) => {
    const lesson = await Lesson.open(NAMES, `--puzzle ${puzzle}`);
    const { at, owner } = lesson;
    const big = await at.bigScreen();
    const ascii = await at.host.call('screen', { command: `standings ${at.code} --ascii` });
    for (const { screen, go, shows } of STOPS) {
      try {
        await go(lesson);
        await Promise.all([big.sees(shows), ascii.sees(shows)]);
        for (const each of [big, ascii, owner, lesson.pupils.Flo]) {
          expectBordersInLine(each, {});
          await expectNoLeftovers(each);
        }
        await expectWholeAtEverySize(big, { compact: screen === 'round with no score' });
      } catch (error) {
        (error as Error).message = `At "${screen}": ${(error as Error).message}\n${big.text}`;
        throw error;
      }
    }
    expect(ascii.raw).toMatch(/^[\0-\x7f]*$/);
  },
  120_000,
);
