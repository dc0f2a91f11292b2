import { createHash } from 'node:crypto';
import { makeCode } from '../../../src/engine/codes';
import { GameList } from '../../../src/engine/game-list';
import { dealDescent } from '../../../src/games/descent/deal';
import { descent } from '../../../src/games/descent/definition';
import { retiredCode } from '../../../src/games/descent/new-game';
import { HEROES } from '../../../src/games/descent/rules/heroes';
import { GAME_LIST } from '../../support/games';

const SEED = '0123456789';

test('a code names the hero and the level', () => {
  const named = (prefix: string) => GAME_LIST.gameOfCode(makeCode(prefix, SEED), 'Ann').setup(SEED, []);
  expect(['D0', 'D7', 'D9', 'DE'].map(named)).toMatchObject([
    { heroName: 'alice', level: 'beginner', lives: 4, charms: [] },
    { heroName: 'rabbit', level: 'expert', lives: 2, charms: ['watch'] },
    { heroName: 'hatter', level: 'intermediate', lives: 3, charms: ['hat'] },
    { heroName: 'knight', level: 'advanced', lives: 2, charms: ['crown'] },
  ]);
});

test('a code from before a change of balance says so', () => {
  const later = new GameList([
    { ...descent, codes: () => [], retiredCode: (prefix) => retiredCode(prefix, 'DE') },
  ]);
  const code = makeCode('D5', SEED);
  expect(() => later.gameOfCode(code, 'Ann')).toThrow(
    `The code ${code} is a descent from before the balance changed`,
  );
  expect(() => GAME_LIST.gameOfCode(makeCode('E5', SEED), 'Ann')).toThrow('may be from a newer version');
});

test('what the codes of balance D deal has not changed: if this fails, add a balance to new-game.ts', () => {
  const dealt = JSON.stringify([HEROES, dealDescent('alice', SEED)]);
  expect(createHash('sha1').update(dealt).digest('hex').slice(0, 12)).toBe('daccc2d886ae');
});
