// What a page can know about play without fetching any of its code.
import { playing } from './playing';

export const PLAYABLE = Object.keys(import.meta.glob('../../lib/*/play/system.ts')).map(
  (file) => file.split('/')[3] ?? '',
);

/** The BroadcastChannel that tells of every change to a character. */
export const CHARACTERS_CHANNEL = 'spirit-codex-characters';

export const hasCharacters = () => PLAYABLE.some((system) => playing(system) !== null);

/** Names the draft that the form for a new character opens on. */
export const newCharacterDraft = (system: string) => `new ${system}`;
