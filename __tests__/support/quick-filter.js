// Picks the files of `test:quick`: all that start no other process. Those that do are named *.spawn.test.ts, which the
// linter checks. A second Jest configuration would have a cache of its own, and compile everything again.
module.exports = (files) => ({ filtered: files.filter((file) => !file.endsWith('.spawn.test.ts')) });
