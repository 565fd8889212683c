import { href } from '../../addresses';

/** A term's definition or a rule's short answer. */
export interface Preview {
  title: string;
  standsFor?: string;
  text: string;
  /** The rule to read next, and the words of the link to it. */
  rule: string;
  more: string;
}

/** A system's previews, by the `data-preview` of their marks: `term:shaman/mp`, `rule:shaman/nodes`. */
export type Previews = Record<string, Preview>;

const fetched = new Map<string, Promise<Previews>>();

/** Nothing, if it cannot be had. The next call then tries again. */
export async function loadPreview(key: string): Promise<Preview | undefined> {
  const [, system = ''] = key.split(/[:/]/);
  const previews = fetched.get(system) ?? fetch(href(`/${system}/previews.json`)).then((reply) => reply.json());
  fetched.set(system, previews);
  try {
    return (await previews)[key];
  } catch {
    fetched.delete(system);
    return undefined;
  }
}
