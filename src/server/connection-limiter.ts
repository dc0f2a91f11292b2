import { isIPv4 } from 'node:net';
import { count } from '../text/format';
import type { Limits } from './limits';

export function plainAddress(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, '');
}

export function isLoopback(address: string): boolean {
  return address === '::1' || (isIPv4(address) && address.startsWith('127.'));
}

/** One IPv6 customer has a whole /64, which therefore counts as one address. */
function networkOf(address: string): string {
  if (isIPv4(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Counts connections, in all and by address. */
export class ConnectionLimiter {
  private inside = 0;
  private readonly byNetwork = new Map<string, number>();

  constructor(private readonly limits: Pick<Limits, 'maxConnections' | 'maxPerAddress'>) {}

  /** Counts a connection in, or returns why it may not enter. */
  enter(address: string): string | undefined {
    const { maxConnections, maxPerAddress } = this.limits;
    const network = networkOf(address);
    const present = this.byNetwork.get(network) ?? 0;
    if (this.inside >= maxConnections)
      return `The arcade is full: it takes ${count(maxConnections, 'connection')}. Try again later.`;
    if (present >= maxPerAddress && !isLoopback(address))
      return `The arcade takes ${count(maxPerAddress, 'connection')} from one address. Close one and try again.`;
    this.inside++;
    this.byNetwork.set(network, present + 1);
    return undefined;
  }

  leave(address: string): void {
    const network = networkOf(address);
    const present = (this.byNetwork.get(network) ?? 1) - 1;
    this.inside--;
    if (present > 0) this.byNetwork.set(network, present);
    else this.byNetwork.delete(network);
  }
}
