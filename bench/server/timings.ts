import { median, note, quantile } from '../support/measure';
import type { Timing } from './player';

export const KEY_TARGET_MS = 50;

export const spread = (times: number[]) =>
  `median ${median(times).toFixed(1)} ms, p99 ${quantile(times, 0.99).toFixed(1)} ms, worst ${quantile(times, 1).toFixed(0)} ms, of ${times.length}`;

export function noteEachSort(timings: Timing[], prefix: string) {
  for (const what of new Set(timings.map((timing) => timing.what).sort()))
    note(prefix + what, spread(timings.filter((timing) => timing.what === what).map(({ ms }) => ms)));
}

/** Tells a server that is always behind from one that stalls now and then. */
export function noteLateKeys(timings: Timing[]) {
  const start = timings.reduce((first, { at }) => Math.min(first, at), Infinity);
  const late: number[] = [];
  for (const { at, ms } of timings) {
    const second = Math.floor((at - start) / 1000);
    late[second] = (late[second] ?? 0) + Number(ms >= KEY_TARGET_MS);
  }
  note('  late keys, second by second', Array.from(late, (keys) => keys || '.').join(' '));
}
