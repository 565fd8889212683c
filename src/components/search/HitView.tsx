import { href } from '../../browser/address/links';
import { sentenceFragment } from '../../lib/share/sentence-link';
import type { Passage } from '../../lib/search/catalogue';
import type { Hit } from '../../lib/search/searcher';
import { keysOf } from '../../lib/search/words';

type Keys = ReadonlySet<string>;

const WORD = /(\d*d\d+(?:[+−-]\d+)?|(?:magic|hit) points?|[\p{L}\p{N}’]+)/iu;

function Highlighted({ text, keys }: { text: string; keys: Keys }) {
  const isMatch = (part: string) => keysOf(part).some((key) => keys.has(key));
  return <>{text.split(WORD).map((part, index) => (index % 2 === 1 && isMatch(part) ? <mark>{part}</mark> : part))}</>;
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
                  <Highlighted text={cell} keys={keys} />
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
          Ruling: <Highlighted text={passage.title} keys={keys} />
        </b>
      )}{' '}
      <Highlighted text={passage.text} keys={keys} />
    </p>
  );
}

const fragmentOf = (passage: Passage) =>
  passage.kind === 'sentence' ? sentenceFragment(passage.anchor, passage.text) : `#${passage.anchor}`;

export function HitView({ hit, systemName, keys }: { hit: Hit; systemName?: string; keys: Keys }) {
  const { address, title, summary, facts, kind, system, passage, isFlipped } = hit;
  const quoteComesFirst = passage?.kind !== 'sentence';
  const label = kind === 'system' ? ['System'] : [systemName, kind === 'calculator' && 'Calculator'];
  const quote = passage && (
    <>
      <PassageView passage={passage} keys={keys} />
      {'note' in passage && <p class="notice">{passage.note}</p>}
      {'ruled' in passage && !isFlipped && <p class="hint">That rests on a site ruling.</p>}
    </>
  );
  return (
    <li class="hit" data-system={system}>
      <div>
        <h2>
          <a href={href(address) + (passage ? fragmentOf(passage) : '')}>{title}</a>
        </h2>{' '}
        <span class="label">{label.filter(Boolean).join(' · ')}</span>
      </div>
      {quoteComesFirst && quote}
      <p>
        <Highlighted text={summary} keys={keys} />
      </p>
      {facts && (
        <dl class="facts">
          {facts.map(({ label, text }) => (
            <div>
              <dt>{label}</dt>
              <dd>
                <Highlighted text={text} keys={keys} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {!quoteComesFirst && quote}
      {isFlipped && <p class="hint">By your table’s ruling.</p>}
    </li>
  );
}
