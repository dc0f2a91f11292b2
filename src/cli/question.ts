import { createInterface } from 'node:readline';
import { InputError } from '../text/errors';
import type { Context } from './context';

/** Asks on standard error. `unanswered` is the error for an input that ends first. */
export async function confirmed(
  { system, warn }: Context,
  question: string,
  unanswered: string,
): Promise<boolean> {
  warn(`${question} Type yes or no (the default).`);
  for await (const answer of createInterface({ input: system.stdin })) {
    system.stdin.destroy();
    return /^y(es)?$/i.test(answer.trim());
  }
  throw new InputError(`no answer was given, so ${unanswered}`);
}
