// Adds what the built site offers to the list of what has been published. With --anew, forgets the old list first.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';

const { anew } = parseArgs({ options: { anew: { type: 'boolean' } } }).values;
const { PUBLISHED_LIST, readPublishedList, readPublishedLinks } = (await runnerImport('./src/build/published.ts'))
  .module;

const before = anew ? [] : await readPublishedList();
const { permalinks } = await readPublishedLinks(process.env.OUT_DIR || 'dist');
const lines = [...new Set([...before, ...permalinks])].sort();
await writeFile(PUBLISHED_LIST, `${lines.join('\n')}\n`);
console.log(`${PUBLISHED_LIST}: ${lines.length} lines, ${lines.length - before.length} of them new`);
