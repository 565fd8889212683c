import type { Root } from 'hast';
import type { Rule, System } from '../../content/model';

export interface MarkContext {
  rule: Rule;
  system: System;
}

/** Transforms a rule's rendered HTML in place, so that authors need not write this markup. */
export type Mark = (tree: Root, place: MarkContext) => void;
