import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Digest } from '../../../browser/play/database';
import { sheetOf } from '../../../lib/play/sheet';
import type { Move, System } from '../../../lib/play/system';
import { Sigil } from '../Sigil';
import { Clock } from './Clock';
import { Counters } from './Counters';
import { JournalLines } from './Journal';
import { MoveButton, Ruled, Section } from './parts';
import type { SystemView } from './view';

/** All that a system's sheet is drawn with. */
export interface Table {
  id: string;
  system: System;
  view: SystemView;
}

interface Props extends Table {
  digest: Digest;
  /** Without it the sheet is only to be looked at. */
  go?(move: Move): void;
  /** Beside the name. */
  tools?: ComponentChildren;
  /** Above all else. */
  lead?: ComponentChildren;
  /** The journal, and all that follows it. */
  children?: ComponentChildren;
}

/** More would push the counters off the first screen. The lists below have the rest. */
const MOST_NOTICES = 4;

export function SheetView({ id, system, view, digest, tools, lead, children, ...props }: Props) {
  const sheet = useMemo(() => sheetOf(system, digest.state), [digest.state]);
  const shared = { sheet, go: props.go ?? (() => undefined) };
  useLayoutEffect(() => void (document.title = `${sheet.name} · Play · Spirit Codex`), [sheet.name]);
  const role = [sheet.example ? `Example ${system.role}` : system.role, view.rank?.(sheet)];
  const notices = sheet.attention.map(({ text, urgent, move, ruling }) => (
    <li key={text + JSON.stringify(move?.values)} class={urgent ? 'urgent' : undefined}>
      <p>
        <Ruled by={ruling}>{text}</Ruled>
      </p>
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
        <view.Lists {...shared} />
      </div>
      <div class="behind">
        {children ?? (
          <Section title="Latest in the journal" go={shared.go}>
            <JournalLines lines={digest.recent} />
          </Section>
        )}
      </div>
    </fieldset>
  );
}
