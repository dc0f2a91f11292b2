import { createHash } from 'node:crypto';
import { promises as fs } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { causeOf, UserError } from '../../text/errors';
import { FILES_PATH, PAGE_FILE } from './protocol';

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export interface BundledFile {
  readonly type: string;
  readonly bytes: Buffer;
  readonly zipped: Buffer;
  readonly etag: string;
}

export interface Bundle {
  readonly page: BundledFile;
  /** The page's other files, by their addresses. */
  readonly files: ReadonlyMap<string, BundledFile>;
}

/** Reads everything at the start, so that no request ever names a path on the disk. */
export async function readBundle(folder: string): Promise<Bundle> {
  const read = async (name: string): Promise<BundledFile> => {
    const bytes = await fs.readFile(path.join(folder, name));
    const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
    const etag = `W/"${createHash('sha256').update(bytes).digest('base64url')}"`;
    return { type, bytes, zipped: gzipSync(bytes), etag };
  };
  try {
    const files = new Map<string, BundledFile>();
    for (const name of await fs.readdir(folder))
      if (name !== PAGE_FILE) files.set(FILES_PATH + name, await read(name));
    return { page: await read(PAGE_FILE), files };
  } catch (error) {
    throw new UserError(`Cannot read the page's files in ${folder}: ${causeOf(error)}.`);
  }
}

export function sendFile({ headers }: IncomingMessage, response: ServerResponse, file: BundledFile): void {
  const zipped = /\bgzip\b/.test(headers['accept-encoding'] ?? '');
  const body = zipped ? file.zipped : file.bytes;
  if (zipped) response.setHeader('Content-Encoding', 'gzip');
  response.writeHead(200, {
    'Content-Type': file.type,
    'Content-Length': body.length,
    Vary: 'Accept-Encoding',
  });
  response.end(body);
}

/** The browser keeps the file, and asks at each visit whether an upgrade has changed it. */
export function sendCachedFile(request: IncomingMessage, response: ServerResponse, file: BundledFile): void {
  response.setHeader('Cache-Control', 'no-cache').setHeader('ETag', file.etag);
  if (request.headers['if-none-match'] === file.etag) response.writeHead(304).end();
  else sendFile(request, response, file);
}
