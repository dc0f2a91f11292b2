// What a room's screens say.
import { KEY } from '../../support/emulator';
import { Classroom } from './support';

test('a race shows one place, and tells long names apart', async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', 'race');
  for (const letter of 'AC') await at.join(`Christopher Robinson ${letter}`);
  const screen = await at.bigScreen();
  await at.begin(ann);
  await ann.press(' ');
  await at.host.wait(1000);
  await ann.sees('Your token');
  expect(ann.text.match(/\d(st|nd|rd) of \d|no place yet/g)).toHaveLength(1);
  for (const viewer of [ann, screen])
    for (const letter of 'AC') await viewer.sees(new RegExp(`Chris\\w*…n ${letter}`));
});

test.each([
  ['gauntlet', 'score, then fewest tries'],
  ['quest', 'least cost'],
])("the help of a room's %s tells the order of a round, and no top 5", async (game, order) => {
  const at = await Classroom.start();
  const [ann, bob] = [await at.open('Ann', game), await at.join('Bob', { pty: false })];
  await at.begin(ann);
  await ann.press('?');
  await bob.press('?', KEY.enter);
  await bob.reads(`A round goes by ${order}`);
  await ann.sees(/round[\s│]+goes/);
  expect(ann.text + bob.raw).not.toMatch(/top[\s│]+5[\s│]+goes/);
});

test("a closed room's big screen invites nobody", async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  const screen = await at.bigScreen();
  at.room.close();
  await screen.sees('This room has closed');
  expect(screen.text).not.toMatch(/To join|ssh -t/);
});

test('`ban` does not count the big screen as a person', async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  await at.host.guest('Rude');
  await at.bigScreen();
  expect((await at.host.command('ban', 'Rude')).stderr).toContain('1 other person is at that address');
});
