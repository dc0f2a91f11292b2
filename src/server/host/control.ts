import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { causeOf, isSystemError, UserError } from '../../text/errors';
import type { ServerServices } from '../services';
import { backUp, perform } from './actions';
import type { HostRequest, Reply } from './reply';
import { REFUSED } from './socket';
import { status, who } from './views';

/** The server's end of the host's commands. A command that comes during the start waits for it. */
export function controlServer(started: () => Promise<ServerServices>): Server {
  const answer = async (message: IncomingMessage, response: ServerResponse): Promise<void> => {
    const request = (await json(message)) as HostRequest;
    const services = await started();
    const send = (reply: Reply, code = 200): void => void response.writeHead(code).end(JSON.stringify(reply));
    try {
      if (request.verb === 'status') send(status(services));
      else if (request.verb === 'who') send(await who(services));
      else if (request.verb !== 'backup') send(await perform(services, request));
      else await backUp(services, () => response);
    } catch (error) {
      if (response.destroyed || response.headersSent)
        return services.log(`host: ${request.verb} failed: ${causeOf(error)}`);
      if (error instanceof UserError)
        return send({ lines: [error.message], status: error.exitCode }, REFUSED);
      if (!isSystemError(error)) services.fault(error);
      send({ lines: [`The server cannot do that: ${causeOf(error)}.`], status: 1 }, REFUSED);
    }
  };
  return createServer((message, response) => void answer(message, response).catch(() => response.destroy()));
}
