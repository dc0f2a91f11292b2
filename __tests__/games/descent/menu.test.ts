import { startGame } from '../../../src/engine/launch';
import type { DescentChoice } from '../../../src/games/descent/rules';
import { Desk } from '../../storage/support';
import { Seat } from '../../support/seat';
import { clearing, descentOn, SURE } from './support';

async function menuAfter(choices: readonly DescentChoice[], auto = false) {
  const desk = await Desk.open({ auto });
  await startGame(desk, descentOn(SURE));
  if (auto) await desk.send({ type: 'auto', seat: 0 });
  for (const choice of choices) {
    await desk.send({ type: 'choose', seat: 0, choice });
    await desk.send({ type: 'hurry' });
    await desk.match.solving;
  }
  expect(await desk.store.history.all()).toHaveLength(1);
  const seat = await Seat.open({ saves: desk.saves });
  await seat.choose('Descent');
  return seat;
}

test.each([
  [1, 3],
  [2, 2],
  [4, 1],
  [5, 1],
  [6, 0],
])('after %i floors cleared, %i heroes are locked', async (floors, locked) => {
  const seat = await menuAfter([...clearing(floors), ...(floors < 6 ? ['stop' as const] : [])]);
  expect(seat.text.match(/locked: /g) ?? []).toHaveLength(locked);
});

test('automatic play opens no hero, and a locked hero says what opens them', async () => {
  const seat = await menuAfter(clearing(6), true);
  await seat.choose('White Rabbit');
  expect(seat.text).toMatch(/Note[^]*To open the White Rabbit, clear floor 2/);
  expect(seat.session.ownSeat).toBeUndefined();
});
