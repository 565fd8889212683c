import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rewriteEntry } from '../../browser/address/history';
import { cameFromInside } from '../../browser/address/navigation';
import type { Calculator } from '../../lib/calculator/calculator';
import { startEditing } from '../../lib/calculator/editing';
import { filterValues, type Values } from '../../lib/calculator/input';
import { namesAnInput, readQuery, toQuery } from '../../lib/calculator/link';
import { opening, toRemember, toRememberOfLink } from '../../lib/calculator/opening';
import { switchesOf, underRulings } from '../../lib/calculator/rulings';
import { followedLead } from './leads';
import { writeCopied } from '../../browser/store/copied-records';
import { lastInputsKey } from '../../browser/store/presence';

/** What a history entry keeps beside its address, which cannot say whose ruling it holds. */
interface Entry {
  /** The switches that overrule the table's. */
  rulings?: Values;
}

export interface Page {
  name: string;
  calculator: Calculator;
  /** The page's own example, laid over the calculator's. */
  opensOn?: Values;
  /** What the reader last typed in this calculator, as a query. */
  remembered?: string;
}

function arrive({ calculator, opensOn, remembered }: Page, table: Values) {
  const [query, carried] = [location.search, followedLead()?.carried];
  const held = (history.state as Entry | null)?.rulings;
  const opened = opening(calculator, {
    query,
    fromInside: cameFromInside(),
    held,
    table,
    remembered,
    carried,
    opensOn,
  });
  const linked = readQuery(calculator, query);
  const isLink = namesAnInput(calculator, linked);
  const isRemembered = !isLink && Boolean(remembered);
  return { ...opened, remembered, isLink, isRemembered, linked };
}

/** Keeps a calculator's values in the page's address, and what was typed for the next visit. */
export function useAddress(page: Page, table: Values) {
  const { name, calculator } = page;
  const [opened] = useState(() => arrive(page, table));
  const [editing, setEditing] = useState(() => startEditing(opened.values, opened.examples));
  const { values } = editing;
  const remembered = useRef(opened.values);
  // Remembered values go into the address at once, so that the browser's own Share sends them.
  const touched = useRef(opened.isRemembered);

  const write = useRef(() => {});
  write.current = () => {
    const query = toQuery(calculator, underRulings(calculator, values, table));
    // An address stays as it came for as long as it is true.
    touched.current ||= opened.isLink ? query !== toQuery(calculator, opened.linked) : values !== opened.values;
    rewriteEntry({
      query: touched.current ? query : location.search,
      state: {
        rulings: switchesOf(calculator, values),
      } satisfies Entry,
    });

    if (toRemember(calculator, values) !== toRemember(calculator, remembered.current)) {
      const typed = opened.isLink
        ? toRememberOfLink(calculator, opened.values, values, opened.remembered)
        : toRemember(calculator, values);
      void writeCopied(lastInputsKey(name), typed);
    }
    remembered.current = values;
  };
  useLayoutEffect(() => write.current(), [values, table]);
  useLayoutEffect(() => {
    // A jump to an anchor makes a history entry of its own, and Back from there must not take the inputs back too.
    const rewrite = () => write.current();
    addEventListener('popstate', rewrite);
    addEventListener('ruling-chosen', ({ detail }) =>
      setEditing((now) => {
        const isOverruled = Object.keys(detail).some((ruling) => now.values[ruling]);
        return isOverruled ? { ...now, values: filterValues(now.values, (input) => !(input in detail)) } : now;
      }),
    );
    return () => removeEventListener('popstate', rewrite);
  }, []);

  return { editing, onEditing: setEditing, isRemembered: opened.isRemembered };
}
