import { type ComponentChildren, Fragment } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Calculator, evaluate, type Outcome } from '../../lib/calculator/calculator';
import { headline } from '../../lib/calculator/describe';
import { type Editing, type FormContext, shownForm } from '../../lib/calculator/editing';
import type { Values } from '../../lib/calculator/input';
import { toQuery } from '../../lib/calculator/link';
import { overrides } from '../../lib/calculator/overrides';
import { divergences } from '../../lib/calculator/rulings';
import type { SavedInputs } from './saved-inputs';
import { ShareButtons } from './answer/ShareButtons';
import type { OnChange } from './inputs/control';
import { DrawnView } from './answer/DrawnView';
import { Explanation } from './answer/Explanation';
import { FormTools, Presets } from './inputs/FormTools';
import { Inputs } from './inputs/Inputs';
import { Notices } from './answer/Notices';
import { MainResults, Results } from './answer/Results';
import { statusLine } from './answer/status';
import { StatusLine } from './answer/StatusLine';
import { useEditing } from './use-editing';

interface Props {
  /** Unique on the page: it prefixes every element id. */
  id: string;
  name: string;
  context: FormContext;
  editing: Editing;
  /** The form was initialized with the values from the reader's last visit. */
  isRemembered?: boolean;
  saved?: SavedInputs;
  /** Set when a character is in play. It renders the action's controls and what else can fill the form. */
  play?: {
    apply?(onChange: OnChange): ComponentChildren;
    offers(calculator: Calculator, onChange: OnChange): ComponentChildren;
    shares: boolean;
  };
  /** Without this callback, the calculator is rendered static and disabled. */
  onEditing?(editing: Editing): void;
}

/**
 * Renders any calculator as a controlled component: the host owns the state. A keystroke renders only the main results
 * at once, and the rest after the next paint.
 */
export function CalculatorView({ id, isRemembered, saved, play, ...host }: Props) {
  const { name, context } = host;
  const { table } = context;
  const still = !host.onEditing;
  const showMain = useRef<(outcome: Outcome) => void>();
  const onKeystroke = (typed: Values): boolean => {
    const shown = shownForm(context, typed);
    const newer = evaluate(shown.calculator, shown.values);
    showMain.current?.(newer);
    // A secondary result that has become a main one would appear twice, so that case needs a full render.
    return newer.results.some(({ name, main }) => main && others.some((other) => other.name === name));
  };
  const { editing, typingIn, onChange } = useEditing({ ...host, onKeystroke });

  const { calculator, values } = useMemo(() => shownForm(context, editing.values), [context, editing.values]);
  const outcome = useMemo(() => evaluate(calculator, values), [values]);
  const switches = saved?.allSwitches ?? Object.values(calculator.inputs).flatMap(({ ruling }) => ruling ?? []);
  const diverging = useMemo(() => divergences(calculator, values, outcome, table), [outcome]);
  const overriding = useMemo(() => overrides(context, editing.values, outcome), [outcome]);
  const status = statusLine(calculator, outcome, diverging, typingIn, Boolean(play?.apply));
  const announcement = useRef('');
  if (!typingIn) announcement.current = outcome.impossible ?? `${headline(outcome)}. ${status}`;

  // Page translation replaces text nodes with <font> elements, and Preact would keep updating the detached nodes.
  // Changing the key recreates the text.
  const form = useRef<HTMLFormElement>(null);
  const textKey = useRef(0);
  if (form.current?.getElementsByTagName('font')[0]) textKey.current++;

  const [system = ''] = calculator.rule?.split('/') ?? [];
  const state = { name, calculator, values };
  const others = outcome.results.filter(({ main }) => !main);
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
        {!play && <FormTools {...{ calculator, editing, isRemembered, onChange }} />}
        {play
          ? play.offers(calculator, onChange)
          : saved?.offerCards?.({ action: name, system, calculator, isPlayed: false, onChange })}
        <Inputs {...{ id, calculator, values, outcome, still, typingIn, editing, onChange }} />
        <Presets calculator={calculator} onChange={onChange} />
      </fieldset>
      <div class="answer">
        <div class={overriding.length > 0 || editing.ended ? 'readout remarked' : 'readout'}>
          <MainResults key={textKey.current} {...{ id, outcome, still }} show={showMain} />
          <StatusLine overrides={overriding} {...{ status, editing, onChange }} />
        </div>
        {play?.apply?.(onChange)}
        <fieldset class="explanation" disabled={still}>
          <Fragment key={textKey.current}>
            <Notices
              outcome={outcome}
              divergences={diverging}
              onFlip={(ruling, text) => onChange({ kind: 'choose', name: ruling, text })}
            />
            {outcome.drawn?.[0] && <DrawnView name={name} drawn={outcome.drawn} />}
            {others.length > 0 && <Results id={id} results={others} still={still} />}
            <Explanation {...{ outcome, values, table, switches }} />
          </Fragment>
          {play?.shares !== false && <ShareButtons {...state} {...{ outcome, editing }} />}
        </fieldset>
      </div>
      <p class="unseen" role="status">
        <span key={announcement.current}>{announcement.current}</span>
      </p>
    </form>
  );
}
