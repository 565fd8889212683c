import { fromHtml } from 'hast-util-from-html';
import { expect, it } from 'vitest';
import { withPolicy } from '../../../src/build/policy';
import { dropUnusedStyles } from '../../../src/build/unused-styles';

const CSS =
  '.table th{top:0}.formula,.toast{top:1px}.example>p{top:2px}:is(.table,.ruling)>p{top:3px}.table-roll{top:4px}';

function pageAt(address, css) {
  const html = `<head><meta charset="utf-8"><style>${css}</style></head><body><p class="wide example"></p></body>`;
  return { address, html, tree: fromHtml(html) };
}

it('drops the styles of blocks that a rule lacks, and the policy names what is left', () => {
  const page = pageAt('/shaman/fetch/', CSS);
  dropUnusedStyles(page);
  const kept = '.toast{top:1px}.example>p{top:2px}:is(.table,.ruling)>p{top:3px}.table-roll{top:4px}';
  expect(withPolicy(page)).toBe(withPolicy(pageAt('/shaman/fetch/', kept)));
});

it('leaves the GM screen every style', () => {
  const page = pageAt('/screen/', CSS);
  dropUnusedStyles(page);
  expect(page.html).toContain(CSS);
});
