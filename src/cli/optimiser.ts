import { setFlagsFromString } from 'node:v8';
import { deadline } from '../play/odds/deadline';

const SHORT_MS = 25;

/**
 * Runs `work` with V8's optimiser off until `check` finds that the work is not short. The optimiser's threads
 * compete for the processor, and a small campaign is solved before their code is ready.
 */
export function optimisingOnlyIfLong<T>(work: (check: () => void) => T): T {
  const isLong = deadline(SHORT_MS);
  let optimising = false;
  setFlagsFromString('--no-opt');
  try {
    return work(() => {
      if (!optimising && (optimising = isLong())) setFlagsFromString('--opt');
    });
  } finally {
    setFlagsFromString('--opt');
  }
}
