import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Reading } from '../../browser/store/format';
import { keyOf, layoutQuery, newPin, readLayout, withLayout } from '../../browser/store/layout';
import { save } from '../../browser/store/save';
import { watchStore } from '../../browser/store/store';
import { memoryOf } from '../saved/memory';
import { ReadyScreens } from './Adding';
import { KeptResults } from './KeptResults';
import { NamedList } from './NamedList';
import { PinCard } from './PinCard';
import type { Catalogue } from './pinnable';
import { RollLog } from './RollLog';
import { openLayout, SharedLayout } from './SharedLayout';
import { StoreFault } from './StoreFault';
import { Toolbar } from './Toolbar';
import { useContents } from './use-contents';
import { YourData } from './YourData';

const SECTIONS = { kept: 'Kept results', rolls: 'Roll log', data: 'Your data' };

function Board({ catalogue, reading: { data, fault } }: { catalogue: Catalogue; reading: Reading }) {
  const [layout, setLayout] = useState(() => openLayout(readLayout(location.search), catalogue));
  const showLayout = (keys: readonly string[]) => {
    history.replaceState(history.state, '', location.pathname + (keys.length > 0 ? layoutQuery(keys) : ''));
    setLayout(openLayout(keys, catalogue));
  };
  // A ready screen that cannot be saved can still be used.
  const addReady = async (keys: readonly string[]) => {
    if (fault || !(await save((latest) => withLayout(latest, keys.map(newPin))))) showLayout(keys);
  };

  const own = data?.pins ?? [];
  const pins = layout?.pins ?? own;
  const contentOf = useContents(pins, catalogue);
  const appeared = useRef(false);
  appeared.current ||= pins.every(contentOf);
  // The browser looked for the address's anchor before there was one.
  useLayoutEffect(() => document.getElementById(location.hash.slice(1))?.scrollIntoView(), [appeared.current]);
  if (!appeared.current) return null;

  const memory = memoryOf(data);
  return (
    <>
      {fault && <StoreFault fault={fault} />}
      {layout && <SharedLayout layout={layout} own={own.length} onLeave={() => showLayout([])} />}
      {!layout && data && <Toolbar pins={pins} catalogue={catalogue} onReady={addReady} />}
      {!layout && pins.length === 0 && (
        <div class="off-paper">
          <p>Pin any calculator, table or rule from the Share button on its page, or start from a ready screen.</p>
          <ReadyScreens catalogue={catalogue} onChoose={addReady} />
        </div>
      )}
      {pins.length > 0 && (
        <nav class="jumps" aria-label="On this screen">
          {Object.entries(data ? SECTIONS : {}).map(([id, label]) => (
            <a href={`#${id}`}>{label}</a>
          ))}
          {pins.map((pin) => (
            <a class="to-pin" href={`#pin-${pin.id}`}>
              {catalogue.pinnables[keyOf(pin)]?.title ?? pin.ref}
            </a>
          ))}
        </nav>
      )}
      <div class="pins">
        {pins.map((pin, index) => {
          const content = contentOf(pin);
          const place = layout ? undefined : { index, count: pins.length };
          const pinnable = catalogue.pinnables[keyOf(pin)];
          return content && <PinCard key={pin.id} {...{ pin, pinnable, content, memory, place }} />;
        })}
      </div>
      {data && (
        <div class="records">
          <KeptResults kept={data.kept} />
          <RollLog rolls={data.rolls} />
          <NamedList named={data.named} catalogue={catalogue} />
          <YourData data={data} />
        </div>
      )}
    </>
  );
}

/** The GM screen: a view of the store, which follows every change from any tab. */
export function Screen({ catalogue }: { catalogue: Catalogue }) {
  const [reading, setReading] = useState<Reading>();
  useLayoutEffect(() => watchStore(setReading), []);
  return reading ? <Board catalogue={catalogue} reading={reading} /> : null;
}
