import { formatNumber } from '../../lib/format';
import { type Character, merge, PLAY_LIMITS } from '../../lib/journal/entries';
import { checkCharacter } from '../../lib/journal/schema';
import type { Impossible } from '../../lib/working';
import { PLAYABLE } from '../play/games';
import { type Contents, FILE_LIMIT } from './export-format';
import { FILE_VERSION, VERSION } from './format';
import { checkStored, parseJson } from './parse';

function checkCharacters(given: unknown, subject: string): Character[] | Impossible {
  if (!Array.isArray(given)) return { impossible: `${subject} is damaged: its list of characters is missing.` };
  if (given.length > PLAY_LIMITS.characters) {
    return { impossible: `${subject} is over the limit of ${formatNumber(PLAY_LIMITS.characters)} characters.` };
  }
  const characters = new Map<string, Character>();
  for (const each of given) {
    const checked = checkCharacter(each, PLAYABLE);
    const character = 'impossible' in checked ? checked : merge(characters.get(checked.id) ?? checked, checked);
    if ('impossible' in character) return { impossible: `${subject} cannot be opened. ${character.impossible}` };
    characters.set(character.id, character);
  }
  return [...characters.values()];
}

/** Opens an export of any format so far. `subject` begins the message of a refusal: "That file". */
export async function readExport(file: Blob, subject: string): Promise<Contents | Impossible> {
  if (file.size > PLAY_LIMITS.fileSize) return { impossible: `${subject} is over the limit of ${FILE_LIMIT}.` };
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    const why = error instanceof TypeError ? 'is not in UTF-8. Save it as UTF-8, and try again' : 'could not be read';
    return { impossible: `${subject} ${why}.` };
  }
  const { json, fault } = parseJson(text, subject, FILE_VERSION);
  if (fault) return { impossible: fault.message };

  const { characters: given, ...rest } = json;
  const isFormat2 = json.version === FILE_VERSION;
  const characters = isFormat2 ? checkCharacters(given, subject) : [];
  if ('impossible' in characters) return characters;
  const stored = checkStored(isFormat2 ? { ...rest, version: VERSION } : json, subject);
  return stored.fault ? { impossible: stored.fault.message } : { data: stored.data, characters };
}
