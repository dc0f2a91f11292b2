import { once } from 'node:events';
import type { Server } from 'node:net';
import { causeOf, errorCode, UserError } from '../text/errors';

/** Starts a transport's server. `flag` is the option that chose the port. */
export async function listen(
  server: Server,
  { host, port, flag }: { host: string; port: number; flag: string },
  log: (line: string) => void,
): Promise<void> {
  const problems: Record<string, string> = {
    EADDRINUSE: `the port is in use; choose another with ${flag}`,
    EADDRNOTAVAIL: 'that is not an address of this machine',
    ENOTFOUND: 'no such host',
  };
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const problem = problems[errorCode(error) ?? ''] ?? causeOf(error);
    throw new UserError(`Cannot listen on ${host} port ${port}: ${problem}.`);
  });
  server.on('error', (error) => log(`cannot accept a connection: ${causeOf(error)}`));
}
