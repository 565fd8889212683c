/** One of the labelled figures under a rule's short answer. */
export interface LabelledFact {
  label: string;
  text: string;
}

/** "Cost: 1 MP · Lasts: 1 hour". */
export const factsLine = (facts: readonly LabelledFact[]) =>
  facts.map(({ label, text }) => `${label}: ${text}`).join(' · ');
