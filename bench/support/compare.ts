import { spawnSync } from 'node:child_process';
import { median } from './measure';

export function timeProcess(args: readonly string[]) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  if (status !== 0) throw new Error(`node ${args.join(' ')} ended with ${status}: ${stderr}`);
  return performance.now() - start;
}

export const timeBareNode = () => timeProcess(['-e', '0']);

/** Takes turns between a subject and its baseline, so that both meet the same machine, and compares medians. */
export async function compare(
  rounds: number,
  subject: () => number | Promise<number>,
  baseline: () => number | Promise<number>,
) {
  const [subjects, baselines]: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    baselines.push(await baseline());
    subjects.push(await subject());
  }
  const ratio = median(subjects) / median(baselines);
  return {
    ratio,
    figure: `${ratio.toFixed(2)}× (${median(subjects).toFixed(0)} ms against ${median(baselines).toFixed(0)} ms)`,
  };
}
