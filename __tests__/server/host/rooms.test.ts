import { Classroom, GUEST } from '../rooms/support';

async function listed({ host }: Classroom) {
  return JSON.parse((await host.command('rooms', '--json')).stdout).rooms;
}

describe.each([
  ['a running server', false],
  ['no server', true],
])('with %s', (_, stops) => {
  test('a room is listed, given to someone, and closed with its round placed as it stands', async () => {
    const at = await Classroom.start();
    const [ann, bob] = [await at.open('Ann', '--unlisted'), await at.join('Bob')];
    await at.host.player('Cat');
    await at.begin(ann);
    await at.fight(bob, at.poorPlan().plan);
    if (stops) await at.host.stop();
    const { code } = at;
    expect(await listed(at)).toMatchObject([
      { code, title: null, owner: 'Ann', kept: false, closed: false, players: 2, rounds: 0 },
    ]);
    for (const owner of ['Bob', 'Cat']) {
      expect(await at.host.command('room', code.toLowerCase(), '--owner', owner)).toMatchObject({
        status: 0,
      });
      expect(await listed(at)).toMatchObject([{ owner }]);
    }
    expect(await at.host.command('room', code, '--close')).toMatchObject({ status: 0 });
    expect((await at.host.command('rooms')).stdout).toMatch(new RegExp(`${code} +closed +Cat +3 +1 `));
    expect((await at.results()).players[0]).toMatchObject({ name: 'Bob', points: 1 });
    expect(await at.replays()).toMatchObject([{ round: 1, players: ['Bob'] }]);
    expect(await at.host.command('room', code, '--close')).toMatchObject({ status: 1 });
  });

  test('a guest who owned a room gets it back', async () => {
    const at = await Classroom.start();
    await (await at.open('Miss', '', GUEST)).drop();
    if (stops) await at.host.stop();
    const { returnCode } = JSON.parse(
      (await at.host.command('room', at.code, '--owner', 'Miss', '--json')).stdout,
    );
    if (stops) await at.restart();
    await (await at.call('someone', `room ${returnCode}`, GUEST)).sees('Remove someone');
  });
});

test('a guest in the room becomes its owner at once', async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  const gil = await at.join('Gil', GUEST);
  expect((await at.host.command('room', at.code, '--owner', 'Gil')).stdout).toBe(
    `Room ${at.code} belongs to Gil.\n`,
  );
  await gil.sees('Remove someone');
});

test('bad input is refused', async () => {
  const at = await Classroom.start();
  await at.open('Ann');
  for (const [args, why] of [
    [['room', at.code], 'takes one of'],
    [['room', at.code, '--close', '--owner', 'Ann'], 'takes one of'],
    [['room', '../x', '--close'], 'four letters'],
    [['room', 'AAAA', '--close'], 'No room AAAA is open'],
    [['room', at.code, '--owner', 'Nobody'], 'Nobody is called'],
    [['who', '--close'], 'goes with host room'],
  ] as const)
    expect(await at.host.command(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  expect(await listed(at)).toMatchObject([{ owner: 'Ann', closed: false }]);
});
