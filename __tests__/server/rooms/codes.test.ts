import { isRude, newCode, parseEntry } from '../../../src/server/rooms/codes';

test.each([
  'FCKB',
  'BFCK',
  'FVCK',
  'KKKD',
  'SHTZ',
  'CNTB',
  'CVNT',
  'DCKS',
  'NGGR',
  'FGGT',
  'TWTB',
  'WNKR',
  'BTCH',
  'SLTS',
])('%s is rude', (code) => expect(isRude(code)).toBe(true));

test('new codes can be typed, are never rude, and are still hard to guess', () => {
  const codes = Array.from({ length: 3000 }, newCode);
  expect(codes.filter((code) => isRude(code) || parseEntry(code)?.code !== code)).toEqual([]);
  // 3,000 draws from 100,000 codes repeat about 45 times.
  expect(new Set(codes).size).toBeGreaterThan(2900);
});
