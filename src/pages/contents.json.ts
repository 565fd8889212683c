import type { APIRoute } from 'astro';
import type { AllChapters } from '../components/contents/chapters';
import { loadCodex } from '../content/codex';

export const GET: APIRoute = async () => {
  const all: AllChapters = {};
  for (const { id, chapters } of (await loadCodex()).systems) {
    all[id] = chapters.map(({ title, rules }) => ({ title, rules: rules.map(({ id, title }) => ({ id, title })) }));
  }
  return Response.json(all);
};
