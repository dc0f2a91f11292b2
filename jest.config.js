module.exports = {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  // Globals are slow to reach from inside Jest's sandbox, and the solvers reach for this one all the time.
  sandboxInjectedGlobals: ['Math'],
  // Only turns a hang into a failure, so it leaves room for a busy machine.
  testTimeout: 180000,
};
