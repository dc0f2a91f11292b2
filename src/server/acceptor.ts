import { Connection, type Link } from './connection';
import { ConnectionLimiter } from './connection-limiter';
import type { ServerServices } from './services';

// Showing a refusal on a terminal costs a whole handshake, so beyond this many at once the link is just closed.
const MAX_BEING_REFUSED = 32;

/** Numbers the clients that arrive by any transport, and holds them to the limits on connections. */
export class Acceptor {
  private readonly limiter: ConnectionLimiter;
  private lastId = 0;
  private beingRefused = 0;

  constructor(private readonly services: ServerServices) {
    this.limiter = new ConnectionLimiter(services.limits);
  }

  /** Returns undefined if the link has been turned away at once. */
  accept(link: Link): Connection | undefined {
    const { connections } = this.services;
    const label = `#${++this.lastId} ${link.address}`;
    const log = (line: string): void => this.services.log(`${label} ${line}`);
    const refusal = this.limiter.enter(link.address);
    if (refusal) {
      log(`refused: ${refusal}`);
      if (this.beingRefused >= MAX_BEING_REFUSED) return void link.end(refusal);
      this.beingRefused++;
    }
    const connection = new Connection(this.services, link, log, refusal);
    connections.add(connection);
    void connection.closed.then(() => {
      connections.delete(connection);
      if (refusal) this.beingRefused--;
      else this.limiter.leave(link.address);
    });
    return connection;
  }
}
