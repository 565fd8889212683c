import type { Root } from 'hast';
import type { Rule, System } from '../../content/model';

/** Whose text is being marked. */
export interface Place {
  rule: Rule;
  system: System;
}

/** Changes a rule's rendered text in place, so that its author need write nothing but the rule. */
export type Mark = (tree: Root, place: Place) => void;
