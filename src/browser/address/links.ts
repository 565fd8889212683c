import type { Values } from '../../lib/calculator/input';
import { formatQuery } from '../../lib/calculator/query';
import { href } from './base';

export { href };

/** For a rule (`<system>/<rule>`) or a system. */
export const ruleHref = (id: string) => href(`/${id}/`);

export const toolHref = (name: string, values: Values = {}) => href(`/tools/${name}/`) + formatQuery(values);

/** The sheet of a character on this device. */
export const sheetHref = (id: string) => `${href('/play/')}?character=${id}`;

/** A ruling's anchor on the page of all rulings, and a term's in the glossary: `<system>-<name>`. */
export const anchorOf = (id: string) => id.replace('/', '-');

export const rulingHref = (id: string) => href(`/rulings/#${anchorOf(id)}`);

export const termHref = (id: string) => href(`/glossary/#${anchorOf(id)}`);

export const searchQuery = ({ text, system }: { text: string; system: string }) =>
  formatQuery({ ...(text && { q: text }), ...(system && { system }) });

/** On its page, the table `<system>/<name>` has the anchor `table-<name>`, and each row has `<name>-<row>`. */
export const tableAnchor = (table: string) => table.replace(/.*\//, 'table-');
export const rowAnchor = (table: string, row: string) => `${table.replace(/.*\//, '')}-${row}`;

/** False for a link that was pasted, bookmarked or followed from another site. */
export const cameFromInside = () => document.referrer.startsWith(location.origin + href('/'));
