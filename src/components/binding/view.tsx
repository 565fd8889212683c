import type { BindingSheet } from '../../lib/binding/play/system';
import { Section } from '../sheet/parts';
import { defineView, type ViewProps } from '../sheet/view';
import { FetishCard } from './FetishCard';
import styles from './view.css?url';

const BUY = { action: 'fetish', values: { action: 'buy' } };
const BIND = { action: 'bind' };
const ADD = { action: 'add', values: { list: 'fetishes' } };

function Fetishes({ sheet: { fetishes }, go }: ViewProps<BindingSheet>) {
  const empty = fetishes.length === 0 && 'Each fetish gets a card here, to release, command and recall its spirit.';
  const moves = empty
    ? [{ label: 'Add one that you have', ...ADD }]
    : [
        { label: 'Buy', ...BUY },
        { label: 'Bind', ...BIND },
        { label: 'Add by hand', ...ADD },
      ];
  return (
    <Section title="Fetishes" {...{ moves, empty, go }}>
      <ul class="fetishes">
        {fetishes.map((fetish) => (
          <FetishCard key={fetish.id} {...{ fetish, go }} />
        ))}
      </ul>
    </Section>
  );
}

export default defineView<BindingSheet>({
  styles,
  rank: ({ skill }) => (skill === undefined ? undefined : `${skill}%`),
  // Once the character has fetishes, their cards carry the most common moves.
  moves: ({ fetishes }) =>
    fetishes.length > 0
      ? []
      : [
          { label: 'Buy a fetish', ...BUY },
          { label: 'Bind a spirit', ...BIND },
        ],
  Lists: Fetishes,
});
