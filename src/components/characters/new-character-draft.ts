/** The key of the draft for the new character form. */
export const newCharacterDraft = (system: string) => `new ${system}`;
