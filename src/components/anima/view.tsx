import { type AnimaSheet, unpaidByDueDay } from '../../lib/anima/play/system';
import { debtName } from '../../lib/anima/play/deadlines';
import { ATTITUDES } from '../../lib/anima/reaction';
import { TIERS } from '../../lib/anima/tiers';
import { formatNumber } from '../../lib/text/format';
import { EditButton, Figure, Section } from '../sheet/parts';
import { defineView, type ViewProps } from '../sheet/view';
import { Sigil } from '../page/Sigil';
import { Ledger } from './Ledger';
import styles from './view.css?url';

/** The icon path for each attitude. */
const WISPS = {
  favour: 'M12 21c-6-1-6-7-2-11 1.5-1.5 2-4 1.5-7 7 4 10 17 .5 18zM12 18c-2-1-1-3 .5-4.5',
  neutral: 'M3 9c3-3 6 3 9 0s6 3 9 0M3 15c3-3 6 3 9 0s6 3 9 0',
  disapprove: 'M7 14a4 4 0 0 1 0-8 5.5 5.5 0 0 1 10 0 4 4 0 0 1 0 8M13 10l-3 6h4l-3 6',
};

function Figures({ sheet: { debts, day, cursed } }: ViewProps<AnimaSheet>) {
  const owed = unpaidByDueDay(debts);
  const next = owed.find(({ due = 0 }) => due >= day);
  const ahead = next?.due === undefined ? undefined : next.due - day;
  return (
    <>
      <Figure
        label="Debts owed"
        value={formatNumber(owed.length)}
        note={cursed ? 'and cursed' : undefined}
        tone={cursed ? 'bad' : undefined}
      />
      <Figure
        label="Days left"
        value={ahead === undefined ? '–' : formatNumber(ahead)}
        note={next ? debtName(next) : 'None has a day ahead'}
      />
    </>
  );
}

function Spirits({ sheet: { spirits }, go }: ViewProps<AnimaSheet>) {
  const empty = spirits.length === 0 && 'Every spirit that you ask is remembered here, with its attitude to you.';
  return (
    <Section
      title="Spirits"
      moves={[{ label: 'Add by hand', action: 'add', values: { list: 'spirits' } }]}
      {...{ empty, go }}
    >
      <ul class="rows">
        {spirits.map((spirit) => {
          const { id, name, tier, attitude, barred } = spirit;
          const { label } = ATTITUDES[attitude];
          return (
            <li key={id} class={barred ? 'spirit barred' : 'spirit'}>
              <button type="button" onClick={() => go({ action: 'supplication', values: { spirit: name } })}>
                <Sigil path={WISPS[attitude]} />
                <span>
                  <b>{name}</b>
                  <span key={`${barred} ${attitude} ${tier}`} class="hint">
                    {barred ? 'Hears no more until midnight' : `${TIERS[tier].label} · ${label}`}
                  </span>
                </span>
                {!barred && <span class="verb">Ask</span>}
              </button>
              <EditButton list="spirits" item={spirit} title={name} go={go} />
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export default defineView<AnimaSheet>({
  styles,
  Figures,
  moves: () => [
    { label: 'Ask a spirit', action: 'supplication' },
    { label: 'Roll a debt', action: 'debt' },
  ],
  Lists: (props) => (
    <>
      <Spirits {...props} />
      <Ledger {...props} />
    </>
  ),
});
