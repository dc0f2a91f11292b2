import { STATUS_CODES, type ServerResponse } from 'node:http';
import type { Duplex } from 'node:stream';
import type { Refusal } from './gate';

/** For every response. A page that `allowPage` has not seen may load and run nothing. */
const POLICY = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
export const SAFE_HEADERS = new Map([
  ['Content-Security-Policy', POLICY],
  ['X-Frame-Options', 'DENY'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Referrer-Policy', 'same-origin'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Cache-Control', 'no-store'],
]);
const TEXT = 'text/plain; charset=utf-8';

/** Lets the page load its own files and open its socket. Before 15.4, Safari does not count a socket as `'self'`. */
export function allowPage(response: ServerResponse, origins: readonly string[]): void {
  // A policy has no way to spell an IPv6 address.
  const sockets = origins
    .filter((origin) => !origin.includes('['))
    .map((origin) => origin.replace('http', 'ws'));
  const connect = ["connect-src 'self'", ...sockets].join(' ');
  response.setHeader(
    'Content-Security-Policy',
    `${POLICY}; script-src 'self'; style-src 'self'; img-src 'self'; ${connect}`,
  );
}

/** Plain text, so that nothing in the sentence can be markup. */
export function refuse(response: ServerResponse, { status, message }: Refusal): void {
  response.writeHead(status, { 'Content-Type': TEXT }).end(`${message}\n`);
}

export function refuseSocket(socket: Duplex, { status, message }: Refusal): void {
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, 'Connection: close', `Content-Type: ${TEXT}`];
  socket.on('error', () => undefined).end([...head, '', `${message}\n`].join('\r\n'), () => socket.destroy());
}
