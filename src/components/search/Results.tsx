import { QUERY_LIMIT } from '../../lib/search/query';
import type { SearchResults, SearchRequest } from '../../lib/search/searcher';
import { DefinitionCard } from './DefinitionCard';
import { HitView } from './HitView';
import type { ComponentChildren } from 'preact';

/** Each result needs one request, and over HTTP/1.1 a browser makes six at a time. */
export const PAGE_SIZE = 6;
const EXAMPLES = ['hellion', 'what if the fetish breaks', 'IsC', '3d6+6'];

export type View =
  | { state: 'empty' | 'too-long' | 'failed' }
  | { state: 'found'; findings: SearchResults; cards?: ComponentChildren; diceCard?: ComponentChildren };
type Ask = (change: Partial<SearchRequest>) => Promise<void>;

const quoted = (text: string) => `“${text.trim()}”`;

function statusOf(view: View): string {
  if (view.state !== 'found') {
    return {
      empty: 'Type a rule, a spirit, a question or dice. For example:',
      'too-long': `That is too long to search for. Use ${QUERY_LIMIT} characters at most.`,
      failed: 'Search could not load. It tries again as you type.',
    }[view.state];
  }
  const { question, total, systems, correction, ignored, dice } = view.findings;
  const chosen = systems.find(({ id }) => id === question.system);
  const where = chosen ? ` in ${chosen.name}` : '';
  if (total === 0) {
    if (view.cards) return 'Found among your table’s cards.';
    if (dice) return `No rule${where} has these dice.`;
    const advice = systems.some(({ found }) => found) ? 'Another system has results.' : 'Try other or fewer words.';
    return `Nothing found for ${quoted(question.text)}${where}. ${advice}`;
  }
  const count = `${total} ${total === 1 ? 'result' : 'results'}${where}`;
  return [
    correction ? `Searched for ${quoted(correction)} instead: ${count}.` : `${count}.`,
    ignored.length > 0 ? `No page has ${ignored.map(quoted).join(' or ')}.` : '',
  ].join(' ');
}

function Filters({ findings: { systems, question }, onAsk }: { findings: SearchResults; onAsk: Ask }) {
  return (
    <div class="filters" role="group" aria-label="Show one system">
      {[{ id: '', name: 'All', found: true }, ...systems].map(({ id, name, found }) => (
        <button
          data-system={id || undefined}
          aria-pressed={id === question.system}
          disabled={!found && id !== question.system}
          onClick={() => onAsk({ system: id === question.system ? '' : id })}
        >
          {name}
        </button>
      ))}
    </div>
  );
}

function Found({ findings, onAsk }: { findings: SearchResults; onAsk: Ask }) {
  const { hits, total, systems, definitions, keys } = findings;
  const nameOf = (system?: string) => systems.find(({ id }) => id === system)?.name;
  const showMore = async ({ currentTarget }: Event) => {
    const list = (currentTarget as Element).previousElementSibling;
    await onAsk({ count: hits.length + 2 * PAGE_SIZE });
    list?.children[hits.length]?.querySelector('a')?.focus();
  };
  return (
    <>
      {definitions.length > 0 && <DefinitionCard definitions={definitions} nameOf={nameOf} />}
      {hits.length > 0 && (
        <ol aria-label="Results">
          {hits.map((hit) => (
            <HitView key={hit.address} hit={hit} systemName={nameOf(hit.system)} keys={keys} />
          ))}
        </ol>
      )}
      {total > hits.length && (
        <button class="button more" onClick={showMore}>
          More results
        </button>
      )}
    </>
  );
}

export function Results({ view, outdated, onAsk }: { view: View; outdated: boolean; onAsk: Ask }) {
  const findings = view.state === 'found' ? view.findings : undefined;
  const canFilter = findings?.systems.some(({ found }) => found);
  return (
    <>
      {outdated && <p class="hint searching">Searching…</p>}
      <div inert={outdated}>{findings && canFilter && <Filters findings={findings} onAsk={onAsk} />}</div>
      <p class="hint status" role="status">
        {statusOf(view)}
      </p>
      <div inert={outdated}>
        {view.state === 'found' && view.cards}
        {view.state === 'found' && view.diceCard}
        {findings && <Found findings={findings} onAsk={onAsk} />}
        {view.state === 'empty' && (
          <div class="buttons">
            {EXAMPLES.map((text) => (
              <button class="button quiet" onClick={() => onAsk({ text })}>
                {text}
              </button>
            ))}
          </div>
        )}
      </div>
    </>
  );
}
