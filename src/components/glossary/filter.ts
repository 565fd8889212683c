import { filterTerms } from './match';

const field = document.querySelector('.glossary-filter input') as HTMLInputElement;
const status = document.querySelector('.glossary-status') as HTMLElement;
const terms = [...document.querySelectorAll<HTMLElement>('.glossary > div')].map((entry) => ({
  entry,
  name: `${entry.querySelector('dt')?.textContent} ${entry.dataset.also ?? ''}`,
  definition: entry.querySelector('dd')?.textContent ?? '',
}));

function filter(): void {
  const typed = field.value.trim();
  const shown = new Set(filterTerms(terms, typed));
  for (const term of terms) term.entry.hidden = !shown.has(term);
  for (const section of document.querySelectorAll<HTMLElement>('main section'))
    section.hidden = !section.querySelector('.glossary > :not([hidden])');
  for (const index of document.querySelectorAll<HTMLElement>('.letters')) index.hidden = Boolean(typed);
  const count = shown.size === 1 ? '1 term' : `${shown.size} terms`;
  status.textContent = typed && (shown.size > 0 ? count : `No term matches “${typed}”. Search looks in the rules too.`);
}

field.addEventListener('input', () => {
  filter();
  // The field is sticky, so the first match may be far above the viewport.
  if (status.getBoundingClientRect().top < field.getBoundingClientRect().bottom) status.scrollIntoView();
});
// A link on this page, or a search result, may lead to something that is filtered out.
addEventListener(
  'click',
  ({ target }) => {
    const link = (target as Element).closest<HTMLAnchorElement>('a:not(.anchor)');
    if (link?.pathname !== location.pathname || !field.value) return;
    field.value = '';
    filter();
  },
  true,
);
// After Back, the browser restores the field's value just after this event.
addEventListener('pageshow', () => setTimeout(filter));
