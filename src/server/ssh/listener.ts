import { createHmac } from 'node:crypto';
import { createServer, type AddressInfo } from 'node:net';
import type { ParsedKey } from 'ssh2';
import type { Disk } from '../../storage/disk';
import type { Acceptor } from '../acceptor';
import { listen } from '../listen';
import type { ServerServices } from '../services';
import { fingerprintOf, hostKeyOf } from './keys';
import { SshLink } from './link';

/** The SSH adapter: listens on a port, and hands each client to the acceptor. */
export class SshListener {
  private readonly server = createServer({ noDelay: true });

  private constructor(private readonly hostKey: ParsedKey) {}

  /** Reads the save directory's host key, which the first start makes. */
  static async create(disk: Disk): Promise<SshListener> {
    return new SshListener(await hostKeyOf(disk));
  }

  get address(): AddressInfo {
    return this.server.address() as AddressInfo;
  }

  get fingerprint(): string {
    return fingerprintOf(this.hostKey);
  }

  /** The same after a restart. Without the host key, no guess at the text can be checked against the digest. */
  digest(text: string): string {
    return createHmac('sha256', this.hostKey.getPrivatePEM()).update(text).digest('hex').slice(0, 32);
  }

  async listen(host: string, port: number, services: ServerServices, acceptor: Acceptor): Promise<void> {
    this.server.on('connection', (socket) => {
      const link = new SshLink(socket, services);
      const connection = acceptor.accept(link);
      if (connection) link.start(connection, this.hostKey);
    });
    await listen(this.server, { host, port, flag: '--port' }, services.log);
  }

  /** Stops listening. Open connections stay. */
  close(): void {
    this.server.close();
  }
}
