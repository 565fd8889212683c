/** Names the draft that the form for a new character opens on. */
export const newCharacterDraft = (system: string) => `new ${system}`;
