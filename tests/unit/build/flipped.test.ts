import { fromHtml } from 'hast-util-from-html';
import { describe, expect, it } from 'vitest';
import { blocksOf } from '../../../src/build/export/blocks';
import { flippedFaults, switchesOfRule } from '../../../src/content/flipped';

const flipped = { by: 'reneging', text: 'Pay three.' };
const RULED = '<Ruled by="reneging">two</Ruled>';
const FLIPPED = '<Flipped by="reneging">three</Flipped>';
const PAIR = `<Default by="reneging">${RULED}</Default>${FLIPPED}`;

function anima({ body = PAIR, rule = {}, ruling = {} } = {}) {
  const id = 'anima/unpaid-debts';
  return {
    entry: { body: '' },
    rules: [{ id, file: 'a.mdx', flipped, entry: { body }, ...rule }],
    rulings: [{ switch: 'reneging', file: 'a.yaml', flipped, rules: [id], ...ruling }],
  };
}

describe('the check of other readings', () => {
  it('passes a rule that has them all', () => expect(flippedFaults([anima()])).toEqual([]));

  it.each([
    [{ body: 'Pay two.' }, 'a.mdx: it shows the ruling reneging, but has no <Flipped by="reneging">'],
    [{ body: `${PAIR} ${RULED}` }, 'a.mdx: <Ruled by="reneging">: it can be flipped, so it belongs in a <Default>'],
    [
      { body: `<Default by="reneging">both</Default>. ${PAIR}` },
      'a.mdx: <Default by="reneging">: its <Flipped> must follow at once',
    ],
    [{ body: `${PAIR} <Flipped by="renege">3</Flipped>` }, 'a.mdx: there is no switch "renege"'],
    [{ rule: { flipped: undefined } }, 'a.mdx: flipped: give the short answer for a table that flips reneging'],
    [{ ruling: { flipped: undefined } }, 'a.yaml: reneging.flipped: say what a table that flips it does'],
  ])('refuses %j', (change, fault) => expect(flippedFaults([anima(change)])).toEqual([fault]));
});

it('finds a rule’s switches in its short answer, its text and its cards', () => {
  const system = anima();
  const switches = (rule) => switchesOfRule({ id: 'anima/other', entry: { body: '' }, ...rule }, system);
  expect(switches({})).toEqual([]);
  for (const rule of [{ flipped }, { entry: { body: FLIPPED } }, { id: 'anima/unpaid-debts' }]) {
    expect(switches(rule)).toEqual(['reneging']);
  }
});

it('exports the default reading alone', () => {
  const html =
    '<p>Pay <span data-default="x">two</span><span data-flipped="x" hidden>three</span>.</p><p data-flipped="x" hidden>No.</p>';
  expect(blocksOf(fromHtml(html, { fragment: true }), new URL('https://example.org/'))).toEqual([
    { kind: 'rule', markdown: 'Pay two.' },
  ]);
});
