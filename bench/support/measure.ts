import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Benchmarks run in the project's folder. */
export const ROOT = process.cwd();
export const binOf = (checkout: string) => path.join(checkout, 'dist', 'wonderland.js');
export const BIN = binOf(ROOT);

/** Another built checkout, with which `server` and `launch` take turns. */
export const AGAINST = process.env.WONDERLAND_AGAINST
  ? path.resolve(process.env.WONDERLAND_AGAINST)
  : undefined;
if (AGAINST && !fs.existsSync(binOf(AGAINST)))
  throw new Error(`WONDERLAND_AGAINST: ${binOf(AGAINST)} is not built`);

export function setting(name: string, usual: number, most: number) {
  const value = Number(process.env[name] ?? usual);
  if (Number.isInteger(value) && value >= 1 && value <= most) return value;
  throw new Error(`${name} must be a whole number from 1 to ${most}`);
}

// Each scratch folder and each server is cleared away by an exit listener of its own.
process.setMaxListeners(0);

export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'wonderland-bench-'));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function quantile(values: readonly number[], share: number) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values: readonly number[]) => quantile(values, 0.5);

/** A figure with no target. */
export function note(what: string, figure: string) {
  console.log(`         ${what}: ${figure}`);
}

/** A figure against its target. A miss fails the benchmark. */
export function check(what: string, figure: string, target: string, met: boolean) {
  console.log(`  ${met ? 'ok    ' : 'MISSED'} ${what}: ${figure} (target: ${target})`);
  if (!met) process.exitCode = 1;
}
