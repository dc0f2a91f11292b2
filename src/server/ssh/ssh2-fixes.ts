// Where ssh2 2.0 departs from the SSH protocol in ways that real clients meet. This file alone knows its internals.
import type { Connection as Client } from 'ssh2';

interface Protocol {
  readonly _handlers: {
    SERVICE_REQUEST(protocol: Protocol, service: string): void;
    CHANNEL_REQUEST(protocol: Protocol, id: number, type: string, wantReply: boolean, data: unknown): void;
    CHANNEL_CLOSE(protocol: Protocol, id: number): void;
    REQUEST_SUCCESS?(): void;
    REQUEST_FAILURE?(): void;
  };
  readonly _packetRW: {
    readonly write: { allocStart: number; alloc(size: number): Buffer; finalize(packet: Buffer): Buffer };
  };
  readonly _cipher: { encrypt(packet: Buffer): void };
  /** Set during a key exchange. */
  readonly _kexinit: Buffer | undefined;
  ping(): void;
  serviceAccept(service: string): void;
  channelFailure(clientId: number): void;
  channelClose(clientId: number): void;
}

interface SessionState {
  /** Set once a shell or a command has started. */
  readonly _channel: object | undefined;
  /** Set once the client has ended its input. */
  readonly _ending: boolean;
  readonly _chanInfo: { readonly outgoing: { readonly id: number; readonly state: string } };
}

interface Internals {
  readonly authenticated: boolean;
  readonly _protocol: Protocol;
  readonly _chanMgr: { get(id: number): SessionState | undefined; remove(id: number): void };
}

const USERAUTH_BANNER = 53;

/** paramiko asks for the login service again before each key, and ssh2 hangs up at the second time. */
function acceptServiceAgain(client: Internals): void {
  const handlers = client._protocol._handlers;
  const first = handlers.SERVICE_REQUEST;
  handlers.SERVICE_REQUEST = (protocol, service) => {
    first(protocol, service);
    handlers.SERVICE_REQUEST = (_, again) =>
      again === service && !client.authenticated ? protocol.serviceAccept(again) : first(protocol, again);
  };
}

/** ssh2 answers no request on a running session. Dropbear's keepalives and PuTTY's flow control wait for an answer. */
function answerEveryRequest({ _protocol: { _handlers: handlers }, _chanMgr: sessions }: Internals): void {
  const handle = handlers.CHANNEL_REQUEST;
  handlers.CHANNEL_REQUEST = (protocol, id, type, wantReply, data) => {
    const session = sessions.get(id);
    const unanswered = wantReply && session && (session._channel || session._ending);
    const { id: clientId = 0, state } = session?._chanInfo.outgoing ?? {};
    if (unanswered && (state === 'open' || state === 'eof')) protocol.channelFailure(clientId);
    handle(protocol, id, type, wantReply, data);
  };
}

/** ssh2 never confirms that a session which ran nothing is closed. After a refusal, `sftp` waits for that. */
function closeUnusedSessions({ _protocol: { _handlers: handlers }, _chanMgr: sessions }: Internals): void {
  const handle = handlers.CHANNEL_CLOSE;
  handlers.CHANNEL_CLOSE = (protocol, id) => {
    const session = sessions.get(id);
    handle(protocol, id);
    if (!session || session._channel) return;
    sessions.remove(id);
    protocol.channelClose(session._chanInfo.outgoing.id);
  };
}

export function followProtocol(client: Client): void {
  for (const fix of [acceptServiceAgain, answerEveryRequest, closeUnusedSessions])
    fix(client as unknown as Internals);
}

/** Sends a keepalive, and calls back at the answer: by then the client has received all that was sent before. */
export type Ping = (answered: () => void) => void;

/** ssh2's server ignores the answers. They come in order, mixed with the answers to ssh2's own keepalives. Call once a client. */
export function pingOf(client: Client): Ping {
  const protocol = (client as unknown as Internals)._protocol;
  const send = protocol.ping.bind(protocol);
  const waiting: ((() => void) | undefined)[] = [];
  protocol._handlers.REQUEST_SUCCESS = protocol._handlers.REQUEST_FAILURE = () => waiting.shift()?.();
  return (protocol.ping = (answered?: () => void): void => {
    waiting.push(answered);
    send();
  });
}

/** Has the client show a line while it logs in (RFC 4252, 5.4). ssh2 can send a banner only before any key is offered. */
export function sendBanner(client: Client, line: string): void {
  const {
    _packetRW: packets,
    _cipher: cipher,
    _kexinit: exchanging,
  } = (client as unknown as Internals)._protocol;
  if (exchanging) return;
  const text = Buffer.from(`${line}\r\n`);
  // The type, the text with its length, and an empty language tag.
  const payload = Buffer.alloc(1 + 4 + text.length + 4);
  text.copy(payload, payload.writeUInt32BE(text.length, payload.writeUInt8(USERAUTH_BANNER)));
  const packet = packets.write.alloc(payload.length);
  payload.copy(packet, packets.write.allocStart);
  cipher.encrypt(packets.write.finalize(packet));
}
