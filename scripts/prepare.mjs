// npm runs this after an install in the checkout, before a pack, and when installing from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';

const OLDEST_NODE = '22.23.4';
const PRIVATE_NODE = path.resolve('node_modules/.node');

/** Fetches Node 24 and puts it first on the PATH of every npm script. */
function provideNode() {
  const binary = path.join(PRIVATE_NODE, 'bin/node');
  if (!existsSync(binary)) {
    const create = ['create', '-y', '-q', '-p', PRIVATE_NODE, '-c', 'conda-forge', 'nodejs=24'];
    if (spawnSync('micromamba', create, { stdio: ['ignore', 2, 2] }).status !== 0) {
      console.error(
        `Building Spirit Codex needs Node ${OLDEST_NODE} or later, and this is ${process.versions.node}.\n` +
          'Install Node 24 (or micromamba, which will fetch it), then install again.',
      );
      process.exit(1);
    }
  }
  const link = 'node_modules/.bin/node';
  rmSync(link, { force: true });
  symlinkSync('../.node/bin/node', link);
}

if (process.versions.node.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) provideNode();

// A package carries the built site, made for the root of whatever serves it. A plain install in the checkout builds nothing.
const { npm_command: command, npm_execpath: npm, INIT_CWD: calledFrom } = process.env;
if (command === 'pack' || command === 'publish' || calledFrom !== process.cwd()) {
  const env = { ...process.env, SITE_URL: '', OUT_DIR: '' };
  process.exitCode = spawnSync(process.execPath, [npm, 'run', 'build'], { env, stdio: ['ignore', 2, 2] }).status ?? 1;
}
