import { recordMenu } from '../../../../../src/app/record/menu';
import { startGame } from '../../../../../src/engine/launch';
import { Desk } from '../../../../storage/support';
import { KEY } from '../../../../support/emulator';
import { Seat } from '../../../../support/seat';
import { clearing, descentOn, SURE } from '../../support';

async function savesWithAWin() {
  const desk = await Desk.open();
  await startGame(desk, descentOn(SURE));
  for (const choice of clearing(6)) {
    await desk.send({ type: 'choose', seat: 0, choice });
    await desk.send({ type: 'hurry' });
    await desk.match.solving;
  }
  return desk.saves;
}

test("Record has Descent's grid and collection, by mouse alone, and then the figures of every game", async () => {
  const saves = await savesWithAWin();
  const seat = await Seat.open({ saves });
  await seat.choose('Record');
  await seat.click(/(?<=Gauntlet +)Descent/);
  expect(seat.text).toMatch(/Won: 1 of 16 .* Beginner .* Intermediate [^]*Alice +· +♥ 1 win, 100 +· +·/);
  expect(seat.text).toMatch(/Foes beaten: 3 of \d+[^]*Queen of Hearts +Jabberwock +Dormouse/);
  await seat.click('scroll');
  expect(seat.text).toMatch(/not yet beaten[^]* 4 to 6 /);
  await seat.click('Enter charms');
  expect(seat.text).toMatch(/Charms that have won: 5 of 15[^]*Eat Me +hat .*\n.*1 win +1 win/);
  await seat.click('Enter bests');
  expect(seat.text).toMatch(/Descent · floors[^]*Intermediate +1 +1 +6/);
  await seat.press(KEY.enter);
  await seat.resize(160, 50);
  expect(seat.text).toMatch(/Charms that have won[^]*Foes beaten[^]*Queen of Hearts/);

  expect((await recordMenu(seat.manager).page()).intro).toContain(
    'Descent, Alice: 1 win on Intermediate (score 100).',
  );
});

test('before any descent, the page shows what there is to win', async () => {
  const seat = await Seat.open();
  await seat.choose('Record');
  await seat.press(KEY.left, KEY.left);
  expect(seat.text).toMatch(/White Rabbit +locked: clear floor 2[^]*Foes beaten: 0 of/);
  await seat.press(KEY.enter, KEY.enter);
  expect(seat.text).toContain('Foes beaten');
});
