import { describe, expect, it } from 'vitest';
import { filesIn, fragmentFor } from '../../../src/browser/store/links';
import { play } from '../../../src/lib';
import { replay } from '../../../src/lib/journal/replay';
import { merge } from '../../../src/lib/journal/schema';
import { actorOf } from '../../../src/lib/play/action';
import { lineForChat, sheetForChat } from '../../../src/lib/play/chat';
import { GAMES } from '../../../src/lib/systems';
import { readFile } from '../../../src/lib/saving/reading';
import { played } from '../../support/play';

const SITE = 'https://example.org/codex';
const linkTo = async (excerpt) => `${SITE}/play/${await fragmentFor(excerpt)}`;

function messageOf(character, unsent) {
  const { system } = GAMES.get(character.system);
  const unsentLines = character.entries.slice(-unsent).map(({ text }) => text);
  return sheetForChat(
    actorOf(system, replay(system, character.entries).state),
    character,
    { unsentLines, unsent },
    linkTo,
  );
}

async function found(text) {
  const read = (await filesIn(text)).map((file) =>
    file.impossible ? file : readFile(file, 'That link', [...GAMES.keys()]),
  );
  return (await Promise.all(read)).map((contents) => contents.impossible ?? contents.journals[0]);
}

describe('a sheet for chat', () => {
  it.each([...GAMES.keys()])('holds the whole example of %s', async (system) => {
    const character = play.example(system);
    const { text } = await messageOf(character, character.entries.length);
    expect(text.length).toBeLessThanOrEqual(2000);
    expect(await found(text)).toEqual([character]);
  });

  it('reads well with no link opened', async () => {
    const { character } = played('druid?name=Bryn&drl=4&sp-total=40&ip=100', 'throw?level=3&roll=12');
    expect((await messageOf(character, 1)).text.split('\n').slice(0, -1)).toEqual([
      '**Bryn, day 1, 08\\:00**',
      '> 36 of 40 SP · 80 IP',
      // 12, +8 for DrL 4, −3 for the spell's level.
      '> Cast a level 3 spell (Throw 17, success): −4 SP, −20 IP',
    ]);
  });

  it('holds as many of a long journal’s latest entries as fit', async () => {
    const steps = Array.from({ length: 300 }, (_, at) =>
      at % 2 ? `throw?level=1&roll=${3 + (at % 16)}` : 'set?sp=40&ip=99',
    );
    const early = played('druid?drl=4&sp-total=40', ...steps.slice(0, -20));
    const { character } = early.and(...steps.slice(-20));
    const { text, holds } = await messageOf(character, 20);
    const [excerpt] = await found(text);
    expect([text.length <= 2000, text.length > 1900, holds]).toEqual([true, true, excerpt.entries.length]);
    expect(merge(early.character, excerpt)).toEqual(character);
  });

  it('fits, and pings nobody, whatever is written', async () => {
    const noise = (seed) =>
      Array.from({ length: 990 }, (_, at) => String.fromCodePoint(0x4e00 + ((at * at * seed) % 9973))).join('');
    const { character } = played(
      `anima?name=@everyone${'*'.repeat(50)}`,
      ...[3, 5, 7].map((seed) => `note?text=@here${noise(seed)}`),
    );
    const { text, holds } = await messageOf(character, 4);
    expect([text.length <= 2000, /@(everyone|here)/.test(text), holds]).toEqual([true, false, 0]);
    expect(await found(text)).toMatchObject([{ entries: [], follows: { count: 4 } }]);
  });
});

it('a journal line is two lines and a link to its working, and says how its dice came', () => {
  const [, line] = play
    .journal(played('binding?skill=70&mp=5', 'add?list=fetishes&name=Owl&pow=9', 'command?item=1&roll=54').character)
    .slice(-2);
  expect(lineForChat('Oyuna', line, SITE).split('\n')).toEqual([
    '**Oyuna** · day 1, 08\\:00',
    '> Roll: 54 (typed) → Released Owl (rolled 54, success): −1 MP, it obeys',
    `<${SITE}/tools/command/?skill=70&pow=9&roll=54>`,
  ]);
  expect(lineForChat('Oyuna', { ...line, rolled: true }, SITE)).toContain('(rolled by the site)');
});

describe('a pasted link', async () => {
  const [one, other] = ['druid', 'anima'].map(play.example);
  const [link, second] = [await linkTo(one), await linkTo(other)];
  it.each([
    ['words around it', `Here: ${link} thanks, jazz later`],
    ['marks after it', `(${link}).`],
    ['an underscore after it', `_${link}_`],
    ['a hyphen after it', `${link}- ok`],
    ['an encoded =', link.replace('character=', 'character%3D')],
    ['an encoded # too', link.replace('#character=', '%23character%3d')],
    ['wrapped lines', `${link.replace(/.{76}/g, '$&\r\n')}\nthanks`],
    ['escaped underscores', link.replaceAll('_', '\\_')],
    ['encoded underscores', link.replaceAll('_', '%5F')],
    ['a sheet’s own address', link.replace('#', `?character=${one.id}#`)],
  ])('is found with %s', async (_, text) => expect(await found(text)).toEqual([one]));

  it.each([' ', '\n', '', ' and '])('is found beside another, after %j', async (between) => {
    expect(await found(link + between + second)).toEqual([one, other]);
  });
  it('is not found in text that has none', async () => expect(await found(`${SITE}/play/?character=abc`)).toEqual([]));
});
