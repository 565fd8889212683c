import { expect } from '@playwright/test';
import { test } from './engines';
import { stored } from '../browser/stored';
import { button } from './reader';

const field = (name) => `input[name="${name}"]`;
const output = (name) => `output[name="${name}"]`;
const FIRST_RESULT = 'ol[aria-label="Results"] > li';
const SEARCH_FIELD = 'dialog.search input';

async function search(reader, words) {
  await reader.tap('.bar a[href$="/search/"]');
  await reader.type(SEARCH_FIELD, words);
}

test('read: a rule has its colours, a preview and Contents, and the theme lasts', async ({ reader }) => {
  await reader.open('shaman/fetch/');
  await reader.sees('h1', /^The fetch$/);
  expect(await reader.style('.bar', 'background-color')).toMatch(/\(255, 252, 244/);
  await reader.tap('main a[data-feature=preview]');
  await reader.sees('[role=dialog] dfn', /\w/);
  await reader.tap(button('Contents'));
  await reader.tap('[name=theme] [value=dark]');
  await reader.tap('dialog .contents a[href$="/glossary/#shaman"]');
  await reader.sees('h1', /Glossary/);
  expect(await reader.style('.bar', 'background-color')).toMatch(/\(36, 32, 26/);
});

test('search: a misspelt name leads to its row', async ({ reader }) => {
  await reader.open('');
  await search(reader, 'helion');
  await reader.sees(FIRST_RESULT, /Hellion/);
  await reader.tap(`${FIRST_RESULT} a`);
  await reader.sees('tr:target', /Hellion/);
});

test('Back closes a dialog, and then leaves the page', async ({ reader }) => {
  await reader.open('about/');
  await reader.open('shaman/fetch/');
  await reader.tap(button('Contents'));
  await reader.sees('dialog[open] h2', /Contents/);
  await reader.run(() => history.back());
  await expect.poll(() => reader.run(() => document.querySelectorAll('dialog[open]').length)).toBe(0);
  await reader.sees('h1', /^The fetch$/);
  await reader.run(() => history.back());
  await reader.sees('h1', /About/);
});

test('calculate and reload: the result follows the typing, and the address keeps it', async ({ reader }) => {
  await reader.open('tools/throw/?level=1');
  await reader.sees(output('plus'), /^/);
  await reader.type(field('drl'), '6,25');
  await reader.sees(output('plus'), /^\+?11$/);
  await expect.poll(reader.address).toContain('drl=6');
  await reader.reload();
  await reader.sees(output('plus'), /^\+?11$/);
});

test('roll: dice in the text add up, open in the calculator and reach the log', async ({ reader }) => {
  await reader.open('shaman/spirit-rarity-list/');
  await reader.tap(button('3d6+6'));
  await reader.sees('.tray-total', /^\d+$/);
  const total = await reader.text('.tray-total');
  await reader.tap('.tray a');
  await reader.sees(output('total'), new RegExp(`^${total}$`));
  const faces = new URL(await reader.address()).searchParams.get('faces').split(',');
  expect(faces).toHaveLength(3);
  expect(faces.reduce((sum, face) => sum + Number(face), 6)).toBe(Number(total));
  await reader.open('screen/');
  await reader.sees('main', /3d6\+6/);
});

test('copy: a heading’s link and a calculator’s paste back', async ({ reader, host }) => {
  async function pasted() {
    await reader.open('search/');
    await reader.paste('main input[type=search]');
    return () => reader.value('main input[type=search]');
  }
  await reader.open('shaman/spirit-rarity-list/');
  await reader.tap('#rarity-list-hellion .anchor');
  await reader.sees('body', /Link copied/);
  await expect.poll(await pasted()).toBe(`${host.url()}shaman/spirit-rarity-list/#rarity-list-hellion`);

  await reader.open('tools/dice/?dice=2d6');
  await reader.sees(output('total'), /^/);
  await reader.tap(button('Copy link'));
  await reader.sees(button('Copy link'), /✓/);
  await expect.poll(await pasted()).toBe(`${host.url()}tools/dice/?dice=2d6`);
});

test('quote: a selected sentence pastes back, and its link lands on it', async ({ reader }) => {
  await reader.open('shaman/fetch/');
  await reader.run(() => {
    const words = document.querySelector('#magic-points-and-pow ~ p').firstChild;
    getSelection().setBaseAndExtent(words, 0, words.firstChild ?? words, 1);
    words.parentElement.scrollIntoView();
  });
  const [sentence] = (await reader.text('#magic-points-and-pow ~ p')).match(/^.*?\./s);
  await reader.tap(button('Copy quote'));
  await reader.sees('.quote-offer', /Copied/);
  await reader.open('search/');
  await reader.paste('main input[type=search]');
  await expect.poll(() => reader.value('main input[type=search]')).toContain(sentence);
  const [link] = (await reader.value('main input[type=search]')).match(/shaman\/fetch\/#.*/);
  await reader.open(link);
  await reader.sees('mark', /\w/);
  const landed = await reader.run(() => {
    const marks = [...document.querySelectorAll('mark')];
    const { top } = marks[0].getBoundingClientRect();
    return { text: marks.map((mark) => mark.textContent).join(''), inView: top > 0 && top < innerHeight };
  });
  expect(landed).toEqual({ text: sentence, inView: true });
  expect(await reader.style('mark', 'background-color')).toMatch(/\(251, 232, 166/);
});

test('save: a pinned calculator is on the screen, and keeps what is typed there', async ({ reader }) => {
  await reader.open('tools/throw/?drl=5&level=1&roll=10');
  await reader.sees(output('plus'), /\d/);
  await reader.tap(button('Pin or share'));
  await reader.tap(button('This calculator'));
  await reader.sees('dialog [aria-pressed=true]', /This calculator/);
  await reader.open('screen/');
  await reader.type(`.pin ${field('drl')}`, '6,25');
  await reader.sees(`.pin ${output('plus')}`, /^\+?11$/);
  const asPage = { evaluate: reader.run };
  await expect.poll(async () => (await stored(asPage)).pins[0].values.drl).toMatch(/^6[.,]25$/);
  await reader.reload();
  await reader.sees(`.pin ${output('plus')}`, /^\+?11$/);
});

test('offline: after one visit, another rule, search and a calculator work', async ({ reader, host }) => {
  await reader.open('anima/demons/');
  await reader.sees('.offline', /Saved/, { timeout: 90_000 });
  await host.disconnect();
  await reader.open('shaman/fetch/');
  await reader.sees('h1', /^The fetch$/);
  await search(reader, 'hellion');
  await reader.sees(FIRST_RESULT, /Hellion/);
  await reader.open('tools/dice/?dice=2d6&faces=3,4');
  await reader.sees(output('total'), /^7$/);
});

test('play: a character is stored, undone after a reload, and travels as a link', async ({ reader }) => {
  await reader.open('play/?new=druid');
  await reader.tap(button('the site’s example'));
  await reader.tap(button('To morning'));
  await reader.sees('.counters', /40[^]*60/);
  await reader.open('druid/throw/');
  await reader.sees('.who-plays', /60\s+IP/);
  await reader.tap('.who-plays a');
  await reader.tap('.send');
  await reader.tap(button('Copy link'));
  await reader.sees(button('Copy link'), /✓/);
  await reader.reload();
  await reader.tap(button('Undo: Time passed'));
  await reader.sees('.counters', /40[^]*120/);

  await reader.open('play/');
  await reader.paste('.paste');
  await reader.sees('dialog .character-card', /40[^]*120[^]*An older copy/);
});

test('a tall sheet fills its frame, and scrolls under its header', async ({ reader }) => {
  await reader.open('play/?new=druid');
  await reader.tap(button('the site’s example'));
  await reader.tap(button('Cast'));
  await reader.sees('.dialog .apply', /Waiting for/);
  const { share, scrolled, overflow } = await reader.run(() => {
    const [sheet, body] = document.querySelectorAll('.dialog, .dialog-body');
    for (const fold of body.querySelectorAll('.fold')) fold.open = true;
    body.scrollTop = 200;
    const overflow = sheet.scrollHeight - sheet.clientHeight;
    return { share: sheet.offsetHeight / innerHeight, scrolled: body.scrollTop, overflow };
  });
  expect(share).toBeCloseTo(0.88, 1);
  expect({ scrolled, overflow }).toEqual({ scrolled: 200, overflow: 0 });
});
