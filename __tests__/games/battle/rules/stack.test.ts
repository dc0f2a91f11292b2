import { Stack } from '../../../../src/games/battle/rules/stack';

test('the last in is the first out, and peeking takes nothing', () => {
  const stack = new Stack<string>();
  for (const value of ['a', 'b', 'c']) stack.push(value);
  expect([stack.peek(), stack.pop(), stack.pop(), stack.peek(), stack.pop()]).toEqual([...'ccbaa']);
});

test('an empty stack gives nothing and can be used again', () => {
  const stack = new Stack<number>();
  expect([stack.peek(), stack.pop()]).toEqual([undefined, undefined]);
  stack.push(0);
  expect(stack.pop()).toBe(0);
});
