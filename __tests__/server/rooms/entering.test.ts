// A guest who comes back without the return code.
import { readFileSync } from 'node:fs';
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
  expect(ann.text).not.toContain('Someone asks');
  await back.sees('You were not given the seat');
  expect(back.text).not.toContain('Yes, ask');
  await back.choose('No');
  await back.sees('Another guest in this room is called Dodo');
  await back.press(KEY.enter);
  await back.sees('A name has 1 to');
  await back.press('Dodo 2', KEY.enter);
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
  expect(back.raw).not.toContain('?.');
  await back.press(
    { 'the return code': `1\n${at.memberCalled('Guest 1').ticket}\n`, no: '2\n' }[how] ?? '3\n',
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

/** A guest who logs in as `student`, and types a name. */
async function student(at: Classroom, name: string) {
  const caller = await at.host.call('student', { command: `room ${at.code}` });
  await caller.sees('Your name');
  await caller.press('\x15', name, KEY.enter);
  await at.host.settle();
  return caller;
}

describe('after a restart', () => {
  test.each([undefined, false] as const)('a guest is known by their login (pty: %s)', async (pty) => {
    const at = await Classroom.start();
    await at.open('Ann');
    await (pty === false ? at.join('student', { ...GUEST, pty }) : student(at, 'Eaglet'));
    await at.restart();
    await (await at.join('student', { ...GUEST, pty })).reads('Is this you?');
    await (await at.join('stranger', { ...GUEST, pty })).reads('Your way back');
    expect(at.room.state.members).toHaveLength(3);
  });

  test('each of a class with one login can have their own seat', async () => {
    const at = await Classroom.start();
    await at.open('Ann');
    for (const name of ['Eaglet', 'Lory']) await (await student(at, name)).sees('Your way back');
    await at.restart();
    const ann = await at.join('Ann');
    const back = await at.join('student', GUEST);
    await back.choose('Yes, ask the owner: I am Lory');
    await ann.press('0', 'y');
    await back.sees('Your way back');
    expect(at.room.roster.people.map(({ name }) => name)).toEqual(['Ann', 'Lory']);
  });

  test('a removed guest is told so, and needs the owner under any other name', async () => {
    const at = await Classroom.start();
    const ann = await at.open('Ann');
    await student(at, 'Rude');
    await at.remove(ann, 'Rude');
    await at.restart();
    const again = await student(at, 'Rude');
    await again.sees(`You were removed from room ${at.code}`);
    await again.press('\x15', 'Polite', KEY.enter);
    await again.sees('Ask the owner');
    expect(at.room.roster.people).toEqual([]);
  });
});

test("a room's file shows no login or address, and `forget` clears the digest", async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  await student(at, 'Eaglet');
  const { login } = at.memberCalled('Eaglet');
  await at.restart();
  const stored = () => readFileSync(`${at.host.saves}/rooms/${at.code}.json`, 'utf8');
  expect(stored()).toContain(login);
  expect(stored()).not.toMatch(/student|127\.0\.0\.1/);
  expect(await at.host.command('forget', 'Eaglet', '--yes')).toMatchObject({ status: 0 });
  expect(stored()).not.toContain(login);
});

test.each(['code', 'owner'])('a seat whose link still looks alive is given back by the %s', async (by) => {
  const at = await Classroom.start();
  const ann = await at.open('Ann');
  const old = await student(at, 'Eaglet');
  const back = await student(at, 'Eaglet');
  await back.sees('Is this you?');
  expect(old.text).toContain('Your way back');
  if (by === 'code') await back.press(KEY.enter, at.memberCalled('Eaglet').ticket!, KEY.enter);
  else {
    await back.choose('Yes, ask');
    await ann.press('0');
    await ann.sees('still looks connected');
    await ann.press('y');
  }
  await back.sees('Your way back');
  await old.sees('at another terminal');
  await old.drop();
  expect((await at.standings()).players).toMatchObject([{ name: 'Ann' }, { name: 'Eaglet', away: false }]);
});

test("a claim changes no number in a plain owner's menu", async () => {
  const at = await Classroom.start();
  const ann = await at.open('Ann', '', { pty: false });
  await (await at.join('Dodo', GUEST)).drop();
  await (await at.join('Dodo', GUEST)).choose('Yes, ask');
  await ann.reads('Let Dodo back in');
  expect(new Set(ann.raw.match(/\d+\. Start/g))).toEqual(new Set(['1. Start']));
});

test('a latecomer who is removed is no longer shown a way back', async () => {
  const at = await Classroom.start();
  const [ann] = [await at.open('Ann'), await at.join('Bob')];
  await at.begin(ann);
  const rude = await at.join('Rude', GUEST);
  await rude.sees('Your way back');
  at.room.seating.remove(at.memberCalled('Rude').id);
  await rude.sees('You were removed');
  expect(rude.text).not.toContain('Your way back');
});
