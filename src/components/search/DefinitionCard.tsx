import { termHref } from '../../browser/address/links';
import type { SearchResults } from '../../lib/search/searcher';

interface Props {
  definitions: SearchResults['definitions'];
  nameOf(system?: string): string | undefined;
}

export function DefinitionCard({ definitions, nameOf }: Props) {
  return (
    <section class="card" aria-label="Definition">
      {definitions.map(({ id, term, standsFor, definition, system }) => (
        <p data-system={system}>
          <span class="label">{nameOf(system)}</span> <a href={termHref(id)}>{term}</a>
          {standsFor && ` (${standsFor})`}: {definition}
        </p>
      ))}
    </section>
  );
}
