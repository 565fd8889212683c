// How the build's time and memory grow with the number of pages.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, globSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';

// Inside the checkout, where Astro can follow the link to node_modules.
const COPY = path.resolve('dist-bench');
const SAMPLE_MS = 200;

/** In megabytes, over the build and everything that it started. */
function residentMemory(group) {
  const rows = execFileSync('ps', ['-A', '-o', 'pgid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  const sizes = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter(([pgid]) => pgid === group);
  return sizes.reduce((sum, [, kilobytes]) => sum + kilobytes, 0) / 1024;
}

async function timeBuild() {
  rmSync(path.join(COPY, '.astro'), { recursive: true, force: true });
  const started = performance.now();
  const build = spawn('astro', ['build'], { cwd: COPY, detached: true, stdio: ['ignore', 'ignore', 'inherit'] });
  let megabytes = 0;
  const sampler = setInterval(() => (megabytes = Math.max(megabytes, residentMemory(build.pid))), SAMPLE_MS);
  const [status] = await once(build, 'exit');
  clearInterval(sampler);
  if (status !== 0) throw new Error('The build failed');
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes,
    pages: globSync('dist/**/index.html', { cwd: COPY }).length,
  };
}

/** Copies rules, each into a later chapter of its own system, until there are this many more. */
function addRules(wanted) {
  const rules = globSync(path.join(COPY, 'src/content/*/rules/*.mdx'));
  for (let added = 0; added < wanted; added++) {
    const [file, copy] = [rules[added % rules.length], 1 + Math.floor(added / rules.length)];
    const text = readFileSync(file, 'utf8')
      .replace(/^order: (\d+)/m, (_, order) => `order: ${Number(order) + copy * 10_000}`)
      .replace(/^chapter: .*/m, `$& ${copy}`)
      // Rulings list the short answers that rest on them, and a copy is not among those.
      .replace(/<\/?Ruled[^>]*>/g, '');
    writeFileSync(file.replace(/\.mdx$/, `-${copy}.mdx`), text);
  }
  // A table's cell links to its ruling's card, so each copy shows the cards of its original.
  const copiesOf = (rule) =>
    globSync(`${rule.replace('/', '/rules/')}-[0-9]*.mdx`, { cwd: path.join(COPY, 'src/content') }).map((file) =>
      file.replace(/rules\/|\.mdx$/g, ''),
    );
  for (const file of globSync(path.join(COPY, 'src/content/*/rulings.yaml'))) {
    const text = readFileSync(file, 'utf8').replace(/(?<=^ {2}rules:\s+\[)[^\]]+/gm, (list) => {
      const listed = list.match(/[\w/-]+/g);
      return [...listed, ...listed.flatMap(copiesOf)].join(', ');
    });
    writeFileSync(file, text);
  }
}

export async function measureBuilds() {
  rmSync(COPY, { recursive: true, force: true });
  for (const name of ['src', 'public', 'astro.config.mjs', 'package.json', 'tsconfig.json']) {
    cpSync(name, path.join(COPY, name), { recursive: true });
  }
  symlinkSync('../node_modules', path.join(COPY, 'node_modules'));
  const usual = await timeBuild();
  addRules(usual.pages * 9);
  const tenfold = await timeBuild();
  rmSync(COPY, { recursive: true });
  return { usual, tenfold };
}
