// The 404 page's script. It redirects to the intended page, or else suggests the closest ones.
import { href } from '../../browser/address/links';
import { decodeUrlPart } from '../../browser/address/decode';
import { element } from '../../browser/ui/element';
import { intendedPage, nearestPages, type SitePage, subjectOf } from './nearest';

const section = document.querySelector<HTMLElement>('#nearest');
const places: SitePage[] = JSON.parse(document.querySelector('#places')?.textContent ?? '[]');

// Some apps encode the `?` or `#` that ends the path.
const [, path = '', tail = ''] = /^([^?#]*)(.*)/s.exec(decodeUrlPart(location.pathname)) ?? [];
const base = href('');
const address = path.toLowerCase().startsWith(base.toLowerCase()) ? path.slice(base.length) : path;
const linkTo = (place: SitePage) => href(place.address) + tail + location.search + location.hash;

function suggestionItem(place: SitePage): HTMLElement {
  const link = element('a', { href: linkTo(place) }, place.title ?? '');
  return element(
    'li',
    place.system ? { 'data-system': place.system } : {},
    link,
    element('span', {}, place.text ?? ''),
  );
}

const meant = intendedPage(address, places);
// If the host lacks a listed page, it serves this page again, so do not redirect to the current URL.
if (meant && href(meant.address) !== location.pathname) location.replace(linkTo(meant));
else if (section && address !== '/404.html') {
  const others = places.filter((place) => place !== meant);
  section.querySelector('ul')?.append(...nearestPages(address, others).map(suggestionItem));
  section.hidden = false;
  const field = document.querySelector<HTMLInputElement>('main [name=q]');
  if (field) field.value ||= subjectOf(address, places).join(' ');
}
