module.exports = {
  testEnvironment: 'node',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  setupFiles: ['<rootDir>/__tests__/support/quick-disk.ts'],
  setupFilesAfterEnv: ['<rootDir>/__tests__/support/fixed-dice.ts'],
  transform: { '\\.ts$': 'ts-jest' },
  // Globals are slow to reach from inside Jest's sandbox, and solvers and the emulator use these in their loops.
  sandboxInjectedGlobals: ['Math', 'String'],
  // Only turns a hang into a failure, so it leaves room for a busy machine.
  testTimeout: 180000,
};
