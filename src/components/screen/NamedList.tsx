import { href, toolHref } from '../../browser/address/links';
import { openDialog } from '../dialog/open-dialog';
import { DraftForm } from '../dialog/DraftForm';
import { NAME_FIELD } from './keeping/SaveNamedInputs';
import { IconButton } from './IconButton';
import type { Catalogue } from './pinnable';
import { changeTableUndoably } from '../../browser/store/table';
import { editCard, namesake, removeCard } from '../../lib/game-table/changes';
import { type NamedInputs } from '../../lib/game-table/table';

const filled = ({ values }: NamedInputs) => Object.fromEntries(Object.entries(values).filter(([, text]) => text));

function rename({ id, tool, name: old }: NamedInputs, all: readonly NamedInputs[]): Promise<void> {
  return openDialog(`Rename ${old}`, (close) => {
    const submit = async (text: (field: string) => string) => {
      const name = text('name');
      const taken = namesake(
        all.filter((other) => other.id !== id),
        { tool, name },
      );
      if (taken) return { impossible: `This calculator already has a “${taken.name}”.` };
      return changeTableUndoably(
        ({ named }) =>
          named.some((each) => each.id === id)
            ? { text: `Renamed “${old}” to “${name}”.`, effects: [editCard(id, { name })] }
            : { text: `Not renamed: “${old}” was deleted in another tab.`, effects: [] },
        close,
      );
    };
    return (
      <DraftForm
        subject={`rename:${id}`}
        fields={[{ ...NAME_FIELD, initial: old }]}
        action="Rename"
        onSubmit={submit}
      />
    );
  });
}

export function NamedList({ named, catalogue }: { named: readonly NamedInputs[]; catalogue: Catalogue }) {
  return (
    <section class={named.length > 0 ? undefined : 'off-paper'}>
      <h2 id="named">Named inputs</h2>
      <p class="hint off-paper">
        Inputs saved under “Pin, keep or share” stand above their calculator on every page. For someone who is played,{' '}
        <a href={href('/play/')}>a character</a> does more.
      </p>
      <ul class="entries">
        {named.map((inputs) => {
          const { id, name, tool } = inputs;
          const remove = () => changeTableUndoably(() => ({ text: `Deleted ${name}.`, effects: [removeCard(id)] }));
          return (
            <li key={id}>
              <div>
                <a href={toolHref(tool, filled(inputs))}>{name}</a>{' '}
                <span class="hint">{catalogue.pinnables[`calculator:${tool}`]?.title}</span>
                <p class="on-paper">
                  {Object.entries(filled(inputs))
                    .map((input) => input.join(' '))
                    .join(' · ')}
                </p>
              </div>
              <div class="arranging">
                <IconButton icon="edit" label={`Rename ${name}`} onClick={() => rename(inputs, named)} />
                <IconButton icon="remove" label={`Delete ${name}`} onClick={remove} />
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
