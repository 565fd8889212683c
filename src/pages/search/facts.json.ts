import { loadFacts } from '../../build/search/facts';

/** Read and then removed by the build's search step. */
export const GET = async () => Response.json(await loadFacts());
