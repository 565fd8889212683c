import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import path from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';

export interface ServeOptions {
  folder: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
}

/** What the library reports for a request that it cannot meet, such as a range past the end of a file. */
interface Refusal {
  status?: number;
  headers?: Record<string, string>;
}

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

// A range counts the bytes of the file itself, so it is sent as it is. The library's types ask for Express, which it does not need.
const compress = compression({
  filter: (request, response) => response.statusCode !== 206 && compression.filter(request, response),
}) as Middleware;

/** The path that a site was built under, with its slashes: `/codex/`. */
export async function baseOf(folder: string): Promise<string> {
  const home = await readFile(path.join(folder, 'index.html'), 'utf8');
  return new URL(/rel="canonical" href="(.+?)"/.exec(home)?.[1] ?? '').pathname;
}

/** The rest of an address that is under the base, with or without the base's closing slash. */
function within(base: string, url: string): string | undefined {
  const rest = url.slice(base.length - 1);
  return url.startsWith(base.slice(0, -1)) && /^([/?]|$)/.test(rest) ? rest.replace(/^\/?/, '/') : undefined;
}

function refuse(response: ServerResponse, { status = 500, headers }: Refusal, page?: Buffer): void {
  if (response.headersSent) return void response.destroy();
  // These describe the file that was to be sent.
  for (const name of response.getHeaderNames()) response.removeHeader(name);
  response.writeHead(status, { ...headers, 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-cache' });
  response.end(page ?? STATUS_CODES[status]);
}

/** Serves a built site under its base path, as it is on disk at each request. Resolves once it is listening. */
export async function serveSite({ folder, host, port }: ServeOptions): Promise<Server> {
  let base = await baseOf(folder);
  const files = serveStatic(folder, {
    extensions: ['html'],
    // A date in whole seconds can miss a rebuild, which the ETag does not.
    lastModified: false,
    setHeaders: (response) => response.setHeader('cache-control', 'no-cache'),
  });

  /** Settles only if no file was sent. */
  const sendFile = (request: IncomingMessage, response: ServerResponse, originalUrl: string) =>
    new Promise<Refusal | undefined>((resolve) => {
      const url = within(base, originalUrl);
      if (url) files(Object.assign(request, { url, originalUrl }), response, resolve);
      else resolve(undefined);
    }).catch((): Refusal => ({ status: 400 }));

  async function answer(request: IncomingMessage, response: ServerResponse, url = request.url ?? ''): Promise<void> {
    const tried = base;
    const refusal = await sendFile(request, response, url);
    if (refusal && refusal.status !== 404) return refuse(response, refusal);
    // A rebuild may have moved the base, and until it ends there is neither a home page nor a 404 page.
    base = await baseOf(folder).catch(() => base);
    if (base !== tried) return answer(request, response, url);
    refuse(response, { status: 404 }, await readFile(path.join(folder, '404.html')).catch(() => undefined));
  }

  const server = createServer((request, response) => {
    const start = () => compress(request, response, () => void answer(request, response));
    // A request queued behind another never hears that its connection was dropped, so it opens no file until its turn.
    if (response.socket) start();
    else response.once('socket', start);
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
