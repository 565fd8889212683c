import { element } from '../../browser/ui/element';
import { loadOnDemand } from '../../browser/loading/on-demand';
import { drawChapter, fetchChapters, fillChapters } from './chapters';
import { showDialog } from '../dialog/dialog';

/** On a page with no system, builds the contents of the open character's system or the link target's system. */
async function currentSystemContents(contents: HTMLElement): Promise<Element | undefined> {
  const system = (document.querySelector(':target') ?? contents).closest<HTMLElement>('[data-system]')?.dataset.system;
  const link = contents.querySelector<HTMLAnchorElement>(`a[data-system="${system}"]`);
  if (!system || !link) return undefined;
  // If the chapters fail to load, the link to the system's page is still shown.
  const chapters = await loadOnDemand('the contents', () => fetchChapters(system).catch(() => []));
  const name = element('a', { class: 'contents-system', href: link.href }, link.text);
  return element('div', {}, name, ...chapters.map(drawChapter));
}

/** On a phone, moves the contents into a dialog, and moves them back when it closes. */
export default async function openContents(): Promise<void> {
  // A failure is reported later, when the user opens a chapter.
  fillChapters().catch(console.warn);
  const contents = document.getElementById('contents') as HTMLElement;
  const system = await currentSystemContents(contents);
  await showDialog('Contents', (body) => {
    const nextSibling = contents.nextElementSibling;
    contents.prepend(system ?? '');
    body.append(contents);
    return () => {
      system?.remove();
      nextSibling?.before(contents);
    };
  });
  contents.querySelector('details [aria-current]')?.scrollIntoView({ block: 'nearest' });
}
