import { mainMenu } from '../../src/app/main-menu';
import { GAMES } from '../../src/games';
import { Seat } from '../support/seat';
import { tour } from './tour';

test('the tour enters every item of the main menu, so that no new one goes unchecked', async () => {
  const moveTo = jest.spyOn(Seat.prototype, 'moveTo');
  const seat = await tour({}, () => undefined);
  const entered = [...moveTo.mock.calls.flat(), 'Exit'];
  const { items } = await mainMenu(seat.manager, GAMES).page();
  expect(items.filter(({ label }) => !entered.some((start) => label.startsWith(start)))).toEqual([]);
  expect(items.length).toBeGreaterThan(1);
});
