import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Calculator, Fold, Outcome } from '../../../lib/calculator/calculator';
import { describeInputs } from '../../../lib/calculator/describe';
import type { Editing } from '../../../lib/calculator/editing';
import type { Values } from '../../../lib/calculator/input';
import type { OnChange } from './control';
import { InputField } from './InputField';

interface FoldProps {
  title: string;
  /** Describes the values in the fold that affect the answer. */
  summary: string;
  hasRefusal: boolean;
  children: ComponentChildren;
}

function FoldedInputs({ title, summary, hasRefusal, children }: FoldProps) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" open={open || hasRefusal} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <span>
          {title}{' '}
          <span key={summary} class="hint">
            {summary}
          </span>
        </span>
      </summary>
      <div class="fields">{children}</div>
    </details>
  );
}

interface Props {
  id: string;
  calculator: Calculator;
  values: Values;
  outcome: Outcome;
  /** In the static render the folds are closed, so their fields are omitted to keep the page small. */
  still: boolean;
  typingIn?: string;
  editing: Editing;
  onChange: OnChange;
}

/** The common inputs, then the folds, then the switches. */
export function Inputs({ id, calculator, values, outcome, still, typingIn, editing, onChange }: Props) {
  const { inputs } = calculator;
  const names = Object.keys(inputs);
  const folds: Fold[] = [
    ...(calculator.folds ?? []),
    { title: 'Rulings', inputs: names.filter((name) => inputs[name]?.ruling) },
  ].map((fold) => ({ ...fold, inputs: fold.inputs.filter((name) => !outcome.fields[name]?.unfolded) }));
  const common = names.filter((name) => !folds.some((fold) => fold.inputs.includes(name)));

  const fields = (group: readonly string[]) =>
    group.flatMap((name) => {
      const [input, field] = [inputs[name], outcome.fields[name]];
      if (!input || !field || field.hidden) return [];
      return (
        <InputField
          key={name}
          id={`${id}-${name}`}
          name={name}
          input={input}
          field={field}
          text={values[name] ?? ''}
          typing={typingIn === name}
          thrown={editing.thrown[name]}
          isExample={editing.examples.includes(name)}
          onChange={onChange}
        />
      );
    });

  return (
    <>
      <div class="fields">{fields(common)}</div>
      {folds.map(({ title, inputs: group, names = group }) => {
        const shown = fields(group);
        const summary = describeInputs(
          calculator,
          values,
          outcome,
          group.filter((name) => names.includes(name)),
        ).join(' · ');
        const hasRefusal = group.some((name) => outcome.fields[name]?.error);
        return (
          shown.length > 0 && (
            <FoldedInputs key={title} title={title} summary={summary} hasRefusal={hasRefusal}>
              {!still && shown}
            </FoldedInputs>
          )
        );
      })}
    </>
  );
}
