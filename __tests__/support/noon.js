// For `node --require`: a spawned program starts at noon on 1 March 2026, so that no test meets midnight.
const { now } = Date;
const shift = Date.parse('2026-03-01T12:00:00Z') - now();

Date.now = () => now() + shift;
