import { sheetHref } from '../../browser/address/links';
import { loadGame } from '../../browser/play/games';
import { setPlaying } from '../../browser/play/playing';
import { exampleCharacter } from '../../lib/play/acting';
import type { Move } from '../../lib/play/system';
import { readCharacters, saveCharacter } from '../../browser/play/characters';
import { saving } from '../../browser/store/database';
import { type Entry } from '../../lib/journal/entries';

/** However often the button is tapped, one visit makes one character. */
let begun: Promise<string | undefined> | undefined;

const told = (entries: readonly Entry[]) => JSON.stringify(entries.map(({ text }) => text));

async function begin(system: string, moves: readonly Move[]): Promise<string> {
  const [game, { heads }] = await Promise.all([loadGame(system), readCharacters(system)]);
  const character = exampleCharacter(game, moves);
  const story = told(character.entries);
  // One that an earlier visit made, and nobody has played since, needs no twin.
  const unplayed = heads.find((head) => told(head.recent) === story);
  if (!unplayed) await saveCharacter(character, { isOwn: true });
  const { id } = unplayed ?? character;
  await setPlaying(system, id);
  return id;
}

/** Makes the character that an example of play leaves, and opens its sheet. */
export default async function playOn(button: HTMLElement): Promise<void> {
  const [system, moves]: [string, Move[]] = JSON.parse(button.dataset.story ?? '');
  const id = await (begun ??= saving(begin(system, moves)));
  if (id) location.assign(sheetHref(id));
  else begun = undefined;
}

addEventListener('pageshow', () => (begun = undefined));
