import { describe, expect, it } from 'vitest';
import { readLayout } from '../../src/lib/game-table/layout';
import { intendedPage, nearestPages, subjectOf } from '../../src/components/not-found/nearest';
import { toQuery } from '../../src/lib/calculator/link';
import { DECLARATIONS } from '../../src/lib/systems';
import { trimmedParametersOf } from '../../src/lib/share/pasted-query';
import { open } from '../support/calculators';

const PLACES = [
  ...Object.entries({
    '/': 'Home',
    '/shaman/': 'Shaman',
    '/shaman/nodes/': 'Nodes',
    '/shaman/spirit-combat/': 'Spirit combat',
    '/shaman/spirit-dance/': 'Spirit Dance',
    '/tools/': 'Calculators',
    '/tools/beast/': 'Calling a beast',
    '/tools/bind/': 'Binding',
    '/tools/find/': 'Finding',
    '/tools/node/': 'Node',
    '/tools/spirit-combat/': 'Spirit combat',
  }).map(([address, title]) => ({ address, title })),
  { address: '/shaman/old-nodes/' },
];

describe('an unknown address', () => {
  it.each([
    ...[
      '/Shaman/Nodes/',
      '/shaman/nodes/)',
      '/shaman/nodes).',
      '/shaman/nodes',
      '//shaman//nodes/ ',
      '/shaman/nodes/…',
    ],
    ...['/shaman/nodes.html', '/shaman/nodes/index.html.', '/shaman/nodes/](https://example.org/shaman/nodes/)'],
    ...['/shaman/node/', '/shaman/noodes/', '/shaman/nodez/', '/shaman/ndoes/', '/shamannodes/', '/Shamn/Nodes/),'],
  ])('%s plainly means Nodes', (address) => expect(intendedPage(address, PLACES).address).toBe('/shaman/nodes/'));

  it.each([
    ['/)', '/'],
    ['/shaman/Spirit_Combat', '/shaman/spirit-combat/'],
    ['/tools/Bind', '/tools/bind/'],
    ['/shaman/old-nodes/.', '/shaman/old-nodes/'],
  ])('%s plainly means %s', (address, meant) => expect(intendedPage(address, PLACES).address).toBe(meant));

  it.each([
    ['/tools/mind/', ['/tools/bind/', '/tools/find/', '/tools/']],
    ['/shaman/noodez/', ['/shaman/nodes/', '/tools/node/', '/shaman/']],
    ['/nodes/', ['/shaman/nodes/', '/tools/node/', '/']],
    ['/tools/combat/', ['/tools/spirit-combat/', '/shaman/spirit-combat/', '/tools/']],
    ['/shaman/日本/', ['/shaman/']],
    ['/x/', ['/']],
  ])('%s is not guessed at, and is offered %s', (address, offered) => {
    expect(intendedPage(address, PLACES)).toBeUndefined();
    expect(
      nearestPages(address, PLACES)
        .map((place) => place.address)
        .sort(),
    ).toEqual([...offered].sort());
  });

  it('is offered its own section first', () => {
    expect(nearestPages('/tools/combat/', PLACES)[0].address).toBe('/tools/spirit-combat/');
    expect(nearestPages('/shaman/combat/', PLACES)[0].address).toBe('/shaman/spirit-combat/');
  });

  it('is searched for by its words, without its section', () => {
    expect(subjectOf('/shaman/Ghost_Binding/).', PLACES)).toEqual(['ghost', 'binding']);
    expect(subjectOf('/ghost/binding.html', PLACES)).toEqual(['ghost', 'binding']);
  });
});

describe('a query with marks after it', () => {
  it.each([
    ['?q=2d6).', '2d6'],
    ['?q=2d6%3E', '2d6'],
    ['?q=(2d6)', '(2d6)'],
    ['?q=(2d6)).', '(2d6)'],
    ['?q=%282d6%29)', '(2d6)'],
    ['?q=Go%2E', 'Go.'],
    ['?q=%22spirit+combat%22', '"spirit combat"'],
    ['?q=%22spirit+combat%22%22.', '"spirit combat"'],
  ])('%s holds %s', (query, text) => expect(trimmedParametersOf(query)).toEqual([['q', text]]));

  it.each([...DECLARATIONS])('gives the result of %s', (name, calculator) => {
    const query = toQuery(calculator, calculator.example);
    const clean = { ...open(name + query).shown };
    for (const marks of [')', '.', ').', ']', '%3E', '%22,']) {
      const pasted = open(name + query.replaceAll('&', '&amp;') + marks);
      expect([pasted.refused, { ...pasted.shown }], marks).toEqual([[], clean]);
    }
  });

  it('leaves free text as it is', () => expect(open('supplication?request=Go+:)').values.request).toBe('Go :)'));

  it('opens a whole layout', () => {
    expect(readLayout('?from=chat&amp;pins=rule:shaman/nodes,calculator:dice).')).toEqual([
      'rule:shaman/nodes',
      'calculator:dice',
    ]);
  });
});
