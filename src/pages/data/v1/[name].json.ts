import type { APIRoute, GetStaticPaths } from 'astro';
import { ENTRIES } from '../../../build/export/entries';
import { FILE_NAMES, FILE_SCHEMAS, type FileName } from '../../../build/export/schemas';
import { loadCodex } from '../../../content/codex';
import { components } from '../../../components/rule/mdx/components';

const NOTICE =
  'An unofficial restatement by Spirit Codex, written by language models. The games and their names belong to their owners, and none of the source texts states an open licence. Rulings are this site’s, never the authors’. Keep the credits with anything that you reuse.';

export const getStaticPaths = (() => FILE_NAMES.map((name) => ({ params: { name } }))) satisfies GetStaticPaths;

export const GET: APIRoute<object, { name: FileName }> = async ({ params: { name } }) => {
  const codex = await loadCodex();
  return Response.json(
    FILE_SCHEMAS[name].parse({
      $schema: `schemas/${name}.json`,
      version: 1,
      notice: NOTICE,
      credits: Object.fromEntries(codex.systems.map(({ id, credit }) => [id, credit])),
      entries: await ENTRIES[name](codex, components),
    }),
  );
};
