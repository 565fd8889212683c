import { toolHref } from '../../browser/address/links';
import { CALCULATOR_FILES } from '../../browser/systems/calculators';
import { loadCodex } from '../../content/codex';
import type { Calculator } from '../../lib/calculator/calculator';
import { DECLARATIONS } from '../../lib/systems';

export interface Tool {
  name: string;
  href: string;
  title: string;
  text: string;
  system?: string;
  calculator: Calculator;
}

/** Returns every calculator in the order of its rule. Those with no rule come last. */
export async function loadTools(): Promise<Tool[]> {
  const unlisted = [...CALCULATOR_FILES.keys()].find((name) => !DECLARATIONS.has(name));
  if (unlisted) throw new Error(`calculators/${unlisted}.ts: add it to its system's manifest.ts, as "${unlisted}"`);

  const order = (await loadCodex()).systems.flatMap(({ rules }) => rules.map(({ id }) => id));
  const position = ({ rule }: Calculator) => (rule ? order.indexOf(rule) : order.length);
  return [...DECLARATIONS]
    .sort(([, a], [, b]) => position(a) - position(b))
    .map(([name, calculator]) => {
      const { title, summary, rule } = calculator;
      return { name, href: toolHref(name), title, text: summary, system: rule?.split('/')[0], calculator };
    });
}
