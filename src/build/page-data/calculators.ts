import { toolHref } from '../../browser/address/links';
import { CALCULATOR_NAMES, loadCalculator } from '../../components/calculator/registry';
import { loadCodex } from '../../content/codex';

export interface Tool {
  name: string;
  href: string;
  title: string;
  text: string;
  rule?: string;
  system?: string;
}

/** Every calculator, for the build's lists: in the order of the rules that they work, with plain dice last. */
export async function loadTools(): Promise<Tool[]> {
  const order = (await loadCodex()).systems.flatMap(({ rules }) => rules.map(({ id }) => id));
  const place = ({ rule }: Tool) => (rule ? order.indexOf(rule) : order.length);
  const tools = await Promise.all(
    CALCULATOR_NAMES.map(async (name): Promise<Tool> => {
      const { title, summary, rule } = await loadCalculator(name);
      return { name, href: toolHref(name), title, text: summary, rule, system: rule?.split('/')[0] };
    }),
  );
  return tools.sort((a, b) => place(a) - place(b));
}
