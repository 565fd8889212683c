import { sheetHref } from '../../addresses';
import { digest, readHeads, saveCharacters } from '../../browser/play/characters';
import type { Digest } from '../../browser/play/database';
import { loadGame } from '../../browser/play/games';
import { setPlaying } from '../../browser/play/playing';
import { exampleCharacter } from '../../lib/play/acting';
import type { Move } from '../../lib/play/system';
import { saving } from '../play/acting/apply';

/** However often the button is tapped, one visit makes one character. */
let begun: Promise<string | undefined> | undefined;

const told = ({ count, recent }: Digest) => JSON.stringify([count, recent.map(({ text }) => text)]);

async function begin(system: string, moves: readonly Move[]): Promise<string> {
  const [game, heads] = await Promise.all([loadGame(system), readHeads(system).catch(() => [])]);
  const character = exampleCharacter(game, moves);
  const story = told(digest(game.system, character));
  // One that an earlier visit made, and nobody has played since, needs no twin.
  const unplayed = heads.find((head) => told(head) === story);
  if (!unplayed) await saveCharacters([character], { areCopies: false });
  const { id } = unplayed ?? character;
  setPlaying(system, id);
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
