import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { makeCode, parseCode } from '../../src/engine/codes';
import { GameList } from '../../src/engine/game-list';
import { race } from '../../src/games/race/definition';
import { Host } from '../server/support';
import { FakeClock } from '../support/clock';
import { wonderland } from '../support/command';
import { KEY } from '../support/emulator';
import { GAME_LIST } from '../support/games';
import { Seat } from '../support/seat';

const DIGITS = [...'0123456789ABCDEFGHJKMNPQRSTVWXYZ'];
const RACE = 'R2GGAG3VFND1';

// People have these codes. Add to the list; never change a line of it.
const PINNED = [
  ['R1P4GGRNK03A', 'race', 'b1210c5660', 'ab005b6710897e26'],
  [RACE, 'race', '841501edf5', '97ef0475a6df1616'],
  ['R32XQVVKPG1F', 'race', '176fbdced0', 'ea24eaf00a9e812d'],
  ['Q1MJ9561M11V', 'quest', 'a492530681', '0171ec92450f5e37'],
  ['G1PEXP9PD9TS', 'gauntlet', 'b3bb64d9a9', '87e00a72c1f94218'],
  ['G2AEJN3F0RAM', 'gauntlet', '53a551bc18', '96e02e6c0901d4ae'],
  ['G38060DZF6NG', 'gauntlet', '400c06fde6', 'a8d7cc9666c5fc22'],
  ['G4FRX93G2B71', 'gauntlet', '7e3a91c04b', '2225c052bb1cdbf8'],
  ['GD00G2C4H9D4', 'gauntlet', '2026-12-29', '5a862395ae1bfb2e'],
  ['GD00G2C4HHCC', 'gauntlet', '2026-12-31', '04076a59b68c37c3'],
  ['GW00G2C4HHT3', 'gauntlet', '2026-12-31', '08b2e4217a825d0d'],
  ['GW00G2E0825Q', 'gauntlet', '2027-01-02', '0b956002a0be7bd0'],
  ['GW00G2E0845H', 'gauntlet', '2027-01-04', '465c0ea51436dd34'],
];

/** What is dealt and how it plays, without the fields that a later release may add to the start and the end. */
function digestOf([{ board, hero, guards, boss }, ...events]: any[]) {
  const told = events.map(({ type, die, dice, cell, damage }) => [type, die, dice, cell, damage]);
  const text = JSON.stringify([board, hero, guards, boss, told]);
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}

test.each(PINNED)('%s gives the %s that it always gave', async (code, game, seed, digest) => {
  const clock = new FakeClock(Date.parse('2027-02-01'));
  const events = (await wonderland(['play', code, '--json'], { clock })).json();
  expect(events[0]).toMatchObject({ game, seed, code });
  expect(digestOf(events)).toBe(digest);
});

test('every prefix names one kind of game, and has a pinned code', () => {
  const prefixesOf = (games: typeof GAME_LIST.all) =>
    games.flatMap((game) => [
      ...(game.codes?.('Alice').map(({ codePrefix }) => codePrefix) ?? []),
      ...[game, ...(game.olderRules ?? [])].flatMap(({ daily }) => daily?.codePrefix ?? []),
    ]);
  const all = prefixesOf(GAME_LIST.all);
  expect([...new Set(all)]).toEqual(all);
  // A game whose codes can retire pins its present balance in its own tests.
  const prefixes = prefixesOf(GAME_LIST.all.filter(({ retiredCode }) => !retiredCode));
  expect(prefixes.sort()).toEqual([...new Set(PINNED.map(([code]) => code.slice(0, 2)))].sort());
});

test.each(['race --difficulty advanced', 'quest', 'gauntlet'])(
  'the code of a new %s gives it again',
  async (line) => {
    const first = await wonderland([...line.split(' '), '--json']);
    const { code } = first.json()[0];
    expect(code).toMatch(/^[0-9A-Z]{12}$/);
    expect((await wonderland(['play', code.toLowerCase(), '--json'])).stdout).toBe(first.stdout);
  },
);

