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
}

/** The path that a site was built under, with its slashes: `/codex/`. */
export async function baseOf(folder: string): Promise<string> {
  const home = await readFile(path.join(folder, 'index.html'), 'utf8');
  return new URL(/rel="canonical" href="(.+?)"/.exec(home)?.[1] ?? '').pathname;
}

/** Serves a built site under its base path. Resolves once it is listening. */
export async function serveSite({ folder, host, port }: ServeOptions): Promise<Server> {
  const base = await baseOf(folder);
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
