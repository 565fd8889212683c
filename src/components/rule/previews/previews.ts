import { href } from '../../../browser/address/links';
import { hasTable } from '../../../browser/store/presence';
import type { LabelledFact } from '../../../lib/text/facts';

/** A term's definition or a rule's short answer. */
export interface Preview {
  title: string;
  standsFor?: string;
  text: string;
  facts?: LabelledFact[];
  /** Takes the place of `text` when the switch `by` is saved as `value`. */
  flipped?: { by: string; value: string; text: string };
  /** The rule to read next, and the words of the link to it. */
  rule: string;
  more: string;
}

/** A system's previews, keyed by the `data-preview` attribute: `term:<id>` or `rule:<id>`. */
export type Previews = Record<string, Preview>;

const fetched = new Map<string, Promise<Previews>>();

async function withSavedSwitch(preview: Preview | undefined): Promise<Preview | undefined> {
  if (!preview?.flipped || !(await hasTable())) return preview;
  const { by, value, text } = preview.flipped;
  const { readTable } = await import('../../../browser/store/table');
  const table = await readTable().catch(() => undefined);
  return table?.switches[by] === value ? { ...preview, standsFor: 'by your ruling', text } : preview;
}

/** Rejects if the fetch fails. The next call then tries again. */
export async function loadPreview(key: string): Promise<Preview | undefined> {
  const [, system = ''] = key.split(/[:/]/);
  const previews: Promise<Previews> =
    fetched.get(system) ?? fetch(href(`/${system}/previews.json`)).then((reply) => reply.json());
  fetched.set(system, previews);
  previews.catch(() => fetched.delete(system));
  return withSavedSwitch((await previews)[key]);
}
