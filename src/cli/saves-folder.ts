import path from 'node:path';
import envPaths from 'env-paths';
import type { Context } from './context';

export function savesFolder({ options, system }: Context): string {
  return path.resolve(
    options.saves ?? (system.env.WONDERLAND_SAVES || envPaths('wonderland-arcade', { suffix: '' }).data),
  );
}
