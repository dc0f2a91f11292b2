module.exports = {
  testEnvironment: 'node',
  // The cleanup would strip the globals that the sandbox borrows.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  runtime: '<rootDir>/__tests__/support/runtime.js',
  maxWorkers: '100%',
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  setupFiles: ['<rootDir>/__tests__/support/quick-disk.ts'],
  setupFilesAfterEnv: [
    '<rootDir>/__tests__/support/fixed-dice.ts',
    '<rootDir>/__tests__/support/stop-clocks.ts',
  ],
  // any-ascii comes only as an ES module.
  transform: {
    '\\.ts$': 'ts-jest',
    'any-ascii.+\\.js$': ['ts-jest', { tsconfig: { allowJs: true, isolatedModules: true } }],
  },
  transformIgnorePatterns: ['node_modules/(?!any-ascii/)'],
  // Globals are slow to reach from inside Jest's sandbox, and solvers, widgets and the emulator use these in their loops.
  sandboxInjectedGlobals: 'Array Boolean Infinity JSON Map Math Number Object RegExp Set String'.split(' '),
  // Only turns a hang into a failure, so it leaves room for a busy machine.
  testTimeout: 180000,
};
