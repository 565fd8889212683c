import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { rewriteEntry } from '../../browser/address/history';
import { cameFromInside } from '../../browser/address/links';
import type { Calculator } from '../../lib/calculator/calculator';
import { startEditing } from '../../lib/calculator/editing';
import { filterValues, type Values } from '../../lib/calculator/input';
import { namesAnInput, readQuery, toQuery } from '../../lib/calculator/link';
import { opening, toRemember, toRememberOfLink } from '../../lib/calculator/opening';
import { switchesOf, withTableRulings } from '../../lib/calculator/rulings';
import { followedLead } from './leads';
import { writeCopied } from '../../browser/store/copied-records';
import { lastInputsKey } from '../../browser/store/presence';

/** Kept in `history.state`, because the URL does not say whether a ruling is the table's or an override. */
interface HistoryState {
  /** The switches that override the table's rulings. */
  rulings?: Values;
}

export interface Page {
  name: string;
  calculator: Calculator;
  /** The page's own example, merged over the calculator's. */
  opensOn?: Values;
  /** What the reader last typed in this calculator, as a query. */
  remembered?: string;
}

function readInitialState({ calculator, opensOn, remembered }: Page, table: Values) {
  const [query, carried] = [location.search, followedLead()?.carried];
  const held = (history.state as HistoryState | null)?.rulings;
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

/** Keeps a calculator's values in the URL, and saves them for the next visit. */
export function useAddress(page: Page, table: Values) {
  const { name, calculator } = page;
  const [opened] = useState(() => readInitialState(page, table));
  const [editing, setEditing] = useState(() => startEditing(opened.values, opened.examples));
  const { values } = editing;
  const remembered = useRef(opened.values);
  // Remembered values go into the address at once, so that the browser's own Share sends them.
  const touched = useRef(opened.isRemembered);

  const write = useRef(() => {});
  write.current = () => {
    const query = toQuery(calculator, withTableRulings(calculator, values, table));
    // The URL is left as it arrived until it no longer matches the form.
    touched.current ||= opened.isLink ? query !== toQuery(calculator, opened.linked) : values !== opened.values;
    rewriteEntry({
      query: touched.current ? query : location.search,
      state: {
        rulings: switchesOf(calculator, values),
      } satisfies HistoryState,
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
    // Jumping to an anchor adds a history entry, and going Back from it must not revert the inputs.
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
