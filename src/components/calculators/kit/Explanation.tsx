import type { ComponentChildren } from 'preact';
import { ruleHref, toolHref } from '../../../addresses';
import type { Outcome } from '../../../lib/calculator/calculator';
import { describeResults } from '../../../lib/calculator/describe';
import type { Divergence } from '../../../lib/calculator/rulings';
import type { RuleId } from '../../../lib/working';
import { ChartView } from './ChartView';
import { switchHref } from './InputField';

function RuleLink({ rule, children }: { rule?: RuleId; children: ComponentChildren }) {
  return rule ? <a href={ruleHref(rule)}>{children}</a> : <>{children}</>;
}

interface NoticesProps {
  outcome: Outcome;
  divergences: readonly Divergence[];
  onFlip(name: string, value: string): void;
}

/** Warnings, and what the other reading of a ruling would give. */
export function Notices({ outcome, divergences, onFlip }: NoticesProps) {
  return (
    <>
      {outcome.warnings.map(({ text, rule }) => (
        <p class="notice">
          {text} {rule && <RuleLink rule={rule}>See the rule</RuleLink>}
        </p>
      ))}
      {divergences.map(({ name, inUse, other, flipped, overruled, results }) => (
        <div key={name} class="divergence">
          <p>
            <b>{flipped ? 'Flipped ruling' : 'Ruling'}:</b> {inUse.label}. <a href={switchHref(name)}>Why?</a>
            <br />
            {overruled && <b>Your saved ruling: </b>}
            {other.label} → {describeResults(results.slice(0, 2))}
          </p>
          <button
            type="button"
            class="button"
            aria-label={`${overruled ? 'Use mine' : 'Flip to'}: ${other.label}`}
            onClick={() => onFlip(name, other.value)}
          >
            {overruled ? 'Use mine' : 'Flip'}
          </button>
        </div>
      ))}
    </>
  );
}

/** Everything after the results: listings, where play leads, the working and the charts. */
export function Explanation({ outcome: { listings, leads, working, charts } }: { outcome: Outcome }) {
  return (
    <>
      {listings.map(({ title, items }) => (
        <div>
          <p class="label">{title}</p>
          <ul class="listing">
            {items.map(({ term, text, rule }) => (
              <li>
                {term && <b>{term} </b>}
                <RuleLink rule={rule}>{text}</RuleLink>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {leads.length > 0 && (
        <div class="buttons">
          {leads.map((lead) => (
            <a class="button lead" href={'tool' in lead ? toolHref(lead.tool, lead.values) : ruleHref(lead.rule)}>
              {lead.label} →
            </a>
          ))}
        </div>
      )}
      {working.length > 0 && (
        <div>
          <p class="label">Working</p>
          <ol class="working">
            {working.map(({ text, value, rule }) => (
              <li>
                <RuleLink rule={rule}>
                  <span>{text}</span> <b>{value}</b>
                </RuleLink>
              </li>
            ))}
          </ol>
        </div>
      )}
      {charts.map((chart) => (
        <ChartView chart={chart} />
      ))}
    </>
  );
}
