import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { savedBuild } from '../../src/browser/offline/worker/saved';
import { writeWorker } from '../../src/build/offline';
import { builtFiles } from '../../src/build/pages';

async function site(files) {
  const folder = await mkdtemp(path.join(tmpdir(), 'spirit-codex-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
  return folder;
}

const page = (text, style = 'p{color:red}') =>
  `<meta charset="utf-8"><title>“${text}”</title><style>${style}</style><script src="/a.js"></script><p>${text} $&</p>`;

test('the worker puts each page together exactly as it was built', async () => {
  const pages = { 'index.html': page('Home'), 'a/b/index.html': page('B', 'b{}'), '404.html': 'No frame' };
  const folder = await site(pages);
  await writeWorker(folder);
  const saved = (await builtFiles(folder)).filter((name) => name.startsWith('/offline/'));
  const build = savedBuild(
    Object.fromEntries(saved.map((name) => [name, folder + name])),
    async (file) => new Response(await readFile(file)),
  );

  expect(await (await build.find('/')).text()).toBe(pages['index.html']);
  expect(await (await build.find('/a/b/')).text()).toBe(pages['a/b/index.html']);
  expect(await (await build.find('/a/b/index.html')).text()).toBe(pages['a/b/index.html']);
  expect(await (await build.find('/404.html')).text()).toBe('No frame');
  expect(await build.find('/a/')).toBeUndefined();
});

test('a change of style leaves a page’s own file as it was', async () => {
  const [before, after] = await Promise.all(
    ['p{}', 'b{}'].map(async (style) => {
      const folder = await site({ 'index.html': page('Home', style) });
      await writeWorker(folder);
      return readFile(path.join(folder, 'offline/index.html.json'), 'utf8');
    }),
  );
  expect(before).toContain('Home');
  expect(after).toBe(before);
});

test('link previews and the JSON export are no part of the offline copy', async () => {
  const heavy = randomBytes(1_000_000);
  const spared = await writeWorker(await site({ 'cards/a.png': heavy, 'data/all.json': heavy, 'a.js': '' }));
  expect(spared.bytes).toBeLessThan(50_000);
  expect((await writeWorker(await site({ 'a.js': heavy }))).bytes).toBeGreaterThan(1_000_000);
});
