// Every test that starts no other process. Those that do are named *.spawn.test.ts, which the linter checks.
module.exports = {
  ...require('./jest.config'),
  testPathIgnorePatterns: ['\\.spawn\\.test\\.ts$'],
};
