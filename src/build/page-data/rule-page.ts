import { ruleHref } from '../../browser/address/links';
import { loadCodex } from '../../content/codex';
import { switchesOfRule } from '../../content/flipped';
import type { Rule } from '../../content/model';
import { DECLARATIONS } from '../../lib/systems';

function calculatorOf({ file, calculator: name, opensOn = {} }: Rule) {
  if (!name) return undefined;
  const calculator = DECLARATIONS.get(name);
  if (!calculator) throw new Error(`${file}: calculator: there is no calculator "${name}"`);
  const { title, inputs } = calculator;
  for (const [input, text] of Object.entries(opensOn)) {
    const fault = inputs[input] ? text && inputs[input].parse(text).error : `${name} has no such input`;
    if (fault) throw new Error(`${file}: opensOn.${input}: ${fault}`);
  }
  return { name, title, opensOn };
}

/** Collects what a rule's page shows besides the rule's own text. */
export async function prepareRule(rule: Rule) {
  const codex = await loadCodex();
  const system = codex.system(rule.system);
  const index = system.rules.findIndex(({ id }) => id === rule.id);
  return {
    system,
    calculator: calculatorOf(rule),
    rulings: system.rulings.filter(({ rules }) => rules.includes(rule.id)),
    switches: switchesOfRule(rule, system),
    related: rule.related.map(codex.rule).map(({ id, title }) => ({ href: ruleHref(id), title })),
    previous: system.rules[index - 1],
    next: system.rules[index + 1],
  };
}
