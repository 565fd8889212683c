// `/play/` shows the character list, `?new=` a form, `?character=` a sheet, and `#character=` a copy from a link. A
// sheet's own URL has both `?character=` and `#character=`.
import { type ComponentChildren, render } from 'preact';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { describeFailure, needsReload } from '../../browser/store/database';
import { loadStyles } from '../../browser/loading/styles';
import { parametersOf } from '../../lib/share/pasted-query';
import { loadFallbacks } from '../page/fallbacks';
import type { Playable } from './Roster';
import { OwnSheet } from '../sheet/OwnSheet';
import type { SheetSystem } from '../sheet/SheetView';
import type { SystemView } from '../sheet/view';
import { readCharacters } from '../../browser/play/characters';
import { isDamaged, loadJournal } from '../../browser/store/journals';
import { holdsLink } from '../../browser/store/links';
import { loaderOf, loadSystem, PLAYABLE } from '../../browser/systems/sheets';
import { showToast } from '../../browser/ui/toast';
import type { Impossible } from '../../lib/rules/working';
import { readSeveralTables } from '../../browser/play/tables';

const loadView = loaderOf(import.meta.glob<SystemView>('../*/view.tsx', { import: 'default' }));

async function tableFor(system: string): Promise<SheetSystem> {
  document.documentElement.dataset.system = system;
  (document.querySelector('.bar [href*="/tools/"]') as HTMLAnchorElement).hash = system;
  const [declared, view] = await Promise.all([loadSystem(system), loadView(system)]);
  if (view.styles) await loadStyles(view.styles);
  return { id: system, system: declared, view };
}

/** Previews merging the copy in the URL. Returns undefined if `isOwn` is true and the copy adds nothing. */
async function linkedPage(hash: string, isOwn: boolean) {
  const { LinkedCharacter, readLinked } = await loadOnDemand('the link', () => import('./linked'));
  const linked = await readLinked(hash);
  if ('impossible' in linked) return linked;
  const { arrival, merged } = linked;
  return isOwn && merged.added.length === 0 ? undefined : (
    <LinkedCharacter {...linked} {...await tableFor(arrival.copy.system)} />
  );
}

/** Replaces the open sheet with a preview if its URL holds new entries. Resolves to true if the sheet stays. */
async function checkAddress(show: Show): Promise<boolean> {
  const page = holdsLink(location.hash) ? await linkedPage(location.hash, true) : undefined;
  if (page && 'impossible' in page) showToast(page.impossible);
  else if (page) show(page);
  return !page || 'impossible' in page;
}

type Show = (page: ComponentChildren) => void;

/** Returns the page that the URL asks for, an error, or undefined for the character list. */
async function requestedPage(show: Show): Promise<ComponentChildren | Impossible> {
  const { new: system = '', character: id } = Object.fromEntries(parametersOf(location.search));
  const journal =
    id === undefined
      ? undefined
      : await loadJournal(id).catch((error) => (holdsLink(location.hash) ? undefined : Promise.reject(error)));
  if (journal && !isDamaged(journal) && PLAYABLE.includes(journal.system)) {
    return <OwnSheet first={journal} checkAddress={() => checkAddress(show)} {...await tableFor(journal.system)} />;
  }
  if (holdsLink(location.hash)) return linkedPage(location.hash, false);
  // A damaged character is reported by the character list.
  if (id !== undefined)
    return journal
      ? undefined
      : { impossible: 'That character is not on this device, and this address holds no copy of it.' };
  if (!PLAYABLE.includes(system)) return undefined;
  const [{ NewCharacter }, table] = await Promise.all([
    loadOnDemand('the form', () => import('./NewCharacter')),
    tableFor(system),
  ]);
  return <NewCharacter {...table} />;
}

async function roster(systems: readonly Playable[], refusal?: string) {
  delete document.documentElement.dataset.system;
  const reading = Promise.all([readCharacters(), readSeveralTables()]).then(
    ([first, { tables }]) => ({ first, tables, fault: refusal }),
    (error) => ({
      first: { journals: [], damaged: [] },
      fault: `${describeFailure(error)} Every rule and calculator still works.`,
      offersReload: needsReload(error),
    }),
  );
  const [{ Roster }, read] = await Promise.all([loadOnDemand('your characters', () => import('./Roster')), reading]);
  return <Roster systems={systems} {...read} />;
}

export default async function mountPlay(holder: HTMLElement): Promise<void> {
  // Pasting a link into this tab's address bar may change only the fragment, which does not reload the page.
  addEventListener('hashchange', ({ oldURL }) => {
    if (holdsLink(location.hash) || (holdsLink(oldURL) && !location.search)) location.reload();
  });
  const systems: Playable[] = JSON.parse(holder.dataset.props ?? '');
  const show: Show = (page) => render(<>{page}</>, holder);
  const page = await requestedPage(show).catch((error) => ({ impossible: describeFailure(error) }));
  const refusal = page && typeof page === 'object' && 'impossible' in page ? String(page.impossible) : undefined;
  const shown =
    page && !refusal
      ? page
      : await roster(
          systems.filter(({ id }) => PLAYABLE.includes(id)),
          refusal,
        );
  holder.replaceChildren();
  show(shown);
  loadFallbacks();
}
