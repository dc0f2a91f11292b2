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
export function networkOf(address: string): string {
  if (isIPv4(address)) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** Limits the number of connections, in total and from each address. */
export class ConnectionLimiter {
  private total = 0;
  private readonly byNetwork = new Map<string, number>();

  constructor(private readonly limits: Pick<Limits, 'maxConnections' | 'maxPerAddress'> & Partial<Limits>) {}

  /** Counts a new connection, or returns why it is refused. */
  enter(address: string): string | undefined {
    const { maxConnections, maxPerAddress, limitLoopback } = this.limits;
    const network = networkOf(address);
    const fromNetwork = this.byNetwork.get(network) ?? 0;
    if (this.total >= maxConnections)
      return `The arcade is full: it takes ${count(maxConnections, 'connection')}. Try again later.`;
    if (fromNetwork >= maxPerAddress && (limitLoopback || !isLoopback(address)))
      return `The arcade takes ${count(maxPerAddress, 'connection')} from one address. Close one and try again.`;
    this.total++;
    this.byNetwork.set(network, fromNetwork + 1);
    return undefined;
  }

  leave(address: string): void {
    const network = networkOf(address);
    const fromNetwork = (this.byNetwork.get(network) ?? 1) - 1;
    this.total--;
    if (fromNetwork > 0) this.byNetwork.set(network, fromNetwork);
    else this.byNetwork.delete(network);
  }
}
