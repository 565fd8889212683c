// Unsaved form input, kept in sessionStorage.

/** By field name. */
type Draft = Partial<Record<string, string>>;

const keyOf = (form: string) => `spirit-codex-draft:${form}`;
/** An in-memory fallback for drafts that sessionStorage could not store. */
const inMemory = new Map<string, unknown>();

export function draftOf<T = Draft>(form: string): T | undefined {
  try {
    return (
      (inMemory.get(form) as T | undefined) ?? JSON.parse(sessionStorage.getItem(keyOf(form)) ?? 'null') ?? undefined
    );
  } catch {
    return undefined;
  }
}

/** Deletes the form's draft when `draft` is omitted. */
export function setDraft(form: string, draft?: object): void {
  inMemory.delete(form);
  try {
    if (draft) sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
    else sessionStorage.removeItem(keyOf(form));
  } catch {
    inMemory.set(form, draft);
  }
}
