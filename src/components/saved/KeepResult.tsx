import { href } from '../../addresses';
import { LONGEST_NAME, newId } from '../../browser/store/format';
import { save } from '../../browser/store/save';
import { showToast } from '../../browser/toast';
import type { Outcome } from '../../lib/calculator/calculator';
import { describeInputs, describeResults, headline } from '../../lib/calculator/describe';
import { type Note, NoteForm } from './NoteForm';
import { linkValues, type Standing } from './standing';

interface Props {
  standing: Standing;
  outcome: Outcome;
  onKept(): void;
}

/** The headline first, then all else that the answer says. */
function linesOf({ calculator, values }: Standing, outcome: Outcome): string[] {
  const lines = [
    headline(outcome),
    ...outcome.results.filter(({ main }) => !main).map((result) => describeResults([result])),
    ...outcome.listings.flatMap(({ items }) => items.map(({ term, text }) => (term ? `${term}: ${text}` : text))),
    describeInputs(calculator, values, outcome).join(' · '),
  ];
  return [...new Set(lines)].filter(Boolean);
}

export function KeepResult({ standing, outcome, onKept }: Props) {
  const keep = async (note: Note) => {
    const result = {
      id: newId(),
      at: new Date().toISOString(),
      tool: standing.name,
      values: linkValues(standing),
      title: standing.calculator.title,
      lines: linesOf(standing, outcome),
      ...note,
      done: false,
    };
    if (!(await save((data) => ({ ...data, kept: [result, ...data.kept] })))) return;
    onKept();
    await showToast('Kept on the GM screen.', { label: 'See it', run: () => location.assign(href('/screen/#kept')) });
  };
  const deadline = outcome.results.find(({ name }) => name === 'deadline')?.text ?? '';
  return (
    <details name="keeping">
      <summary>Keep this result with a note</summary>
      <NoteForm
        note=""
        deadline={deadline.length > LONGEST_NAME ? '' : deadline}
        action="Keep result"
        onSubmit={keep}
      />
    </details>
  );
}
