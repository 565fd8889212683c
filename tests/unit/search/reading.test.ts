import { fromHtml } from 'hast-util-from-html';
import { describe, expect, it } from 'vitest';
import { searchable } from '../../../src/build/search/write-index';

const tree = fromHtml(`<meta name="description" content="The answer."><nav>Menu</nav><main>
  <header class="heading"><h1>Cults</h1></header>
  <p>One <b>fact</b>.</p><h2 id="more">More</h2><p><span class="ruled">Another<a>ruling</a></span>.</p>
  <table><thead><tr><th>Spirit</th><th>MP</th></tr></thead><tbody><tr id="list-ghoul"><th>Ghoul</th><td>30</td></tr></tbody></table>
  <details class="spoiler"><p>Sandwalkers.</p><table><tbody><tr id="secret"><td>Keragund</td></tr></tbody></table></details>
  <div class="calculator-frame"><p>Working</p></div>
  <div class="ruling" id="ruling-x"><h3>Is it?</h3><p><b>This site</b> Yes.</p></div>
  <ul class="links"><li>Related</li></ul></main>`);
const [page] = searchable({ address: '/druid/cults/', tree });

describe('a built page', () => {
  it('is indexed without its frame, with cells kept apart', () => {
    expect(page).toMatchObject({ title: 'Cults', summary: 'The answer.' });
    expect(page.body).toBe('One fact. More Another. Spirit MP Ghoul 30 Sandwalkers. Keragund Is it? This site Yes.');
  });

  it('offers its rows, rulings and sentences to quote, but nothing of a spoiler', () => {
    expect(page.passages).toEqual([
      { kind: 'row', anchor: 'list-ghoul', columns: ['Spirit', 'MP'], cells: ['Ghoul', '30'] },
      { kind: 'ruling', anchor: 'ruling-x', title: 'Is it?', text: 'Yes.' },
      { kind: 'sentence', anchor: '', text: 'One fact.' },
      { kind: 'sentence', anchor: 'more', text: 'Another.', ruled: true },
    ]);
  });

  it('says which rows rest on a ruling, by a cell’s mark or their table’s', () => {
    const mark = '<span class="ruled">60<a>ruling</a></span>';
    const table = (cell, note) =>
      `<figure><table><tbody><tr id="a"><td>${cell}</td></tr><tr id="b"><td>1</td></tr></tbody></table><p class="hint">${note}</p></figure>`;
    const [{ passages }] = searchable({ address: '/a/', tree: fromHtml(`<main>${table(mark, '')}${table(2, mark)}`) });
    expect(passages.filter(({ kind }) => kind === 'row').map(({ ruled }) => ruled)).toEqual([
      true,
      undefined,
      true,
      true,
    ]);
  });

  it.each(['/search/', '/404.html', '/druid/book/'])('is left out at %s', (address) => {
    expect(searchable({ address, tree })).toEqual([]);
  });
});
