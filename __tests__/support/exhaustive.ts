/**
 * Set by `npm run test:exhaustive`, which runs every test file that depends on this module. A test that samples its cases
 * then tries them all, and a test of random input goes on for longer.
 */
export const EXHAUSTIVE = Boolean(process.env.WONDERLAND_EXHAUSTIVE);
