import { useMemo, useRef, useState } from 'preact/hooks';
import { rewriteEntry } from '../../browser/address/history';
import type { Pin } from '../../lib/game-table/table';
import { keyOf, layoutQuery, newPin, readLayout } from '../../lib/game-table/layout';
import type { Values } from '../../lib/calculator/input';
import { savedInputsOf } from '../calculator/saved-inputs';
import { ReadyScreens } from './Adding';
import { Cards } from './Cards';
import { GoTo } from './GoTo';
import { usePastedLinks } from '../importing/LinkField';
import { useScrollKept } from './use-scroll-kept';
import { useSentCards } from './use-sent-cards';
import { PinCard } from './PinCard';
import type { Catalogue } from './pinnable';
import { RollLog } from './RollLog';
import { addLayout, type Layout, openLayout, SharedLayout } from './SharedLayout';
import { Toolbar } from './Toolbar';
import { useContents } from './use-contents';
import { useOpenPins } from './use-open-pins';
import { useParty } from './use-party';
import { YourData } from './YourData';
import { describeFailure, needsReload } from '../../browser/store/database';
import { DamagedJournals } from '../importing/DamagedJournals';
import { TableChoice } from './TableChoice';
import { type ScreenData, useScreenData } from './use-screen-data';
import { useHistoryCopy } from './use-history-copy';
import type { Member } from './party/passing-time';
import { href } from '../../browser/address/links';

const SECTIONS = { rolls: 'Roll log', data: 'Your data' };

const NOBODY: readonly Member[] = [];

function Failure({ error }: { error: unknown }) {
  return (
    <div id="data" class="notice off-paper">
      <p role="alert">
        <b>{describeFailure(error)}</b> Nothing can be saved for now, but a ready screen and the rest of the site still
        work.
      </p>
      {needsReload(error) && (
        <button class="button" onClick={() => location.reload()}>
          Reload
        </button>
      )}
    </div>
  );
}

export function Screen({ catalogue, first }: { catalogue: Catalogue; first: ScreenData }) {
  const { stored, failure, pins: own, type } = useScreenData(first);
  const data = stored?.table;
  const [layout, setLayout] = useState(() => openLayout(readLayout(location.search), catalogue));
  const showLayout = (shown?: Layout) => {
    rewriteEntry({ query: shown ? layoutQuery(shown.pins.map(keyOf)) : '' });
    setLayout(shown);
  };
  const typeIn = (typed: Pin) => (values: Values) =>
    setLayout(
      (now) => now && { ...now, pins: now.pins.map((pin) => (pin.id === typed.id ? { ...pin, values } : pin)) },
    );
  // If the ready screen cannot be saved, show it as an unsaved layout.
  const addReady = async (keys: readonly string[]) => {
    if (!data || !(await addLayout(keys.map(newPin)))) showLayout(openLayout(keys, catalogue));
  };

  const saved = useMemo(() => savedInputsOf(data), [JSON.stringify(data?.switches), data?.cards]);
  const pins = layout?.pins ?? own;
  const contentOf = useContents(pins, catalogue);
  const { isOpen, setOpen } = useOpenPins(pins);
  const { party, failure: partyFailure, isAwaited } = useParty();
  const [members, day] = [party?.data.members ?? NOBODY, party?.data.day];
  const characters = useMemo(
    () => party && <party.View {...party.data} cards={data?.cards ?? []} />,
    [party, data?.cards],
  );
  const cards = useMemo(
    () => data?.cards[0] && <Cards key={data.journal?.id} cards={data.cards} switches={saved.switches} day={day} />,
    [saved, day],
  );
  const rolls = useMemo(() => stored && <RollLog rolls={stored.rolls} />, [stored?.rolls]);
  const restore = useHistoryCopy(Boolean(data?.journal ?? party));
  usePastedLinks();
  useSentCards();
  const appeared = useRef(false);
  appeared.current ||= pins.every(contentOf) && !isAwaited;
  useScrollKept(appeared.current);
  if (!appeared.current) return null;

  const hasGoTo = pins.length > 1;
  const sections = { ...(cards && { cards: 'Cards' }), ...SECTIONS };
  return (
    <>
      {!stored && <Failure error={failure} />}
      {restore}
      {stored && <DamagedJournals damaged={stored.tables.damaged} />}
      {layout && <SharedLayout layout={layout} own={own.length} onShow={showLayout} />}
      <div class="screen-tools">
        {stored && <TableChoice tables={stored.tables.journals} open={data?.journal} />}
        {!layout && data && <Toolbar pins={pins} catalogue={catalogue} onReady={addReady} />}
        {data && (pins.length > 0 || party) && (
          <nav class={hasGoTo ? 'jumps in-go-to' : 'jumps'} aria-label="On this screen">
            {Object.entries(sections).map(([id, label]) => (
              <a href={`#${id}`}>{label}</a>
            ))}
          </nav>
        )}
      </div>
      {partyFailure && !party && (
        <p class="notice off-paper" role="alert">
          The characters cannot be shown. {partyFailure}
        </p>
      )}
      {characters}
      {cards}
      {!layout && pins.length === 0 && !cards && (
        <div class="off-paper">
          {members.length === 0 && (
            <p>
              This screen holds your table: its <a href={href('/play/')}>characters</a>, cards for your own spirits and
              spells, and pins. Paste a player’s link here, or tap Add.
            </p>
          )}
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
          return (
            // The key includes the table's id, because tables imported from the same file share pin ids.
            content && (
              <PinCard
                key={`${layout ? '' : data?.journal?.id} ${pin.id}`}
                {...{ frame, content, saved, members }}
                cards={data?.cards}
                onTyped={layout ? typeIn(pin) : (values) => type(pin.id, pin.values, values)}
              />
            )
          );
        })}
      </div>
      {data && (
        <div class="records" data-once>
          {rolls}
          <YourData journal={data.journal} tables={stored.tables.journals} />
        </div>
      )}
      {hasGoTo && (
        <GoTo
          {...{ pins, catalogue }}
          sections={{ main: party ? 'Characters' : 'Top', ...(data && sections) }}
          onPin={(id) => setOpen(id, true)}
        />
      )}
    </>
  );
}
