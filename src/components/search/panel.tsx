import { render } from 'preact';
import { loadLate, retry } from '../../browser/loading/on-demand';
import { search } from '../../browser/search/client';
import { QUERY_LIMIT } from '../../lib/search/query';
import type { Question } from '../../lib/search/searcher';
import { steerByKeys } from './keys';
import { PAGE_SIZE, Results, type View } from './Results';

export interface Panel {
  question(): Question;
  ask(change: Partial<Question>): Promise<void>;
}

/** Answers below the form in `root` as its field is typed in. `onAsk` lets the host remember the question. */
export function mountPanel(root: HTMLElement, field: HTMLInputElement, onAsk?: (question: Question) => void): Panel {
  root.querySelector('.awaited')?.remove();
  const output = root.appendChild(Object.assign(document.createElement('div'), { className: 'found' }));
  let question: Question = { text: '', system: '', count: PAGE_SIZE };
  let view: View = { state: 'empty' };

  const draw = (pending: boolean) => {
    output.setAttribute('aria-busy', String(pending));
    // The answer to other words fades out, and cannot be chosen meanwhile.
    const outdated = pending && !(view.state === 'found' && view.findings.question.text === question.text);
    render(<Results view={view} outdated={outdated} onAsk={ask} />, output);
  };

  /** Has no answer for a question that a later one has replaced. */
  async function answer(asked: Question): Promise<View | undefined> {
    if (asked !== question) return;
    draw(true);
    if (!asked.text.trim()) return { state: 'empty' };
    if (asked.text.length > QUERY_LIMIT) return { state: 'too-long' };
    try {
      return { state: 'found', findings: await search(asked) };
    } catch (error) {
      if (asked !== question) return;
      view = { state: 'failed' };
      draw(false);
      throw error;
    }
  }

  async function ask(change: Partial<Question>): Promise<void> {
    const asked = (question = { ...question, count: PAGE_SIZE, ...change });
    if (field.value !== asked.text) field.value = asked.text;
    onAsk?.(asked);
    retry();
    const answered = await loadLate('search', () => answer(asked));
    if (!answered || asked !== question) return;
    // The system is now as the site spells it, or none.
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
  steerByKeys(root, field);
  return { question: () => question, ask };
}
