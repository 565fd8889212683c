import { element } from '../../browser/ui/element';
import { loadLate } from '../../browser/loading/on-demand';
import { drawChapter, fetchChapters, fillChapters } from './chapters';
import { showDialog } from '../dialog/dialog';

/** For a page of no one system, the system of the character that is open or of the part that a link has led to. */
async function borrowedSystem(contents: HTMLElement): Promise<Element | undefined> {
  const system = (document.querySelector(':target') ?? contents).closest<HTMLElement>('[data-system]')?.dataset.system;
  const link = contents.querySelector<HTMLAnchorElement>(`a[data-system="${system}"]`);
  if (!system || !link) return undefined;
  // Without its chapters, the system's name still leads to them.
  const chapters = await loadLate('the contents', () => fetchChapters(system).catch(() => []));
  const name = element('a', { class: 'contents-system', href: link.href }, link.text);
  return element('div', {}, name, ...chapters.map(drawChapter));
}

/** On a phone the contents open in a dialog, which borrows them from the page. */
export default async function openContents(): Promise<void> {
  // A failure is reported when a chapter is asked for.
  fillChapters().catch(console.warn);
  const contents = document.getElementById('contents') as HTMLElement;
  const system = await borrowedSystem(contents);
  await showDialog('Contents', (body) => {
    const home = contents.nextElementSibling;
    contents.prepend(system ?? '');
    body.append(contents);
    return () => {
      system?.remove();
      home?.before(contents);
    };
  });
  contents.querySelector('details [aria-current]')?.scrollIntoView({ block: 'nearest' });
}
