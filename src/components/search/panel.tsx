import { render } from 'preact';
import { loadSearch } from '../../browser/search/client';
import { QUERY_LIMIT } from '../../search/query';
import type { Question } from '../../search/searcher';
import { steerByKeys } from './keys';
import { PAGE_SIZE, Results, type View } from './Results';

export interface Panel {
  question(): Question;
  ask(change: Partial<Question>): Promise<void>;
}

/** Answers below the form in `root` as its field is typed in. `onAsk` lets the host remember the question. */
export function mountPanel(root: HTMLElement, field: HTMLInputElement, onAsk?: (question: Question) => void): Panel {
  const output = root.appendChild(Object.assign(document.createElement('div'), { className: 'found' }));
  let question: Question = { text: '', system: '', count: PAGE_SIZE };
  let view: View = { state: 'empty' };

  const draw = (pending: boolean) => {
    output.ariaBusy = String(pending);
    // The answer to other words fades out, and cannot be chosen meanwhile.
    const outdated = pending && !(view.state === 'found' && view.findings.question.text === question.text);
    render(<Results view={view} outdated={outdated} onAsk={ask} />, output);
  };

  async function answer(asked: Question): Promise<View> {
    if (!asked.text.trim()) return { state: 'empty' };
    if (asked.text.length > QUERY_LIMIT) return { state: 'too-long' };
    try {
      return { state: 'found', findings: await (await loadSearch())(asked) };
    } catch (error) {
      console.warn(error);
      return { state: 'failed' };
    }
  }

  async function ask(change: Partial<Question>): Promise<void> {
    const asked = (question = { ...question, count: PAGE_SIZE, ...change });
    if (field.value !== asked.text) field.value = asked.text;
    onAsk?.(asked);
    draw(true);
    const answered = await answer(asked);
    if (asked !== question) return;
    view = answered;
    draw(false);
  }

  field.addEventListener('input', () => {
    root.scrollTop = 0;
    void ask({ text: field.value });
  });
  steerByKeys(root, field);
  // A failure is reported when there is a question to answer.
  loadSearch().catch(() => undefined);
  return { question: () => question, ask };
}
