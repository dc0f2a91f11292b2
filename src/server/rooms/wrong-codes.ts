import { LRUCache } from 'lru-cache';
import type { Clock } from '../../engine/clock';
import { UserError } from '../../text/errors';
import { count } from '../../text/format';
import { networkOf } from '../connection-limiter';
import { rateLimiter } from '../rate-limiter';

/** For each address. A class behind one router shares an address, so the first allowance is generous. */
export const WRONG_CODES = { atOnce: 30, eachMinute: 10 };
const ADDRESSES_REMEMBERED = 10_000;

/** Limits how fast one address can guess at the codes of rooms. */
export class WrongCodes {
  /** The address with the oldest wrong code is the first to be forgotten. */
  private readonly guessers = new LRUCache<string, (wrongCodes: number) => number>({
    max: ADDRESSES_REMEMBERED,
  });

  constructor(private readonly clock: Clock) {}

  /** Throws while the address has tried too many wrong codes. */
  expectFew(address: string): void {
    const waitMs = this.guessers.peek(networkOf(address))?.(0) ?? 0;
    if (waitMs > 0)
      throw new UserError(
        `Too many wrong codes have come from your address. Try again in ${count(Math.ceil(waitMs / 1000), 'second')}.`,
      );
  }

  add(address: string): void {
    const { atOnce, eachMinute } = WRONG_CODES;
    const network = networkOf(address);
    const spend =
      this.guessers.get(network) ?? rateLimiter(this.clock, eachMinute / 60, (60 * atOnce) / eachMinute);
    spend(1);
    this.guessers.set(network, spend);
  }
}
