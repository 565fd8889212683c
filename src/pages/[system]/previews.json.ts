import type { APIRoute, GetStaticPaths } from 'astro';
import type { Previews } from '../../components/previews/previews';
import { loadCodex } from '../../content/codex';

export const getStaticPaths = (async () =>
  (await loadCodex()).systems.map(({ id }) => ({ params: { system: id } }))) satisfies GetStaticPaths;

export const GET: APIRoute = async ({ params }) => {
  const codex = await loadCodex();
  const { rules, terms } = codex.system(params.system ?? '');
  const previews: Previews = {};
  for (const { id, title, summary } of rules) {
    previews[`rule:${id}`] = { title, text: summary, rule: id, more: 'Read the rule' };
  }
  for (const { id, term, standsFor, definition, rule } of terms.filter(({ marked }) => marked)) {
    previews[`term:${id}`] = { title: term, standsFor, text: definition, rule, more: codex.rule(rule).title };
  }
  return Response.json(previews);
};
