/**
 * Set by `npm run test:exhaustive`, which runs every test file that depends on this module. A test that samples its cases
 * then tries them all, and a test of random input goes on for longer.
 */
export const EXHAUSTIVE = Boolean(process.env.WONDERLAND_EXHAUSTIVE);

/** How many of a test's random cases to try. Outside the exhaustive run it is the first quarter. */
export const runsOf = (all: number) => (EXHAUSTIVE ? all : Math.ceil(all / 4));
