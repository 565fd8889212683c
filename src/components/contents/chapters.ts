// A page's HTML lists only the rules of its own chapter. The others are fetched when Contents is used.
import { href } from '../../browser/address/base';
import { element } from '../../browser/ui/element';
import { loadOnDemand } from '../../browser/loading/on-demand';

interface Chapter {
  title: string;
  rules: { id: string; title: string }[];
}

/** By system. */
export type AllChapters = Record<string, Chapter[]>;

const UNFILLED = '#contents [data-feature=chapter]';

const linksOf = ({ rules }: Chapter) => rules.map(({ id, title }) => element('a', { href: href(`/${id}/`) }, title));

export async function fetchChapters(system: string): Promise<Chapter[]> {
  const all: AllChapters = await (await fetch(href('/contents.json'))).json();
  return all[system] ?? [];
}

export const drawChapter = (chapter: Chapter) =>
  element('details', {}, element('summary', {}, chapter.title), ...linksOf(chapter));

/** Fills in each chapter's links. A chapter that a newer build has renamed keeps its link to the system's page. */
export async function fillChapters(): Promise<void> {
  if (!document.querySelector(UNFILLED)) return;
  const chapters = await fetchChapters(document.documentElement.dataset.system ?? '');
  for (const summary of document.querySelectorAll(UNFILLED)) {
    const chapter = chapters.find(({ title }) => title === summary.textContent);
    if (chapter) summary.nextElementSibling?.replaceWith(...linksOf(chapter));
    summary.removeAttribute('data-feature');
  }
}

export default async function openChapter(summary: HTMLElement): Promise<void> {
  await loadOnDemand('the contents', fillChapters);
  summary.parentElement?.setAttribute('open', '');
}
