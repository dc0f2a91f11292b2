import { SeededDice } from '../../../../../src/engine/dice';
import { pick, takeOut } from '../../../../../src/games/common/puzzle/deal/draws';

test.each([pick, takeOut])('%p refuses an empty list, so that nothing undefined is dealt', (draw) => {
  expect(() => draw(new SeededDice('tea', 'test'), [])).toThrow('nothing left to draw');
});
