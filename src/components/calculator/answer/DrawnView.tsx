import { ruleHref } from '../../../browser/address/links';
import type { Drawn } from '../../../lib/calculator/answer';

/** The answer as a picture. pictures/CalculatorArt.astro adds its drawings and styles to the page. */
export function DrawnView({ name, drawn }: { name: string; drawn: readonly Drawn[] }) {
  return (
    <figure class="picture">
      <ul class={`stages of-${name}`}>
        {drawn.map(({ art, label, rule, text, note }) => (
          <li>
            <svg class="art" aria-hidden="true">
              <use href={`#art-${art}`} />
            </svg>
            <a href={ruleHref(rule)}>{label}</a> <b>{text}</b> {note}
          </li>
        ))}
      </ul>
    </figure>
  );
}
