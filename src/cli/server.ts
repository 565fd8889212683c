import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import path from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';

export interface ServeOptions {
  folder: string;
  host: string;
  /** Port 0 selects any free port. */
  port: number;
}

/** The error that serve-static reports for a bad request, such as a range past the end of a file. */
interface HttpError {
  status?: number;
  headers?: Record<string, string>;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

// A range refers to the uncompressed bytes, so partial responses are not compressed. The cast is needed because the
// library's types require Express, although its code does not.
const compress = compression({
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as Middleware;

/** Returns the base path that a site was built with, including both slashes: `/codex/`. */
export async function baseOf(folder: string): Promise<string> {
  const home = await readFile(path.join(folder, 'index.html'), 'utf8');
  return new URL(/rel="canonical" href="(.+?)"/.exec(home)?.[1] ?? '').pathname;
}

/** Returns the URL without the base path, or undefined if it is outside it. The base's trailing slash is optional. */
function stripBase(base: string, url: string): string | undefined {
  const rest = url.slice(base.length - 1);
  return url.startsWith(base.slice(0, -1)) && /^([/?]|$)/.test(rest) ? rest.replace(/^\/?/, '/') : undefined;
}

function sendError(response: ServerResponse, { status = 500, headers }: HttpError, page?: Buffer): void {
  if (response.headersSent) return void response.destroy();
  // The headers set so far describe the file that could not be sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' });
  response.end(page ?? STATUS_CODES[status]);
}

/** Serves a built site under its base path, reading from disk on each request. Resolves once it is listening. */
export async function serveSite({ folder, host, port }: ServeOptions): Promise<Server> {
  let base = await baseOf(folder);
  const files = serveStatic(folder, {
    extensions: ['html'],
    // Last-Modified has a resolution of one second and can miss a rebuild. The ETag does not.
    lastModified: false,
    setHeaders: (response) => response.setHeader('cache-control', 'no-cache'),
  });

  /** Settles only if no file was sent. */
  const sendFile = (request: IncomingMessage, response: ServerResponse, originalUrl: string) =>
    new Promise<HttpError | undefined>((resolve) => {
      const url = stripBase(base, originalUrl);
      if (url) files(Object.assign(request, { url, originalUrl }), response, resolve);
      else resolve(undefined);
    }).catch((): HttpError => ({ status: 400 }));

  async function respond(request: IncomingMessage, response: ServerResponse, url = request.url ?? ''): Promise<void> {
    const triedBase = base;
    const error = await sendFile(request, response, url);
    if (error && error.status !== 404) return sendError(response, error);
    // A rebuild may have changed the base path. While it runs, the home page and the 404 page do not exist.
    base = await baseOf(folder).catch(() => base);
    if (base !== triedBase) return respond(request, response, url);
    sendError(response, { status: 404 }, await readFile(path.join(folder, '404.html')).catch(() => undefined));
  }

  const server = createServer((request, response) => {
    const start = () => compress(request, response, () => void respond(request, response));
    // A pipelined request gets no close event if the connection drops, so it opens no file until it has the socket.
    if (response.socket) start();
    else response.once('socket', start);
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
