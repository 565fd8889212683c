// What a copy of a character would change on this device.
import { digest, readCharacter, readHead } from '../../browser/play/characters';
import type { Digest } from '../../browser/play/database';
import { loadSystem } from '../../browser/play/games';
import { formatCount } from '../../lib/format';
import { type Character, entriesOnlyIn } from '../../lib/journal/entries';

export interface Arriving {
  character: Character;
  /** Of the copy itself. */
  digest: Digest;
  isNew: boolean;
  /** How many entries it would add. */
  news: number;
  /** A sentence for the player. */
  standing: string;
}

function describe(news: number, own: number): string {
  const [theirs, mine] = [formatCount(news, 'entry', 'entries'), formatCount(own, 'entry', 'entries')];
  if (news === 0)
    return own > 0 ? `An older copy: yours has all of it, and ${mine} more.` : 'You have this very copy already.';
  if (own === 0) return `A later copy of one that you have, with ${theirs} more.`;
  return `Both copies have moved on: this one by ${theirs}, and yours by ${mine}. Merging keeps all of them.`;
}

export async function arriving(character: Character): Promise<Arriving> {
  // Where storage is blocked, the copy can still be looked at.
  const [system, head] = await Promise.all([
    loadSystem(character.system),
    readHead(character.id).catch(() => undefined),
  ]);
  const mine = head && (await readCharacter(head).catch(() => undefined));
  const news = mine ? entriesOnlyIn(character, mine).length : character.entries.length;
  const standing = mine ? describe(news, entriesOnlyIn(mine, character).length) : 'New to this device.';
  return { character, digest: digest(system, character), isNew: !mine, news, standing };
}
