import type { APIRoute, GetStaticPaths } from 'astro';
import type { Previews } from '../../components/rule/previews/previews';
import { loadCodex } from '../../content/codex';
import { flippedValue } from '../../content/flipped';

export const getStaticPaths = (async () =>
  (await loadCodex()).systems.map(({ id }) => ({ params: { system: id } }))) satisfies GetStaticPaths;

export const GET: APIRoute = async ({ params }) => {
  const codex = await loadCodex();
  const { rules, terms } = codex.system(params.system ?? '');
  const previews: Previews = {};
  for (const { id, title, summary, facts, flipped } of rules) {
    previews[`rule:${id}`] = {
      title,
      text: summary,
      facts: facts.map(({ label, text }) => ({ label, text })),
      flipped: flipped && { ...flipped, value: flippedValue(flipped.by) },
      rule: id,
      more: 'Read the rule',
    };
  }
  for (const { id, term, standsFor, definition, rule } of terms.filter(({ marked }) => marked)) {
    previews[`term:${id}`] = { title: term, standsFor, text: definition, rule, more: codex.rule(rule).title };
  }
  return Response.json(previews);
};