test.each(['race --seed 841501edf5', 'quest --board __tests__/fixtures/quest.board.txt', 'battle'])(
  '%s has no code',
  async (line) => {
    expect((await wonderland([...line.split(' '), '--json'])).json()[0]).not.toHaveProperty('code');
  },
);

test('any one wrong character, and any two that are swapped, are noticed', () => {
  const seeds = fc.integer({ min: 0, max: 2 ** 40 - 1 }).map((seed) => seed.toString(16).padStart(10, '0'));
  const passes = (code: string) => {
    try {
      return Boolean(parseCode(code));
    } catch {
      return false;
    }
  };
  fc.assert(
    fc.property(seeds, (seed) => {
      const code = [...makeCode('R2', seed)];
      const typos = code.flatMap((own, at) => [
        ...DIGITS.map((digit) => code.with(at, digit)),
        ...code.map((other, to) => code.with(at, other).with(to, own)),
      ]);
      expect(new Set(typos.map((typo) => typo.join('')).filter(passes))).toEqual(new Set([code.join('')]));
      expect(parseCode(code.join('')).seed).toBe(seed);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.each(['r1p4-ggrn-k03a', ' R1P4 GGRN K03A ', 'RlP4GGRNKo3A', 'RIP4–GGRN–KO3A', 'Ｒ１P4GGRNK03A'])(
  '"%s" is read as it was meant',
  (typed) => expect(parseCode(typed).code).toBe('R1P4GGRNK03A'),
);

test.each([
  [[], 'missing argument CODE'],
  [['R2GGAG3VFND2'], 'has a typo'],
  [['R2GGAG3VFND'], '12 characters, not 11'],
  [['R2GGAG3UFND1'], 'no code has "U"'],
  [[makeCode('ZZ', '0123456789')], 'newer version'],
  [[RACE, '--seed', 'tea'], 'cannot be used with --seed'],
])('play %j is refused', async (args, cause) => {
  expect(await wonderland(['play', ...args])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('a code stays with the rules that first gave it', () => {
  const games = new GameList([{ ...race, rules: 2, olderRules: [race] }]);
  expect(games.newRecord(games.gameOfCode(RACE, 'Alice'), []).rules).toBe(1);
});

test('a race ends with its code, which the menu plays again, unranked', async () => {
  const first = await Seat.open();
  await first.choose('Race', 'Start');
  const { code, setup } = first.session.ownSeat!.match.record;
  expect(first.text).not.toContain(code);
  await first.press(KEY.space, KEY.escape);
  await first.choose('Continue');
  await first.press('s');
  await first.waitFor(`Challenge code: ${code}`);

  const second = await Seat.open();
  await second.choose('Play a code');
  await second.press(...'r2', KEY.enter);
  expect(second.text).toContain('12 characters, not 2');
  await second.press('\x15', ...code!.toLowerCase(), KEY.enter);
  expect(second.session.ownSeat!.match.record.setup).toEqual(setup);
  await second.press('s');
  await second.waitFor('Unranked: it was played from a code.');
});

test('plain mode asks for a code until it is right, and tells it at the end', async () => {
  const input = `play\n\nplay\nR2GGAG3VFND2\n${RACE}\n`;
  const { stdout, status } = await wonderland(['--auto', '--delay', '0'], { input });
  expect(stdout).toContain('has a typo. Check it letter by letter. Try again, or press Enter to go back.');
  expect(stdout).toContain(`\nChallenge code: ${RACE}\n`);
  expect(status).toBe(0);
});

test('over SSH a code is played, and a typo is refused before the arcade opens', async () => {
  const host = await Host.start();
  expect(await host.run('play R2GGAG3VFND2')).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('has a typo'),
  });
  const client = await host.connect({ username: 'Hatter', privateKey: host.keyOf('Hatter') });
  const said = await new Promise<string>((resolve) =>
    client.exec(`play ${RACE.toLowerCase()}`, (_error, channel) => {
      let text = '';
      channel.on('data', (data: Buffer) => (text += data).includes('to throw') && resolve(text));
      channel.write('\n');
    }),
  );
  expect(said).toMatch(/ssh -t[^]*What shall we call you[^]*Hatter races Computer/);
  expect(host.matches[0].record).toMatchObject({ code: RACE, seed: '841501edf5' });
});
