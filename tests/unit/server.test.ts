import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { serveSite } from '../../src/cli/server';

const HOST = '127.0.0.1';
const BOOK = '0123456789'.repeat(1000);
/** More than a socket's buffers hold, so that a download is still under way when it is dropped. */
const LARGE = randomBytes(8_000_000);
const OPEN_FILES = '/proc/self/fd';

let scratch, folder, server, port;

function build(base, files) {
  rmSync(folder, { recursive: true, force: true });
  const home = `<link rel="canonical" href="https://example.org${base}">`;
  for (const [name, content] of Object.entries({ 'index.html': home, '404.html': 'Lost', ...files })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
}

function fileOf(handle) {
  try {
    return readlinkSync(path.join(OPEN_FILES, handle));
  } catch {
    return ''; // It closed after it was listed.
  }
}

async function ask(address, headers = {}, method = 'GET') {
  const [response] = await once(request({ host: HOST, port, path: address, headers, method }).end(), 'response');
  const bytes = await buffer(response);
  return { status: response.statusCode, headers: response.headers, bytes, body: String(bytes) };
}

describe.each(['/', '/codex/'])('the server, under %s', (base) => {
  const book = `${base}book/`;

  beforeEach(async () => {
    scratch = mkdtempSync(path.join(tmpdir(), 'served-'));
    folder = path.join(scratch, 'site');
    build(base, { 'book/index.html': BOOK, 'large.txt': LARGE });
    server = await serveSite({ folder, host: HOST, port: 0 });
    port = server.address().port;
  });
  afterEach(() => {
    server.close().closeAllConnections();
    rmSync(scratch, { recursive: true });
  });

  it.each([
    ['gzip', gunzipSync],
    ['br', brotliDecompressSync],
  ])('compresses with %s for a client that takes it', async (encoding, unpack) => {
    const { headers, bytes } = await ask(book, { 'accept-encoding': encoding });
    expect(headers).toMatchObject({ 'content-encoding': encoding, vary: 'Accept-Encoding' });
    expect(bytes.length).toBeLessThan(BOOK.length / 10);
    expect(String(unpack(bytes))).toBe(BOOK);
    expect((await ask(book)).body).toBe(BOOK);
  });

  it.each([
    ['0-0', 0, 0],
    ['2-5001', 2, 5001],
    ['-3', 9997, 9999],
    ['9995-', 9995, 9999],
    ['-10000', 0, 9999],
    ['9995-20000', 9995, 9999],
  ])('gives the range %s, uncompressed', async (range, first, last) => {
    expect(await ask(book, { range: `bytes=${range}`, 'accept-encoding': 'gzip' })).toMatchObject({
      status: 206,
      headers: { 'content-range': `bytes ${first}-${last}/10000` },
      body: BOOK.slice(first, last + 1),
    });
  });

  it.each(['10-5', '10000-'])('refuses the range %s', async (range) => {
    const refused = { status: 416, headers: { 'content-range': 'bytes */10000' } };
    expect(await ask(book, { range: `bytes=${range}` })).toMatchObject(refused);
  });

  it('adds a missing slash, and keeps the query', async () => {
    expect((await ask(`${base}book?mp=3`)).headers.location).toBe(`${book}?mp=3`);
    if (base !== '/') expect((await ask('/codex?mp=3')).headers.location).toBe('/codex/?mp=3');
  });

  it('finds a page without its .html', async () => {
    expect((await ask(`${book}index`)).body).toBe(BOOK);
  });

  it('refuses odd requests, and goes on', async () => {
    writeFileSync(path.join(scratch, 'outside.txt'), 'Outside');
    const odd = ['%', '%00', '../outside.txt', '%2e%2e%2foutside.txt', 'a'.repeat(5000), 'index.html/a', '/a@[#'];
    for (const address of odd) expect([400, 404], address).toContain((await ask(base + address)).status);
    expect((await ask('*', {}, 'OPTIONS')).status).toBe(404);
    expect((await ask(book, {}, 'POST')).status).toBe(404);
    expect((await ask(book, { 'if-match': '"other"' })).status).toBe(412);
    expect((await ask(book)).body).toBe(BOOK);
  });

  it('outlives a rebuild, and serves the new build', async () => {
    const cached = { 'if-none-match': (await ask(book)).headers.etag };
    expect((await ask(book, cached)).status).toBe(304);
    rmSync(folder, { recursive: true });
    expect((await ask(book)).status).toBe(404);

    build(base, { 'book/index.html': 'Revised', 'new/index.html': 'New', '404.html': 'Lost anew' });
    expect((await ask(book, cached)).body).toBe('Revised');
    expect((await ask(`${base}new/`)).body).toBe('New');
    expect(await ask(`${base}none/`)).toMatchObject({ status: 404, body: 'Lost anew' });

    build('/moved/', { 'book/index.html': 'Moved' });
    expect((await ask('/moved/book/')).body).toBe('Moved');
  });

  it('answers requests that are queued on one connection, in order', async () => {
    const socket = connect(port, HOST);
    socket.write(`GET ${book} HTTP/1.1\r\nHost: a\r\n\r\nGET /none HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n`);
    expect((await text(socket)).match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 200', 'HTTP/1.1 404']);
  });

  it.runIf(base === '/' && existsSync(OPEN_FILES))('holds no file open after 500 dropped downloads', async () => {
    const held = () => readdirSync(OPEN_FILES).filter((handle) => fileOf(handle).endsWith('large.txt')).length;
    let mostHeld = 0;
    for (let count = 0; count < 500; count++) {
      const encoding = ['gzip', 'br'][count % 7] ?? 'identity';
      const download = `GET /large.txt HTTP/1.1\r\nHost: a\r\nAccept-Encoding: ${encoding}\r\n\r\n`;
      const socket = connect(port, HOST);
      // Some have a second download queued, and some are dropped before the answer begins.
      await new Promise((sent) => socket.write(download.repeat(count % 5 === 0 ? 2 : 1), sent));
      if (count % 4 > 0) await once(socket, 'readable');
      if (count % 50 === 1) mostHeld = Math.max(mostHeld, held());
      socket.destroy();
    }
    expect(mostHeld).toBeGreaterThan(0);
    await expect.poll(held, { timeout: 10_000 }).toBe(0);
  });
});
