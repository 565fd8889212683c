import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { sheetOf } from '../../lib/play/sheet';
import type { Move, PlaySystem } from '../../lib/play/system';
import { Sigil } from '../page/Sigil';
import { Clock } from './Clock';
import { Counters } from './Counters';
import { MoveButton, Ruled } from './parts';
import type { SystemView } from './view';
import { type State } from '../../lib/journal/state';

/** A system's id, rules and view, which together render its sheets. */
export interface SheetSystem {
  id: string;
  system: PlaySystem;
  view: SystemView;
}

interface Props extends SheetSystem {
  state: State;
  /** If omitted, the sheet is read-only. */
  go?(move: Move): void;
  undo?(entry: string): void;
  /** Rendered beside the name. */
  tools?: ComponentChildren;
  /** Rendered between the name and the clock. */
  lead?: ComponentChildren;
  /** The sections after the system's lists, such as the journal. */
  children?: ComponentChildren;
}

/** More notices would push the counters off the first screen, so the rest are collapsed. */
const MOST_NOTICES = 4;

export function SheetView({ id, system, view, state, undo, tools, lead, children, ...props }: Props) {
  const sheet = useMemo(() => sheetOf(system, state), [state]);
  const shared = { sheet, go: props.go ?? (() => undefined) };
  useLayoutEffect(() => void (document.title = `${sheet.name} · Play · Spirit Codex`), [sheet.name]);
  const role = [sheet.example ? `Example ${system.role}` : system.role, sheet.npc && 'NPC', view.rank?.(sheet)];
  const notices = sheet.attention.map(({ text, urgent, move, ruling, entries = [] }) => (
    <li
      key={text + JSON.stringify(move?.values)}
      class={[urgent && 'urgent', entries.length > 0 && 'clash'].filter(Boolean).join(' ')}
    >
      <p>
        <Ruled by={ruling}>{text}</Ruled>
      </p>
      {entries.map((entry, index) => (
        <button key={entry.id} type="button" class="button" onClick={() => undo?.(entry.id)}>
          {entries.length > 1 ? `Undo the ${index > 0 ? 'second' : 'first'}` : 'Undo it'}
          <span class="unseen">: {entry.text}</span>
        </button>
      ))}
      {move && <MoveButton move={move} go={shared.go} about={text} />}
    </li>
  ));

  return (
    <fieldset class="character" data-sheet={id} disabled={!props.go} data-once>
      <header class="nameplate">
        <Sigil name={id} />
        <div>
          <h1 key={sheet.name}>{sheet.name}</h1>
          <p class="hint">{role.filter(Boolean).join(' · ')}</p>
        </div>
        {tools}
      </header>
      {lead}
      <div class="at-hand">
        <Clock {...shared} />
        {notices.length > 0 && (
          <ul class="attention" aria-label="Needs attention">
            {notices.slice(0, MOST_NOTICES)}
            {notices.length > MOST_NOTICES && (
              <li>
                <details>
                  <summary>{notices.length - MOST_NOTICES} more</summary>
                  <ul>{notices.slice(MOST_NOTICES)}</ul>
                </details>
              </li>
            )}
          </ul>
        )}
        <div class="counters">
          <Counters system={system} {...shared} />
          {view.Figures && <view.Figures {...shared} />}
        </div>
        <div class="moves">
          {view.moves(sheet).map((move, index) => (
            <MoveButton key={move.label} move={move} go={shared.go} kind={index === 0 ? 'primary' : ''} />
          ))}
        </div>
        {view.Lists && <view.Lists {...shared} />}
      </div>
      <div class="behind">{children}</div>
    </fieldset>
  );
}
