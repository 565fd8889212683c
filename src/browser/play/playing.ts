// Which character of each system is in play. It is all that a reader with no character ever looks for.
export const playingKey = (system: string) => `spirit-codex-playing:${system}`;

/** A character's id, '' if the player has chosen none, or null on a device that has had none of this system. */
export function playing(system: string): string | null {
  try {
    return localStorage.getItem(playingKey(system));
  } catch {
    return null;
  }
}

export function setPlaying(system: string, id: string | null): void {
  try {
    if (id === null) localStorage.removeItem(playingKey(system));
    else localStorage.setItem(playingKey(system), id);
  } catch {
    // The sheet still works. Calculators on other pages will not know the character.
  }
}
