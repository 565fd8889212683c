import { toolHref } from '../../addresses';
import { without } from '../../browser/store/edits';
import type { NamedInputs } from '../../browser/store/format';
import { saveUndoably } from '../../browser/store/undo';
import { IconButton } from './IconButton';
import type { Catalogue } from './pinnable';

const filled = ({ values }: NamedInputs) => Object.fromEntries(Object.entries(values).filter(([, text]) => text));

export function NamedList({ named, catalogue }: { named: readonly NamedInputs[]; catalogue: Catalogue }) {
  return (
    <section class="off-paper">
      <h2 id="named">Named inputs</h2>
      <p class="hint">
        A character’s inputs, saved under “Pin, keep or share”, stand above their calculator on every page.
      </p>
      <ul class="entries">
        {named.map((inputs) => {
          const { id, name, tool } = inputs;
          const remove = () => saveUndoably(`Deleted ${name}.`, (data) => without(data, 'named', id));
          return (
            <li key={id}>
              <div>
                <a href={toolHref(tool, filled(inputs))}>{name}</a>{' '}
                <span class="hint">{catalogue.pinnables[`calculator:${tool}`]?.title}</span>
              </div>
              <IconButton icon="remove" label={`Delete ${name}`} onClick={remove} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
