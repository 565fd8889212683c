// Builds a stock Starlight site from this site's own rule text, as its JSON export gives it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const PROJECT = path.join(import.meta.dirname, 'starlight');
const DOCS = path.join(PROJECT, 'src/content/docs');

const exported = (name) => JSON.parse(readFileSync(`dist/data/v1/${name}.json`, 'utf8')).entries;

/** Returns the built folder. */
export function buildStarlight() {
  const rulings = new Map(exported('rulings').map((ruling) => [ruling.id, ruling]));
  rmSync(DOCS, { recursive: true, force: true });
  const rules = new Map(exported('rules').map((rule) => [rule.id, rule]));
  for (const rule of rules.values()) {
    const ruled = rule.rulings
      .map((id) => rulings.get(id))
      .flatMap(({ title, site, source, why }) => [`### ${title}`, site, source, why]);
    const page = [
      `---\n${JSON.stringify({ title: rule.title, description: rule.summary })}\n---`,
      rule.summary,
      ...rule.facts.map(({ label, text }) => `**${label}** ${text}`),
      ...rule.text.map(({ markdown }) => markdown),
      '## Related rules',
      rule.related.map((id) => `- [${rules.get(id).title}](/${id}/)`).join('\n'),
      ...(ruled.length > 0 ? ['## Rulings', ...ruled] : []),
    ];
    const file = path.join(DOCS, `${rule.id}.md`);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, page.join('\n\n'));
  }
  for (const command of ['ci', 'run build'])
    execFileSync('npm', command.split(' '), { cwd: PROJECT, stdio: ['ignore', 'ignore', 'inherit'] });
  return path.join(PROJECT, 'dist');
}
