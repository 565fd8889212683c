import { href } from '../../addresses';
import type { Passage } from '../../search/catalogue';
import type { Hit } from '../../search/searcher';
import { keysOf } from '../../search/words';

type Keys = ReadonlySet<string>;

const WORD = /(\d*d\d+(?:[+−-]\d+)?|[\p{L}\p{N}’]+)/u;

function Marked({ text, keys }: { text: string; keys: Keys }) {
  const isSought = (part: string) => keysOf(part).some((key) => keys.has(key));
  return <>{text.split(WORD).map((part, index) => (index % 2 === 1 && isSought(part) ? <mark>{part}</mark> : part))}</>;
}

function PassageView({ passage, keys }: { passage: Passage; keys: Keys }) {
  if (passage.kind === 'row') {
    return (
      <dl class="row">
        {passage.cells.map(
          (cell, column) =>
            cell && (
              <div>
                <dt>{passage.columns[column]}</dt>
                <dd>
                  <Marked text={cell} keys={keys} />
                </dd>
              </div>
            ),
        )}
      </dl>
    );
  }
  return (
    <p class={passage.kind === 'ruling' ? 'ruling' : 'sentence'}>
      {passage.kind === 'ruling' && (
        <b>
          Ruling: <Marked text={passage.title} keys={keys} />
        </b>
      )}{' '}
      <Marked text={passage.text} keys={keys} />
    </p>
  );
}

export function HitView({ hit, systemName, keys }: { hit: Hit; systemName?: string; keys: Keys }) {
  const { address, title, summary, kind, system, passage } = hit;
  const anchor = passage && 'anchor' in passage ? `#${passage.anchor}` : '';
  const label = kind === 'system' ? ['System'] : [systemName, kind === 'calculator' && 'Calculator'];
  const quote = passage && <PassageView passage={passage} keys={keys} />;
  return (
    <li class="hit" data-system={system}>
      <div>
        <h2>
          <a href={href(address) + anchor}>{title}</a>
        </h2>{' '}
        <span class="label">{label.filter(Boolean).join(' · ')}</span>
      </div>
      {anchor && quote}
      <p>
        <Marked text={summary} keys={keys} />
      </p>
      {!anchor && quote}
    </li>
  );
}
