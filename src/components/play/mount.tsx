// `/play/` is the list; with `?new=` a form, with `?character=` a sheet, and with `#character=` a copy from a link.
import { type ComponentChildren, render } from 'preact';
import { loadLate } from '../../browser/late';
import { readHead, readHeads } from '../../browser/play/characters';
import { describeFailure } from '../../browser/play/database';
import { loadSystem, PLAYABLE } from '../../browser/play/games';
import { fileIn, isCharacterLink } from '../../browser/play/links';
import { loadStyles } from '../../browser/styles';
import { parametersOf } from '../../lib/pasted';
import { loadFallbacks } from '../frame/fallbacks';
import { arriving } from './arriving';
import { LinkedCharacter } from './LinkedCharacter';
import { type Playable, Roster } from './Roster';
import { OwnSheet } from './sheet/OwnSheet';
import type { Table } from './sheet/SheetView';
import type { SystemView } from './sheet/view';

const views = import.meta.glob<SystemView>('./*/view.tsx', { import: 'default' });

async function tableFor(system: string): Promise<Table> {
  document.documentElement.dataset.system = system;
  (document.querySelector('.bar [href*="/tools/"]') as HTMLAnchorElement).hash = system;
  const loadView = views[`./${system}/view.tsx`] as () => Promise<SystemView>;
  const [declared, view] = await Promise.all([loadSystem(system), loadLate('the sheet', loadView)]);
  await loadStyles(view.styles);
  return { id: system, system: declared, view };
}

/** What the address asks for, or why that cannot be shown. Nothing for the list. */
async function asked(): Promise<ComponentChildren | { impossible: string }> {
  const { new: system = '', character: id } = Object.fromEntries(parametersOf(location.search));
  if (isCharacterLink(location.hash)) {
    const { readExport } = await loadLate('the link', () => import('../../browser/store/read-export'));
    const file = await fileIn(location.hash);
    const contents = 'impossible' in file ? file : await readExport(file, 'That link');
    if ('impossible' in contents) return { impossible: `${contents.impossible} Nothing was saved.` };
    const [character] = contents.characters;
    if (!character) return { impossible: 'That link holds no character.' };
    return <LinkedCharacter copy={await arriving(character)} {...await tableFor(character.system)} />;
  }
  if (id !== undefined) {
    const head = await readHead(id);
    const elsewhere = 'That character is not on this device. Its own link is made by Send, on its sheet.';
    return head ? <OwnSheet first={head} {...await tableFor(head.system)} /> : { impossible: elsewhere };
  }
  if (!PLAYABLE.includes(system)) return undefined;
  const [{ NewCharacter }, table] = await Promise.all([
    loadLate('the form', () => import('./NewCharacter')),
    tableFor(system),
  ]);
  return <NewCharacter {...table} />;
}

async function roster(systems: readonly Playable[], refusal?: string) {
  delete document.documentElement.dataset.system;
  const read = await readHeads().then(
    (first) => ({ first, fault: refusal }),
    (error) => ({ first: [], fault: `${describeFailure(error)} Every rule and calculator still works.` }),
  );
  return <Roster systems={systems} {...read} />;
}

export default async function mountPlay(holder: HTMLElement): Promise<void> {
  // A link pasted into this very tab changes only the fragment.
  addEventListener('hashchange', ({ oldURL }) => {
    if (isCharacterLink(location.hash) || isCharacterLink(new URL(oldURL).hash)) location.reload();
  });
  const systems: Playable[] = JSON.parse(holder.dataset.props ?? '');
  const page = await asked().catch((error) => ({ impossible: describeFailure(error) }));
  const refusal = page && typeof page === 'object' && 'impossible' in page ? String(page.impossible) : undefined;
  const shown =
    page && !refusal
      ? page
      : await roster(
          systems.filter(({ id }) => PLAYABLE.includes(id)),
          refusal,
        );
  holder.replaceChildren();
  render(<>{shown}</>, holder);
  loadFallbacks();
}
