// Which character of each system is in play. For a reader with no character, no other play data is read.
import { readCopied, writeCopied } from '../store/copied-records';
import { playingKey } from '../store/presence';

/** Resolves to a character's id, '' if the player chose none, or undefined if the system has no character. */
export const playing = (system: string) => readCopied(playingKey(system));

export const setPlaying = (system: string, id: string | undefined) => writeCopied(playingKey(system), id);
