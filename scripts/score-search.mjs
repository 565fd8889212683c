// Scores the built site's search on each TSV file named. With --misses, lists the queries that are not right first.
import { parseArgs } from 'node:util';
import { runnerImport } from 'vite';

const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true });
const { rankCases, readCases } = (await runnerImport('./src/build/search/relevance.ts')).module;

for (const file of positionals.length > 0 ? positionals : ['tests/fixtures/search-queries.tsv']) {
  const ranked = await rankCases(process.env.OUT_DIR || 'dist', readCases(file));
  for (const { query, answers, found, place } of values.misses ? ranked : []) {
    if (place !== 1) console.log(`${query}\n  wanted ${answers.join(' ')}\n  found  ${found.join(' ') || 'nothing'}`);
  }
  const within = (places) => {
    const { length } = ranked.filter(({ place }) => place > 0 && place <= places);
    return `${length} (${((100 * length) / ranked.length).toFixed(1)}%)`;
  };
  console.log(`${file}: of ${ranked.length} queries, ${within(1)} right first and ${within(3)} in the top three`);
}
