import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';
import os from 'node:os';
import { plainAddress } from '../connection-limiter';
import type { WebOptions } from './options';

/** A request that is answered with a status and a sentence. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** Who has sent a request, once any proxy is seen through. */
export interface Visitor {
  readonly address: string;
  /** Whether the browser's own connection has TLS. */
  readonly secure: boolean;
  /** The origins under which the browser may know the arcade. */
  readonly origins: readonly string[];
}

const FORWARDING_HEADERS = [
  'forwarded',
  'x-forwarded-for',
  'x-forwarded-proto',
  'x-forwarded-host',
  'x-real-ip',
];

function familyOf(address: string): 'ipv4' | 'ipv6' {
  return isIPv6(address) ? 'ipv6' : 'ipv4';
}

/** Loopback, private (RFC 1918 and 4193) and link-local addresses. */
const NEARBY = new BlockList();
for (const [network, bits] of [
  ['127.0.0.0', 8],
  ['10.0.0.0', 8],
  ['172.16.0.0', 12],
  ['192.168.0.0', 16],
  ['169.254.0.0', 16],
  ['::1', 128],
  ['fc00::', 7],
  ['fe80::', 10],
] as const)
  NEARBY.addSubnet(network, bits, familyOf(network));

export function isNearby(address: string): boolean {
  return NEARBY.check(address, familyOf(address));
}

/** A proxy appends to what the client has sent, so only the last value is the proxy's. */
function lastValue(header: string | string[] | undefined): string {
  return String(header ?? '')
    .split(',')
    .at(-1)!
    .trim();
}

/** Decides which requests are served at all. */
export class Gate {
  private readonly names: ReadonlySet<string>;
  private readonly proxy = new BlockList();

  /** `publicHost` is the name in the `ssh` command. */
  constructor(
    private readonly options: Pick<WebOptions, 'publicUrl' | 'tls' | 'trustProxy'>,
    publicHost = '',
  ) {
    const { publicUrl, trustProxy } = options;
    const machine = os.hostname();
    const short = machine.replace(/\..*/, '');
    const names = ['localhost', machine, short, `${short}.local`, publicHost];
    if (publicUrl) names.push(new URL(publicUrl).hostname);
    this.names = new Set(names.map((name) => name.toLowerCase()));
    if (trustProxy) this.proxy.addAddress(trustProxy, familyOf(trustProxy));
  }

  isProxy(peer: string): boolean {
    return this.proxy.check(peer, familyOf(peer));
  }

  /** Throws a `Refusal`. `peer` is the address at the other end of the socket. */
  admit(peer: string, headers: IncomingHttpHeaders): Visitor {
    const { address, secure } = this.isProxy(peer) ? forwarded(headers) : this.direct(peer, headers);
    const { publicUrl } = this.options;
    const own = this.originOf(headers.host ?? '', secure);
    return { address, secure, origins: publicUrl && publicUrl !== own ? [own, publicUrl] : [own] };
  }

  private direct(address: string, headers: IncomingHttpHeaders): Omit<Visitor, 'origins'> {
    if (FORWARDING_HEADERS.some((name) => name in headers))
      throw new Refusal(
        403,
        `This request was forwarded by ${address}, which the arcade does not trust. If that is the host's own proxy, the host can name it with --trust-proxy.`,
      );
    const secure = this.options.tls !== undefined;
    if (!secure && !isNearby(address))
      throw new Refusal(
        403,
        "Plain HTTP is only for the arcade's own network. From anywhere else it needs TLS (https), which the host gives with --tls-cert and --tls-key, or a proxy and --trust-proxy.",
      );
    return { address, secure };
  }

  /** Any other name could be a stranger's, pointed at this machine so that the stranger's page shares its origin. */
  private originOf(host: string, secure: boolean): string {
    const written = `${secure ? 'https' : 'http'}://${host}`;
    const url = URL.canParse(written) ? new URL(written) : undefined;
    if (url && (this.names.has(url.hostname) || isIP(url.hostname.replace(/^\[|\]$/g, ''))))
      return url.origin;
    throw new Refusal(
      421,
      'The arcade does not go by that name. The host can give its name with --public-url.',
    );
  }
}

function forwarded(headers: IncomingHttpHeaders): Omit<Visitor, 'origins'> {
  if (lastValue(headers['x-forwarded-proto']).toLowerCase() !== 'https')
    throw new Refusal(403, 'The arcade needs TLS (https), and its proxy must send X-Forwarded-Proto: https.');
  const address = plainAddress(lastValue(headers['x-forwarded-for']));
  if (!isIP(address))
    throw new Refusal(403, "The arcade's proxy must send the visitor's address in X-Forwarded-For.");
  return { address, secure: true };
}
