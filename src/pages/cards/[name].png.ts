import { existsSync, readFileSync } from 'node:fs';
import type { APIRoute, GetStaticPaths } from 'astro';
import { MANIFESTS } from '../../lib/systems';

export const getStaticPaths = (() =>
  ['codex', ...MANIFESTS.map(({ id }) => id)].map((name) => ({ params: { name } }))) satisfies GetStaticPaths;

/** Serves the link preview image: the system's own if it has one, otherwise the site's. */
export const GET: APIRoute = ({ params: { name } }) => {
  const own = `src/components/${name}/link-preview.png`;
  const picture = readFileSync(existsSync(own) ? own : 'src/components/page/link-preview.png');
  return new Response(new Uint8Array(picture), { headers: { 'content-type': 'image/png' } });
};
