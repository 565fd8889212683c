import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { rewriteAddress } from '../../browser/address-bar';
import type { LoadResult, Pin } from '../../browser/store/format';
import { keyOf, layoutQuery, newPin, readLayout } from '../../browser/store/layout';
import { watchStore } from '../../browser/store/store';
import type { Values } from '../../lib/calculator/input';
import { savedInputsOf } from '../saved/saved-inputs';
import { ReadyScreens } from './Adding';
import { KeptResults } from './KeptResults';
import { GoTo } from './GoTo';
import { usePastedLinks } from './LinkField';
import { NamedList } from './NamedList';
import { PinCard } from './PinCard';
import type { Catalogue } from './pinnable';
import { RollLog } from './RollLog';
import { addLayout, type Layout, openLayout, SharedLayout } from './SharedLayout';
import { StoreFault } from './StoreFault';
import { Toolbar } from './Toolbar';
import { useContents } from './use-contents';
import { useOpenPins } from './use-open-pins';
import { useParty } from './use-party';
import { YourData } from './YourData';

const SECTIONS = { kept: 'Kept results', rolls: 'Roll log', data: 'Your data' };

function Board({ catalogue, loaded: { data, fault } }: { catalogue: Catalogue; loaded: LoadResult }) {
  const [layout, setLayout] = useState(() => openLayout(readLayout(location.search), catalogue));
  const showLayout = (shown?: Layout) => {
    rewriteAddress(shown ? layoutQuery(shown.pins.map(keyOf)) : '');
    setLayout(shown);
  };
  const typeIn = (typed: Pin) => (values: Values) =>
    setLayout(
      (now) => now && { ...now, pins: now.pins.map((pin) => (pin.id === typed.id ? { ...pin, values } : pin)) },
    );
  // A ready screen that cannot be saved can still be used.
  const addReady = async (keys: readonly string[]) => {
    if (fault || !(await addLayout(keys.map(newPin)))) showLayout(openLayout(keys, catalogue));
  };

  const saved = useMemo(() => savedInputsOf(data), [JSON.stringify([data?.switches, data?.named])]);
  const own = data?.pins ?? [];
  const pins = layout?.pins ?? own;
  const contentOf = useContents(pins, catalogue);
  const { isOpen, setOpen } = useOpenPins(pins);
  const { party, isAwaited } = useParty();
  const kept = useMemo(() => data && <KeptResults kept={data.kept} />, [data?.kept]);
  const rolls = useMemo(() => data && <RollLog rolls={data.rolls} />, [data?.rolls]);
  const named = useMemo(() => data && <NamedList named={data.named} catalogue={catalogue} />, [data?.named]);
  usePastedLinks();
  const appeared = useRef(false);
  appeared.current ||= pins.every(contentOf) && !isAwaited;
  // The browser looked for the address's anchor before there was one.
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [appeared.current]);
  if (!appeared.current) return null;

  const hasGoTo = pins.length > 1;
  return (
    <>
      {fault && <StoreFault fault={fault} />}
      {layout && <SharedLayout layout={layout} own={own.length} onShow={showLayout} />}
      <div class="screen-tools">
        {!layout && data && <Toolbar pins={pins} catalogue={catalogue} onReady={addReady} />}
        {data && (pins.length > 0 || party) && (
          <nav class={hasGoTo ? 'jumps in-go-to' : 'jumps'} aria-label="On this screen">
            {Object.entries(SECTIONS).map(([id, label]) => (
              <a href={`#${id}`}>{label}</a>
            ))}
          </nav>
        )}
      </div>
      {party}
      {!layout && pins.length === 0 && (
        <div class="off-paper">
          <p>Pin any calculator, table or rule from the Share button on its page, or start from a ready screen.</p>
          <ReadyScreens catalogue={catalogue} onChoose={addReady} />
        </div>
      )}
      <div class="pins">
        {pins.map((pin, index) => {
          const content = contentOf(pin);
          const place = layout ? undefined : { index, count: pins.length };
          const pinnable = catalogue.pinnables[keyOf(pin)];
          const frame = { pin, pinnable, place, isOpen: isOpen(pin), onOpen: (open: boolean) => setOpen(pin.id, open) };
          return content && <PinCard key={pin.id} {...{ frame, content, saved }} onTyped={layout && typeIn(pin)} />;
        })}
      </div>
      {data && (
        <div class="records" data-once>
          {kept}
          {rolls}
          {named}
          <YourData />
        </div>
      )}
      {hasGoTo && (
        <GoTo
          {...{ pins, catalogue }}
          sections={{ main: party ? 'Characters' : 'Top', ...(data && SECTIONS) }}
          onPin={(id) => setOpen(id, true)}
        />
      )}
    </>
  );
}

/** The GM screen: a view of the store, which follows every change from any tab. */
export function Screen({ catalogue }: { catalogue: Catalogue }) {
  const [loaded, setLoaded] = useState<LoadResult>();
  useLayoutEffect(() => watchStore(setLoaded), []);
  return loaded ? <Board catalogue={catalogue} loaded={loaded} /> : null;
}
