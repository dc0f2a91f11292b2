import type { Context } from '../context';

export function serve(context: Context): Promise<number> {
  return Promise.resolve(context.options.json ? 1 : 1);
}
