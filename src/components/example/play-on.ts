import { sheetHref } from '../../browser/address/links';
import { loadGame } from '../../browser/play/games';
import { setPlaying } from '../../browser/play/playing';
import { exampleCharacter } from '../../lib/play/acting';
import type { Move } from '../../lib/play/system';
import { readCharacters, saveCharacter } from '../../browser/play/characters';
import { saving } from '../../browser/store/database';
import { type Entry } from '../../lib/journal/entries';

/** Caches the pending character id, so that repeated taps create only one character. */
let pendingId: Promise<string | undefined> | undefined;

const serializeTexts = (entries: readonly Entry[]) => JSON.stringify(entries.map(({ text }) => text));

async function createCharacter(system: string, moves: readonly Move[]): Promise<string> {
  const [game, { journals }] = await Promise.all([loadGame(system), readCharacters(system)]);
  const character = exampleCharacter(game, moves);
  const story = serializeTexts(character.entries);
  // Reuse the character from an earlier visit if it has not been played since.
  const unplayed = journals.find((journal) => serializeTexts(journal.recent) === story);
  if (!unplayed) await saveCharacter(character, { isOwn: true });
  const { id } = unplayed ?? character;
  await setPlaying(system, id);
  return id;
}

/** Creates the character as it is at the end of the example of play, and opens its sheet. */
export default async function playOn(button: HTMLElement): Promise<void> {
  const [system, moves]: [string, Move[]] = JSON.parse(button.dataset.story ?? '');
  const id = await (pendingId ??= saving(createCharacter(system, moves)));
  if (id) location.assign(sheetHref(id));
  else pendingId = undefined;
}

addEventListener('pageshow', () => (pendingId = undefined));
