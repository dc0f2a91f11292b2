import { setFlagsFromString } from 'node:v8';

/** Has V8 collect the whole heap less often, at the price of some memory: that is when keys wait longest. */
export function collectSeldom(): void {
  setFlagsFromString('--heap-growing-percent=500');
}
