import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Calculator, evaluate } from '../../../lib/calculator/calculator';
import { headline } from '../../../lib/calculator/describe';
import { applyPreset, edit } from '../../../lib/calculator/editing';
import type { Values } from '../../../lib/calculator/input';
import { toQuery } from '../../../lib/calculator/link';
import { divergences } from '../../../lib/calculator/rulings';
import type { RolledDie } from '../../../lib/dice/rolling';
import { Actions } from './Actions';
import { Explanation, Notices } from './Explanation';
import { Inputs } from './Inputs';
import { loadMemory } from './load-memory';
import { Results } from './Results';
import { statusLine } from './status';

/** How long typing must pause before a half-typed value is refused, or the result is read aloud. */
const PAUSE_MS = 800;

interface Props {
  /** Unique on the page: it prefixes every element id. */
  id: string;
  name: string;
  calculator: Calculator;
  values: Values;
  /** The switches that the reader has saved. They are only offered: `values` alone decide the result. */
  saved?: Values;
  /** Stands above the inputs. */
  children?: ComponentChildren;
  /** Without a host to hear of changes, the calculator is a still picture. */
  onChange?(values: Values): void;
}

/** Draws any calculator. It owns none of its values: its host keeps them. */
export function CalculatorView({ id, name, calculator, values, saved, children, onChange }: Props) {
  const outcome = useMemo(() => evaluate(calculator, values), [calculator, values]);
  const diverging = useMemo(() => divergences(calculator, values, outcome, saved), [outcome, saved]);

  const [typing, setTyping] = useState<{ name: string }>();
  useEffect(() => {
    const timer = typing && setTimeout(() => setTyping(undefined), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typing]);

  const status = statusLine(calculator, outcome, diverging, typing?.name);
  const spoken = outcome.impossible ?? `${headline(outcome)}. ${status}`;
  const [announcement, setAnnouncement] = useState(spoken);
  useEffect(() => (typing ? undefined : setAnnouncement(spoken)), [typing, spoken]);

  const setText = (input: string, text: string, typed?: boolean) => {
    setTyping(typed ? { name: input } : undefined);
    onChange?.(edit(calculator, values, { [input]: text }));
    if (calculator.inputs[input]?.ruling) void loadMemory().then((memory) => memory.saveSwitch(input, text));
  };
  const roll = (input: string, text: string, dice: RolledDie[]) => {
    const rolled = edit(calculator, values, { [input]: text });
    onChange?.(rolled);
    void loadMemory().then((memory) => memory.logCalculatorRoll({ name, calculator, values: rolled }, input, dice));
  };
  const still = !onChange;
  const main = outcome.results.filter((result) => result.main && (result.text || !outcome.impossible));
  const others = outcome.results.filter((result) => !result.main);

  return (
    <form
      class="calculator"
      aria-label={calculator.title}
      autocomplete="off"
      data-pin={name + toQuery(calculator, values)}
      onSubmit={(event) => event.preventDefault()}
    >
      <fieldset class="inputs" disabled={still}>
        {children}
        <Inputs
          id={id}
          calculator={calculator}
          values={values}
          outcome={outcome}
          still={still}
          typingIn={typing?.name}
          onText={setText}
          onRoll={roll}
        />
        {calculator.presets && (
          <div class="presets buttons" role="group" aria-label="Examples">
            <span class="label">Try</span>
            {calculator.presets.map((preset) => (
              <button
                type="button"
                class="button quiet"
                onClick={() => onChange?.(applyPreset(calculator, values, preset))}
              >
                {preset.label}
              </button>
            ))}
          </div>
        )}
      </fieldset>
      <div class="answer">
        <div class="readout">
          <Results id={id} results={main} still={still} />
          <p class="status">{status}</p>
        </div>
        <fieldset class="explanation" disabled={still}>
          <Notices outcome={outcome} divergences={diverging} onFlip={setText} />
          {others.length > 0 && <Results id={id} results={others} still={still} />}
          <Explanation outcome={outcome} />
          <Actions name={name} calculator={calculator} values={values} outcome={outcome} />
        </fieldset>
      </div>
      <p class="unseen" role="status">
        {announcement}
      </p>
    </form>
  );
}
