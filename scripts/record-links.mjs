// Adds what the built site offers to the list of what has been published. With --anew, forgets the old list first.
import { writeFile } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';

const { anew } = parseArgs({ options: { anew: { type: 'boolean' } } }).values;
const { LIST, readList, readOffer } = (await runnerImport('./src/build/published.ts')).module;

const before = anew ? [] : await readList();
const { promises } = await readOffer(process.env.OUT_DIR || 'dist');
const lines = [...new Set([...before, ...promises])].sort();
await writeFile(LIST, `${lines.join('\n')}\n`);
console.log(`${LIST}: ${lines.length} lines, ${lines.length - before.length} of them new`);
