import { selectAll } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import type { Text } from 'hast';
import postcss from 'postcss';
import type { BuiltPage } from './pages';

/** Classes that no script adds to a rule's or a calculator's page, so that the built page shows whether it needs them. */
const BLOCKS = [
  'table',
  'dense',
  'wordy',
  'example',
  'formula',
  'parent-game',
  'not-covered',
  'spoiler',
  'dice',
  'peek',
  'chapter',
];

/** Pages at the top level keep every style: the GM screen takes in rules and tables from other pages. */
const RULE_OR_TOOL = /^\/[^/]+\/[^/]+\/$/;

/** A class in brackets, as in `:is()` or `:not()`, need not be there for the selector to match. */
const classesNeeded = (selector: string): string[] => selector.replace(/\(.*\)/s, '').match(/(?<=\.)[\w-]+/g) ?? [];

function without(absent: readonly string[], css: string): string {
  const sheet = postcss.parse(css);
  sheet.walkRules((rule) => {
    const kept = rule.selectors.filter((selector) => !classesNeeded(selector).some((name) => absent.includes(name)));
    if (kept.length > 0) rule.selectors = kept;
    else rule.remove();
  });
  return sheet.toString();
}

/** Takes the styles of the blocks that a page lacks out of its `html` and its `tree`. All rules share one route, and so one sheet. */
export function dropUnusedStyles(page: Pick<BuiltPage, 'address' | 'html' | 'tree'>): void {
  if (!RULE_OR_TOOL.test(page.address)) return;
  const used = new Set(selectAll('[class]', page.tree).flatMap(({ properties }) => properties.className));
  const absent = BLOCKS.filter((name) => !used.has(name));
  for (const style of selectAll('head style', page.tree)) {
    const css = toString(style);
    const kept: Text = { type: 'text', value: without(absent, css) };
    page.html = page.html.replace(css, () => kept.value);
    style.children = [kept];
  }
}
