import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cameFromInside, rewriteAddress } from '../../browser/address-bar';
import { lastInputs, rememberInputs } from '../../browser/store/last-inputs';
import type { Calculator } from '../../lib/calculator/calculator';
import { blanks, type Values } from '../../lib/calculator/input';
import { namesAnInput, readQuery, toQuery } from '../../lib/calculator/link';
import { opening, toRemember } from '../../lib/calculator/opening';
import { switchesOf, underRulings } from '../../lib/calculator/rulings';

/** What a history entry keeps beside its address, which cannot say whose ruling it holds. */
interface Entry {
  /** The switches that overrule the table's. */
  rulings?: Values;
}

/** Keeps a calculator's values in the page's address, and what was typed for the next visit. */
export function useAddress(name: string, calculator: Calculator, table: Values, opensOn?: Values) {
  const [opened] = useState(() => {
    const [query, remembered] = [location.search, lastInputs(name)];
    const held = (history.state as Entry | null)?.rulings;
    const linked = readQuery(calculator, query);
    const arrival = { query, fromInside: cameFromInside(), held, table, remembered, opensOn };
    const isLink = namesAnInput(calculator, linked);
    return { ...opening(calculator, arrival), linked: isLink && linked, isRemembered: !isLink && Boolean(remembered) };
  });
  const [values, setValues] = useState(opened.values);
  const remembered = useRef(opened.values);
  const touched = useRef(false);

  const write = useRef(() => {});
  write.current = () => {
    const query = toQuery(calculator, underRulings(calculator, values, table));
    // An address stays as it came for as long as it is true.
    touched.current ||= opened.linked ? query !== toQuery(calculator, opened.linked) : values !== opened.values;
    rewriteAddress(touched.current ? query : location.search, {
      rulings: switchesOf(calculator, values),
    } satisfies Entry);

    const typed = toRemember(calculator, values);
    if (typed !== toRemember(calculator, remembered.current)) rememberInputs(name, typed);
    remembered.current = values;
  };
  useLayoutEffect(() => write.current(), [values, table]);
  useLayoutEffect(() => {
    // A jump to an anchor makes a history entry of its own, and Back from there must not take the inputs back too.
    addEventListener('popstate', () => write.current());
    addEventListener('ruling-chosen', ({ detail }) =>
      setValues((now) => {
        const overruled = Object.keys(detail).filter((ruling) => now[ruling]);
        return overruled.length > 0 ? { ...now, ...blanks(overruled) } : now;
      }),
    );
  }, []);

  return { values, setValues, examples: opened.examples, isRemembered: opened.isRemembered };
}
