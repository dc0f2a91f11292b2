import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { causeOf, isSystemError, UserError } from '../../text/errors';
import type { ServerServices } from '../services';
import { perform } from './actions';
import { backUp } from './backup';
import { ANSWER_TRAILER, type Answer, type HostRequest, type Reply } from './reply';
import { isRoomRequest, performOnRooms } from './rooms';
import { REFUSED } from './socket';
import { status, who } from './views';

async function replyTo(
  services: ServerServices,
  request: HostRequest,
  response: ServerResponse,
): Promise<Reply> {
  if (request.verb === 'status') return status(services);
  if (request.verb === 'who') return who(services);
  if (request.verb === 'backup') return backUp(services, response);
  return (isRoomRequest(request) ? performOnRooms : perform)(services, request);
}

function refusalOf(services: ServerServices, error: unknown): Answer {
  if (error instanceof UserError) return { refused: true, lines: [error.message], status: error.exitCode };
  if (!isSystemError(error)) services.fault(error);
  return { refused: true, lines: [`The server cannot do that: ${causeOf(error)}.`], status: 1 };
}

/** The server's end of the host's commands. A command that arrives during the server's start waits. */
export function controlServer(started: () => Promise<ServerServices>): Server {
  const serve = async (message: IncomingMessage, response: ServerResponse): Promise<void> => {
    const request = (await json(message)) as HostRequest;
    const services = await started();
    const answer: Answer = await replyTo(services, request, response).catch((error: unknown) => {
      if (response.destroyed || request.verb === 'backup')
        services.log(`host: ${request.verb} failed: ${causeOf(error)}`);
      if (response.destroyed) throw error;
      return refusalOf(services, error);
    });
    const text = JSON.stringify(answer);
    if (!response.headersSent) return void response.writeHead(answer.refused ? REFUSED : 200).end(text);
    response.addTrailers({ [ANSWER_TRAILER]: encodeURIComponent(text) });
    response.end();
  };
  return createServer((message, response) => void serve(message, response).catch(() => response.destroy()));
}
