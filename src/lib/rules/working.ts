/** A rule's permanent id, which is also its address: `<system>/<name>`. */
export type RuleId = `${string}/${string}`;

/** One line of working: what was done, the resulting figure, and the rule that it follows. */
export interface Step {
  text: string;
  value?: string;
  rule: RuleId;
}

export interface Warning {
  text: string;
  rule?: RuleId;
}

/** What a rule function returns beside its figures. */
export interface Worked {
  working: Step[];
  warnings?: Warning[];
}

/** A request that the rules cannot meet, with the reason as a plain sentence. */
export interface Impossible {
  impossible: string;
}
