// A guest who comes back without the return code.
import { KEY } from '../../support/emulator';
import { Classroom, GUEST } from './support';

const SAME_GAME = /left · 1st of 2[^]*This plan wins/;

/** The guest Dodo has made a try, and closed the window. */
async function afterOneTry() {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const dodo = await at.join('Dodo', GUEST);
  await at.begin(ann);
  await at.fight(dodo, at.poorPlan().plan);
  await dodo.drop();
  const back = await at.join('Dodo', GUEST);
  await back.sees('Is this you?');
  const names = async () => (await at.table()).map(([name]) => name);
  return { at, ann, back, names };
}

test('the return code gives the seat back, and a wrong one does not', async () => {
  const { at, back, names } = await afterOneTry();
  await back.choose('Yes, I have');
  await back.press('AAAA', KEY.enter);
  await back.sees('has no return code');
  await back.press('\x15', at.memberCalled('Dodo').ticket!.toLowerCase(), KEY.enter);
  await back.sees(SAME_GAME);
  expect(await names()).toEqual(['Dodo', 'Ann']);
  expect(await at.host.command('kick', 'Dodo')).toMatchObject({ status: 0 });
});

test("the owner's yes gives the seat back", async () => {
  const { at, ann, back, names } = await afterOneTry();
  await back.choose('Yes, ask');
  await back.sees('Waiting for Ann');
  await ann.sees('Someone asks for the seat of Dodo');
  expect(at.room.roster.people).toHaveLength(1);
  await ann.press(KEY.escape);
  await ann.choose('Let Dodo back in');
  await ann.press('y');
  await back.sees(SAME_GAME);
  expect(await names()).toEqual(['Dodo', 'Ann']);
});

test("after the owner's no, the visitor can only join as someone else", async () => {
  const { ann, back, names } = await afterOneTry();
  await back.choose('Yes, ask');
  await ann.press(KEY.escape);
  await ann.choose('Let Dodo back in');
  await ann.press('n');
  await back.sees('You were not given the seat');
  expect(back.text).not.toContain('Yes, ask');
  await back.choose('No');
  await back.press(KEY.enter);
  await back.sees('try 1 of 5');
  expect(await names()).toEqual(['Dodo', 'Ann', 'Dodo 2']);
});

test('a seat takes one claim, which ends with its terminal or when the guest is back', async () => {
  const { at, back } = await afterOneTry();
  await back.choose('Yes, ask');
  const other = await at.join('Dodo', GUEST);
  await other.choose('Yes, ask');
  await other.sees('Someone else is asking');
  await back.drop();
  expect(at.room.claims.waiting).toEqual([]);
  await other.choose('Yes, ask');
  expect(at.room.claims.waiting).toHaveLength(1);
  await at.call('someone', `room ${at.code}-${at.memberCalled('Dodo').ticket}`, GUEST);
  await other.sees('You were not given the seat');
});

test('a stand-in cannot give a seat back', async () => {
  const { at, ann, back } = await afterOneTry();
  const bob = await at.join('Bob');
  await ann.drop();
  await back.choose('Yes, ask');
  await back.sees('Waiting for Ann, who is away,');
  await bob.press(KEY.escape);
  expect(bob.text).not.toMatch(/Let Dodo|asks for/);
});

test('a guest who comes through the lobby is asked too', async () => {
  const { at } = await afterOneTry();
  const guest = await at.host.guest('Dodo');
  await guest.choose('Lobby', `Room ${at.code}`, 'Yes, I have');
  await guest.press(at.memberCalled('Dodo').ticket!, KEY.enter);
  await guest.sees(SAME_GAME);
  expect(at.room.roster.people.map(({ name }) => name)).toEqual(['Ann', 'Dodo']);
});

test.each(['the return code', "the owner's yes", 'no'])('in plain mode, with %s', async (how) => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const plain = { ...GUEST, pty: false } as const;
  await (await at.join('dodo', plain)).drop();
  const back = await at.join('dodo', plain);
  await back.reads('Is this you?');
  await back.press(
    { 'the return code': `2\n${at.memberCalled('Guest 1').ticket}\n`, no: '1\n' }[how] ?? '3\n',
  );
  if (how === "the owner's yes") await ann.press('0', 'y');
  await back.reads('Ann starts the round');
  expect(at.room.roster.people.map(({ name }) => name)).toEqual([
    'Ann',
    how === 'no' ? 'Guest 2' : 'Guest 1',
  ]);
});

test.each(['y', 'n'])(
  "a guest with a removed guest's login waits for the owner, who says %s",
  async (answer) => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await at.join('Rude', GUEST);
    const { ticket } = at.memberCalled('Rude');
    await at.remove(ann, 'Rude');
    expect((await at.host.run(`room ${at.code}-${ticket}`)).stderr).toContain('You were removed');
    const again = await at.join('Rude', GUEST);
    await again.choose('Ask the owner');
    await ann.sees('Rude 2 asks to come in');
    expect(at.room.roster.people).toHaveLength(1);
    await ann.press('0', answer);
    await again.sees(answer === 'y' ? 'Ann starts the round' : 'You were not let in');
    expect(at.room.roster.people).toHaveLength(answer === 'y' ? 2 : 1);
  },
);
