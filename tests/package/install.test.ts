import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const CHECKOUT = process.cwd();

const SET_BY_NPM = /^npm_(package|lifecycle|command|config_local)/;
// With these, the site would be built for development, and would save no offline copy.
const SET_BY_VITEST = /^(NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL|TEST|VITEST.*)$/;

// As a user has it: the machine's own Node, and nothing of this checkout's.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !SET_BY_NPM.test(name) && !SET_BY_VITEST.test(name)),
);
env.PATH = env.PATH.split(path.delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(path.delimiter);

const run = (cwd, command, ...options) =>
  execFileSync(command, options, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

const exampleIn = (page) =>
  [...readFileSync(`docs/package/${page}.md`, 'utf8').matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code).join('\n');

const SOURCES = {
  'npm pack': (folder) =>
    path.join(folder, run(CHECKOUT, 'npm', 'pack', '--pack-destination', folder).split('\n').at(-1)),
  // This installs the last commit, not the working tree.
  'a git URL': () => `git+${pathToFileURL(CHECKOUT)}#${run(CHECKOUT, 'git', 'rev-parse', 'HEAD')}`,
};

describe.each(Object.entries(SOURCES))('installed from %s', (_, source) => {
  let folder;
  beforeAll(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'spirit-codex-'));
    writeFileSync(path.join(folder, 'package.json'), '{ "type": "module" }');
    run(folder, 'npm', 'install', source(folder));
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  async function serve(...options) {
    const server = spawn('npx', ['--no', '--', 'spirit-codex', '--port', '0', ...options], {
      cwd: folder,
      env,
      detached: true,
    });
    onTestFinished(() => process.kill(-server.pid));
    const [printed] = await once(server.stdout, 'data');
    return new URL(/http\S+/.exec(printed)[0]);
  }

  it('serves the site, with its search index, on the loopback address', async () => {
    const site = await serve();
    expect(site.hostname).toBe('127.0.0.1');
    expect(await (await fetch(new URL('shaman/nodes/', site))).text()).toContain('<h1>');
    expect((await fetch(new URL('pagefind/catalogue.json', site))).status).toBe(200);
    expect((await fetch(new URL('no-such-page/', site))).status).toBe(404);
  });

  it('listens where --host says', async () => {
    const site = await serve('--host', '127.0.0.2');
    expect(site.hostname).toBe('127.0.0.2');
    expect((await fetch(site)).status).toBe(200);
  });

  it('names the cause when it cannot listen', async () => {
    const attempt = (port) =>
      spawnSync('npx', ['--no', '--', 'spirit-codex', '--port', port], { cwd: folder, env, encoding: 'utf8' });
    expect(attempt('eighty')).toMatchObject({ status: 1, stderr: expect.stringContaining('0 to 65535') });
    expect(attempt((await serve()).port)).toMatchObject({ status: 1, stderr: expect.stringContaining('is in use') });
  });

  it.each(['README', 'play'])('runs the example in docs/package/%s.md', (page) => {
    const example = exampleIn(page);
    const promised = [...example.matchAll(/^console.log.*; \/\/ (.*)$/gm)].map(([, printed]) => printed);
    expect(promised.length).toBeGreaterThan(4);
    writeFileSync(path.join(folder, 'bot.js'), example);
    expect(run(folder, 'node', 'bot.js').split('\n').slice(0, promised.length)).toEqual(promised);
  });

  it('type-checks the manual’s example, without Astro', () => {
    writeFileSync(
      path.join(folder, 'bot.ts'),
      `${exampleIn('README')}\n// @ts-expect-error\nanima.reactionOdds({ attitude: 'bored' });`,
    );
    run(folder, path.join(CHECKOUT, 'node_modules/.bin/tsc'), '--strict', '--noEmit', '--module', 'nodenext', 'bot.ts');
    expect(readdirSync(path.join(folder, 'node_modules')).filter((name) => /astro|preact|vite/.test(name))).toEqual([]);
  });
});
