import * as v from 'valibot';
import { mainMenu } from '../../src/app/main-menu';
import { startDaily } from '../../src/engine/daily/start';
import { PLAIN_ODDS_WAIT_MS } from '../../src/engine/front';
import { GAMES } from '../../src/games';
import { battleMenu } from '../../src/games/battle/menu';
import { PlainFront } from '../../src/plain/front';
import { FakeClock } from '../support/clock';
import { until } from '../support/emulator';
import { FORMATS } from '../support/games';
import { battleOf, raceOn, starting } from '../support/plans';
import { testSession, type SeatOptions } from '../support/seat';

/** Plain mode with someone typing as it runs. */
async function reader(options: SeatOptions) {
  const session = await testSession(options, (error) => {
    throw error;
  });
  let heard = '';
  const front = new PlainFront(session, {
    mainMenu: (front) => mainMenu(front, GAMES),
    write: (text) => Boolean((heard += text)),
    ascii: false,
    pauseInput: () => undefined,
  });
  front.start(() => options.first!(front));
  const hears = (text: string) =>
    until(
      () => heard.includes(text),
      () => heard,
    );
  return { front, session, hears, heard: () => heard };
}

test('a stray line during a Battle does not block an order behind it', async () => {
  const cast = {
    hero: { name: 'Arlen', hp: 9, atk: 9, def: 0, med: 0 },
    enemies: [{ name: 'Gnat', hp: 1, atk: 0, def: 0 }],
  };
  const { front, hears } = await reader({ first: starting(battleOf(cast)) });
  await hears('Welcome!');
  front.input('\noops\nq\n');
  expect(await front.done).toBe('finished');
});

test('the chance to win follows the question', async () => {
  const { front, hears } = await reader({ first: starting(raceOn('beginner')) });
  await hears("Alice, press Enter to throw.\nAlice's chance to win is 5");
  front.stop();
  await front.done;
});

test('odds that are slow to come hold up a menu only for a moment', async () => {
  const clock = new FakeClock();
  const { front, hears, heard } = await reader({
    clock,
    first(each) {
      jest.spyOn(each.session.arcade.workers, 'estimate').mockReturnValue(new Promise(() => undefined));
      return each.open(battleMenu(each));
    },
  });
  await until(() => clock.timersRunning > 0);
  expect(heard()).toBe('');
  clock.advance(PLAIN_ODDS_WAIT_MS - 1);
  await new Promise(setImmediate);
  expect(heard()).toBe('');
  clock.advance(1);
  await hears("3. The Queen's Guard. Five guards");
  front.stop();
  await front.done;
});

test('no hint is given for a ranked quest that another terminal has taken', async () => {
  const one = await reader({ first: (front) => startDaily(front, 'quest'), delay: 0 });
  await one.hears('a. Move');
  one.front.input('h\n');
  await one.hears('Take a hint?');
  // Otherwise a checkpoint could find the game taken, and the hint would never be asked for.
  await one.session.arcade.disk.idle();
  const other = await reader({
    first: (front) => startDaily(front, 'quest'),
    delay: 0,
    saves: one.session.arcade.disk.root,
  });
  await other.hears('a. Move');
  one.front.input('yes\n');
  await one.front.done;
  expect(one.heard()).toContain('This game went on in another terminal.');
  expect(one.heard()).not.toContain('Hint:');
  other.front.stop();
  await other.front.done;
});

test('a run of changes to the settings is stored in one write, the last one winning', async () => {
  const { front, session } = await reader({ first: (each) => each.home() });
  const writes = jest.spyOn(session.store.settings, 'change');
  for (let number = 0; number < 100; number++) session.change({ name: `Name ${number}` });
  await session.arcade.disk.idle();
  expect(writes).toHaveBeenCalledTimes(1);
  expect(await session.store.settings.load()).toEqual(v.parse(FORMATS.settings.schema, { name: 'Name 99' }));
  front.stop();
});
