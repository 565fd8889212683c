// What has been typed in a sheet and not yet saved. It lasts as long as the tab.

/** By field name. */
type Draft = Partial<Record<string, string>>;

const keyOf = (form: string) => `spirit-codex-draft:${form}`;
/** Those that storage has refused, which last as long as the page. */
const refused = new Map<string, unknown>();

export function draftOf<T = Draft>(form: string): T | undefined {
  try {
    return (
      (refused.get(form) as T | undefined) ?? JSON.parse(sessionStorage.getItem(keyOf(form)) ?? 'null') ?? undefined
    );
  } catch {
    return undefined;
  }
}

/** With no draft, it forgets the form's. */
export function setDraft(form: string, draft?: object): void {
  refused.delete(form);
  try {
    if (draft) sessionStorage.setItem(keyOf(form), JSON.stringify(draft));
    else sessionStorage.removeItem(keyOf(form));
  } catch {
    refused.set(form, draft);
  }
}
