import { useMemo, useState } from 'preact/hooks';
import { sheetHref } from '../../browser/address/links';
import { loadGame } from '../../browser/play/games';
import { startEditing } from '../../lib/calculator/editing';
import { create } from '../../lib/play/actions/values';
import { formOf } from '../../lib/play/filling';
import { NEW_STATE } from '../../lib/journal/state';
import { draftOf, setDraft } from '../../browser/store/drafts';
import { ActionForm } from '../sheet/actions/ActionForm';
import type { SheetSystem } from '../sheet/SheetView';
import { Sigil } from '../page/Sigil';
import { saveCharacter } from '../../browser/play/characters';
import { describeFailure, saving } from '../../browser/store/database';
import { chainedAfter, type Journal, newId } from '../../lib/journal/entries';
import { exampleCharacter } from '../../lib/play/acting';
import { actorOf } from '../../lib/play/action';
import { entriesOf } from '../../lib/play/proposal';
import { newCharacterDraft } from './new-character-draft';

export function NewCharacter({ id: systemId, system }: SheetSystem) {
  const draft = newCharacterDraft(systemId);
  // The id is fixed for the page, so that repeated taps on Begin create only one character.
  const [id] = useState(newId);
  const [editing, setEditing] = useState(() => startEditing(draftOf(draft) ?? {}));
  const actor = useMemo(() => actorOf(system, NEW_STATE), []);
  const [isBegun, setBegun] = useState(false);

  const begin = async (character: Journal) => {
    setBegun(true);
    await saveCharacter({ ...character, id }, { isOwn: true }).catch((error) => {
      setBegun(false);
      throw error;
    });
    location.replace(sheetHref(id));
  };
  return (
    <fieldset class="new-character" disabled={isBegun}>
      <header class="heading">
        <h1>
          <Sigil name={systemId} /> {formOf(create, actor, {}).title}
        </h1>
      </header>
      <div class="calculator-frame">
        <ActionForm
          action={create}
          {...{ actor, editing }}
          onEditing={(typed) => (setEditing(typed), setDraft(draft, typed.values))}
          onApply={async (propose) => {
            const outcome = propose(actor);
            if ('impossible' in outcome) return outcome;
            return begin({ id, system: systemId, entries: chainedAfter([], entriesOf(outcome, 'create')) }).then(
              () => (setDraft(draft), outcome),
              (error) => ({ impossible: `Not saved. ${describeFailure(error)}` }),
            );
          }}
          onMove={() => undefined}
        />
      </div>
      <p class="hint">Or look around first, with a ready-made {system.role}.</p>
      <button class="button" onClick={() => saving(loadGame(systemId).then(exampleCharacter).then(begin))}>
        Play {system.example.values.name}, the site’s example
      </button>
    </fieldset>
  );
}
