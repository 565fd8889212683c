import { render } from 'preact';
import { loadOnDemand, retry } from '../../browser/loading/on-demand';
import { search } from '../../browser/search/client';
import { QUERY_LIMIT } from '../../lib/search/query';
import type { SearchRequest } from '../../lib/search/searcher';
import { addKeyboardNavigation } from './keys';
import { PAGE_SIZE, Results, type View } from './Results';
import { hasTable } from '../../browser/store/presence';
import type { DiceSum } from '../../lib/dice/sum';

/** Results that have stood this long are prefetched. Any sooner, that would compete with the next letter's search. */
const SETTLED_MS = 300;

/** The table's cards are an extra, so a failure to read them does not stop the search. */
async function searchOwnTable(asked: SearchRequest) {
  if (!(await hasTable())) return undefined;
  return import('./table-cards')
    .then(({ searchTable }) => searchTable(asked))
    .catch((error) => void console.warn(error));
}

async function diceCardOf(dice: DiceSum) {
  const { DiceCard } = await import('./DiceCard');
  return <DiceCard key={JSON.stringify(dice)} dice={dice} />;
}

export interface Panel {
  question(): SearchRequest;
  ask(change: Partial<SearchRequest>): Promise<void>;
}

/** Renders results into `root` as the user types. `onAsk` is called with each query, so that the host can save it. */
export function mountPanel(
  root: HTMLElement,
  field: HTMLInputElement,
  onAsk?: (question: SearchRequest) => void,
): Panel {
  root.querySelector('.awaited')?.remove();
  const output = root.appendChild(Object.assign(document.createElement('div'), { className: 'found' }));
  let question: SearchRequest = { text: '', system: '', count: PAGE_SIZE };
  let view: View = { state: 'empty' };

  let settling: ReturnType<typeof setTimeout> | undefined;

  const draw = (pending: boolean) => {
    clearTimeout(settling);
    output.classList.remove('settled');
    if (!pending) settling = setTimeout(() => output.classList.add('settled'), SETTLED_MS);
    output.setAttribute('aria-busy', String(pending));
    // Results for an earlier text fade out and are inert until the new ones arrive.
    const outdated = pending && !(view.state === 'found' && view.findings.question.text === question.text);
    render(<Results view={view} outdated={outdated} onAsk={ask} />, output);
  };

  /** Returns undefined if a later query has replaced this one. */
  async function answer(asked: SearchRequest): Promise<View | undefined> {
    if (asked !== question) return;
    draw(true);
    if (!asked.text.trim()) return { state: 'empty' };
    if (asked.text.length > QUERY_LIMIT) return { state: 'too-long' };
    try {
      const table = await searchOwnTable(asked);
      const findings = await search({ ...asked, names: table?.names, switches: table?.switches });
      return {
        state: 'found',
        findings: { ...findings, question: { ...findings.question, names: undefined, switches: undefined } },
        cards: table?.cards,
        diceCard: findings.dice && (await diceCardOf(findings.dice)),
      };
    } catch (error) {
      if (asked !== question) return;
      view = { state: 'failed' };
      draw(false);
      throw error;
    }
  }

  async function ask(change: Partial<SearchRequest>): Promise<void> {
    const asked = (question = { ...question, count: PAGE_SIZE, ...change });
    if (field.value !== asked.text) field.value = asked.text;
    onAsk?.(asked);
    retry();
    const answered = await loadOnDemand('search', () => answer(asked));
    if (!answered || asked !== question) return;
    // The search normalises the system's id, or clears it if it is unknown.
    if (answered.state === 'found' && answered.findings.question.system !== asked.system) {
      onAsk?.((question = answered.findings.question));
    }
    view = answered;
    draw(false);
  }

  field.addEventListener('input', () => {
    root.scrollTop = 0;
    void ask({ text: field.value });
  });
  addKeyboardNavigation(root, field);
  return { question: () => question, ask };
}
