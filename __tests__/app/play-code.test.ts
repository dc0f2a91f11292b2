import os from 'node:os';
import { playCode } from '../../src/app/play-code';
import { makeDailyCode } from '../../src/engine/codes';
import { DAY_MS } from '../../src/engine/clock';
import { startDaily } from '../../src/engine/daily/start';
import { startGame } from '../../src/engine/launch';
import { Desk } from '../storage/support';
import { wonderland } from '../support/command';
import { filesIn, scratchFolder } from '../support/scratch';

const CODE = makeDailyCode('GD', '2026-03-01');

test('after midnight, the code of a daily game whose attempt is open leads to that attempt alone', async () => {
  const desk = await Desk.open({ user: os.userInfo().username });
  await startDaily(desk, 'gauntlet');
  const { id, saves, clock } = await desk.leave();
  clock.advance(DAY_MS);
  const sameGame = desk.session.arcade.games.gameOfCode(CODE, 'Alice');
  await expect(startGame(desk, sameGame)).rejects.toThrow('It opens once you have finished your own.');
  for (const flag of ['--json', '--auto']) {
    const refusal = expect.stringContaining(
      'only after your attempt at the gauntlet of 2026-03-01 has ended',
    );
    expect(await wonderland(['play', CODE, flag], { saves, clock })).toMatchObject({
      status: 2,
      stdout: '',
      stderr: refusal,
    });
  }
  await playCode(desk, CODE);
  expect([desk.id, desk.match.unranked]).toEqual([id, null]);

  await desk.send({ type: 'choose', seat: 0, choice: 'stop' });
  await playCode(await desk.leave(), CODE);
  expect(desk.match.unranked).toBe('code');
});

test("today's code asks before it spends the attempt, and only then", async () => {
  const saves = scratchFolder();
  const play = async (input: string) => (await wonderland(['play', CODE], { saves, input })).stdout;
  expect(await play('no\n')).toContain('Begin the daily gauntlet?');
  expect(filesIn(saves)).toEqual([]);
  expect(await play('yes\n')).toContain("This is the day's one attempt that counts.");
  expect(await play('')).toMatch(/^Gauntlet[^]*This is the day's one attempt that counts/);
});
