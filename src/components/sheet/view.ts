// What a system adds to the sheet. It is the default export of `view.tsx` in the system's folder.
import type { FunctionComponent } from 'preact';
import type { Sheet } from '../../lib/play/sheet';
import type { LabelledMove, Move } from '../../lib/play/system';

/** A move that is no action: it keeps the `item` of a `list` as one of the table's cards. */
export const KEEP = 'keep as a card';

export interface ViewProps<S extends Sheet = Sheet> {
  sheet: S;
  /** Applies the move at once, or opens its dialog if it needs input. */
  go(move: Move): void;
}

export interface SystemView<S extends Sheet = Sheet> {
  /** The URL of the view's stylesheet. */
  styles?: string;
  /** Text shown after the role, under the character's name, such as "DrL 4.5". */
  rank?(sheet: S): string | undefined;
  /** Extra figures, rendered beside the counters. */
  Figures?: FunctionComponent<ViewProps<S>>;
  /** The character's two or three most common moves. The first gets the primary button. */
  moves(sheet: S): LabelledMove[];
  Lists?: FunctionComponent<ViewProps<S>>;
}

export const defineView = <S extends Sheet>(view: SystemView<S>) => view as unknown as SystemView;
