import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { ruleHref, toolHref } from '../../../browser/address/links';
import type { Outcome } from '../../../lib/calculator/calculator';
import type { Values } from '../../../lib/calculator/input';
import { leadValues } from '../../../lib/calculator/rulings';
import type { RuleId } from '../../../lib/rules/working';
import { saveFollowedLead } from '../leads';
import { ChartView } from './ChartView';
import type { Switch } from '../../../lib/rules/switch';

function RuleLink({ rule, children }: { rule?: RuleId; children: ComponentChildren }) {
  return rule ? <a href={ruleHref(rule)}>{children}</a> : <>{children}</>;
}

interface Props {
  outcome: Outcome;
  values: Values;
  /** The table's rulings, which are added to the leads' links. */
  table?: Values;
  /** The switches that `values` and `table` may name. */
  switches: readonly Switch[];
}

/** Everything after the results: listings, leads, the working and the charts. */
export function Explanation({ outcome: { listings, leads, working, charts }, values, table, switches }: Props) {
  const chartViews = useMemo(() => charts().map((chart) => <ChartView chart={chart} />), [charts]);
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
            <a
              class="button lead"
              href={
                'tool' in lead ? toolHref(lead.tool, leadValues(lead, switches, values, table)) : ruleHref(lead.rule)
              }
              onClick={({ currentTarget: { href } }) =>
                'tool' in lead && saveFollowedLead({ href, carried: Object.keys(lead.values ?? {}) })
              }
            >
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
      {chartViews}
    </>
  );
}
