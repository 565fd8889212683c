import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { once } from 'node:events';
import path from 'node:path';
import sirv from 'sirv';

export interface ServeOptions {
  folder: string;
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** The path that the site was built under, with its slashes: `/codex/`. */
  base?: string;
}

/** Serves a built site. Resolves once it is listening. */
export async function serveSite({ folder, host, port, base = '/' }: ServeOptions): Promise<Server> {
  const files = sirv(folder, { etag: true, setHeaders: (response) => response.setHeader('cache-control', 'no-cache') });
  const notFoundPage = await readFile(path.join(folder, '404.html'));
  const server = createServer((request, response) => {
    const notFound = () =>
      void response.writeHead(404, { 'content-type': 'text/html; charset=utf-8' }).end(notFoundPage);
    if (!request.url?.startsWith(base)) return notFound();
    request.url = request.url.slice(base.length - 1);
    files(request, response, notFound);
  });
  await once(server.listen(port, host), 'listening');
  return server;
}
