import { causeOf, errorCode, InputError, UserError } from '../../src/text/errors';

test('bad input exits with 2, other failures with 1', () => {
  expect(new InputError('bad')).toBeInstanceOf(UserError);
  expect([new InputError('bad').exitCode, new UserError('failed').exitCode]).toEqual([2, 1]);
});

test.each([
  [Object.assign(new Error('ENOENT: open /private/path'), { code: 'ENOENT' }), 'no such file'],
  [{ code: 'ENOSPC' }, 'the disk is full'],
  [{ code: 'EXDEV' }, 'EXDEV'],
  [new Error('it broke'), 'it broke'],
  ['a string', 'a string'],
  [null, 'null'],
])('the cause of %p is %p', (error, cause) => {
  expect(causeOf(error)).toBe(cause);
});

test('only text is an error code', () => {
  expect([{ code: 'EPIPE' }, { code: 2 }, undefined].map(errorCode)).toEqual(['EPIPE', undefined, undefined]);
});
