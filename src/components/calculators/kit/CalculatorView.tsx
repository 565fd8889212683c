import { type ComponentChildren, Fragment } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { evaluate, type Outcome } from '../../../lib/calculator/calculator';
import { headline } from '../../../lib/calculator/describe';
import type { Values } from '../../../lib/calculator/input';
import { toQuery } from '../../../lib/calculator/link';
import { divergences, underRulings } from '../../../lib/calculator/rulings';
import type { CalculatorState } from '../../../lib/calculator/state';
import type { SavedInputs } from '../../saved/saved-inputs';
import { Actions } from './Actions';
import { DrawnView } from './DrawnView';
import { Explanation } from './Explanation';
import { FormTools, Presets } from './FormTools';
import { Inputs } from './Inputs';
import { Notices } from './Notices';
import { MainResults, Results } from './Results';
import { statusLine } from './status';
import { useEditing } from './use-editing';

interface Props extends CalculatorState {
  /** Unique on the page: it prefixes every element id. */
  id: string;
  /** The inputs that open with the example's values. */
  examples?: readonly string[];
  /** It opens on what the reader typed last time. */
  isRemembered?: boolean;
  /** The table's rulings, which every switch that `values` leave blank follows, and the named inputs. */
  saved?: SavedInputs;
  /** When a character is in play: the way to apply the answer, and whether the answer can be passed on from here. */
  play?: { apply: ComponentChildren; shares: boolean };
  /** Without a host to hear of changes, the calculator is a still picture. */
  onChange?(values: Values): void;
}

/**
 * Draws any calculator. It owns none of its values: its host keeps them.
 * A keystroke redraws the main results alone, and all else follows after the next paint.
 */
export function CalculatorView({ id, examples = [], isRemembered, saved, play, ...host }: Props) {
  const { name, calculator } = host;
  const table = saved?.switches;
  const still = !host.onChange;
  const showMain = useRef<(outcome: Outcome) => void>();
  const onKeystroke = (typed: Values): boolean => {
    const newer = evaluate(calculator, underRulings(calculator, typed, table));
    showMain.current?.(newer);
    // A lesser result that has become a main one would show twice.
    return newer.results.some(({ name, main }) => main && others.some((other) => other.name === name));
  };
  const { editing, typingIn, changes } = useEditing({ ...host, examples, table, onKeystroke });

  const values = useMemo(() => underRulings(calculator, editing.values, table), [calculator, editing.values, table]);
  const outcome = useMemo(() => evaluate(calculator, values), [values]);
  const diverging = useMemo(() => divergences(calculator, values, outcome, table), [outcome]);
  const status = statusLine(calculator, outcome, diverging, typingIn, Boolean(play?.apply));
  const announcement = useRef('');
  if (!typingIn) announcement.current = outcome.impossible ?? `${headline(outcome)}. ${status}`;

  // A browser that translates the page swaps text nodes for <font> elements, and Preact would go on updating the old
  // nodes. A new key builds that text afresh.
  const form = useRef<HTMLFormElement>(null);
  const textKey = useRef(0);
  if (form.current?.getElementsByTagName('font')[0]) textKey.current++;

  const state = { name, calculator, values };
  const others = outcome.results.filter(({ main }) => !main);
  const lastUndo = editing.undos.at(-1);
  return (
    <form
      ref={form}
      class="calculator"
      aria-label={calculator.title}
      autocomplete="off"
      data-pin={name + toQuery(calculator, values)}
      onSubmit={(event) => event.preventDefault()}
    >
      <fieldset class="inputs" disabled={still}>
        {!play && <FormTools {...{ calculator, editing, isRemembered, changes }} />}
        {!play && saved?.recallButtons?.(state, changes.replace)}
        <Inputs {...{ id, calculator, values, outcome, still, typingIn, changes }} examples={editing.examples} />
        <Presets calculator={calculator} onChoose={changes.preset} />
      </fieldset>
      <div class="answer">
        <div class="readout">
          <MainResults key={textKey.current} {...{ id, outcome, still }} show={showMain} />
          <p class="status">
            <span key={status}>{status}</span>
            {lastUndo && (
              <button type="button" class="plain" title={`Undo ${lastUndo.label}`} onClick={changes.undo}>
                Undo
              </button>
            )}
          </p>
        </div>
        {play?.apply}
        <fieldset class="explanation" disabled={still}>
          <Fragment key={textKey.current}>
            <Notices outcome={outcome} divergences={diverging} onFlip={changes.edit} />
            {outcome.drawn?.[0] && <DrawnView name={name} drawn={outcome.drawn} />}
            {others.length > 0 && <Results id={id} results={others} still={still} />}
            <Explanation {...{ outcome, values, table }} />
          </Fragment>
          {play?.shares !== false && <Actions {...state} outcome={outcome} />}
        </fieldset>
      </div>
      <p class="unseen" role="status">
        <span key={announcement.current}>{announcement.current}</span>
      </p>
    </form>
  );
}
