// What a system adds to the sheet. It is the default export of `view.tsx` in the system's folder.
import type { FunctionComponent } from 'preact';
import type { Sheet } from '../../lib/play/sheet';
import type { LabelledMove, Move } from '../../lib/play/system';

export interface ViewProps<S extends Sheet = Sheet> {
  sheet: S;
  /** Does the move at once, or opens it to be filled in. */
  go(move: Move): void;
}

export interface SystemView<S extends Sheet = Sheet> {
  /** The address of its style sheet. */
  styles?: string;
  /** Follows the role under the name: "DrL 4.5". */
  rank?(sheet: S): string | undefined;
  /** Figures that stand among the counters. */
  Figures?: FunctionComponent<ViewProps<S>>;
  /** The two or three things that this character does most. The first is the main one. */
  moves(sheet: S): LabelledMove[];
  Lists?: FunctionComponent<ViewProps<S>>;
}

export const defineView = <S extends Sheet>(view: SystemView<S>) => view as unknown as SystemView;
