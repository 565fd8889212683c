// What no engine here can show, each modelled on the browser's own documents. Call one before opening a page.
import { LATE_MEMBERS } from '../../scripts/floor-rules.mjs';

/**
 * Safari's clipboard and share sheet, which work only during a tap. Here that ends with the tap's own task.
 * What they were given is in `window.copied` and `window.shared`; `window.sheet` settles the open share sheet.
 */
export const needGestures = (page) =>
  page.addInitScript(() => {
    const refuse = (name) => Promise.reject(new DOMException('', name));
    const isTap = () => window.event?.type === 'click' && window.event.isTrusted;
    Object.assign(window, { copied: [], shared: [] });
    navigator.clipboard.writeText = async (text) =>
      isTap() ? void window.copied.push(text) : refuse('NotAllowedError');
    navigator.share = (data) => {
      if (window.sheet) return refuse('InvalidStateError');
      if (!isTap()) return refuse('NotAllowedError');
      window.shared.push(data);
      return new Promise((send, reject) => {
        window.sheet = { send, cancel: () => reject(new DOMException('', 'AbortError')) };
      }).finally(() => delete window.sheet);
    };
  });

/**
 * Safari's keyboard. The page keeps its size, and a visual viewport of this height pans over it to centre the field.
 * Safari's fields also have a boolean `autocorrect`, to which any text is true.
 */
export const panForKeyboard = (page, height) =>
  page.addInitScript((open) => {
    const viewport = visualViewport;
    let seen;
    Object.defineProperties(viewport, {
      height: { get: () => seen?.height ?? innerHeight },
      offsetTop: { get: () => seen?.top ?? 0 },
      pageTop: { get: () => scrollY + viewport.offsetTop },
    });
    function settle() {
      const field = document.activeElement.closest('input[type=text]')?.getBoundingClientRect();
      const before = { resize: viewport.height, scroll: viewport.offsetTop };
      seen = field && { height: open, top: Math.max(0, Math.min(innerHeight - open, field.top - open / 2)) };
      if (before.resize !== viewport.height) viewport.dispatchEvent(new Event('resize'));
      if (before.scroll !== viewport.offsetTop) viewport.dispatchEvent(new Event('scroll'));
    }
    for (const name of ['focusin', 'focusout']) addEventListener(name, () => setTimeout(settle));
    Object.defineProperty(HTMLElement.prototype, 'autocorrect', {
      get() {
        return this.getAttribute('autocorrect') !== 'off';
      },
      set(on) {
        this.setAttribute('autocorrect', on ? 'on' : 'off');
      },
    });
  }, height);

const LATE_STYLES = [':has(', '(scripting:', '::details-content', 'light-dark(', '/ ""'];

/**
 * A browser with only what both iOS 16.4 and Firefox 115 have, less any further `styles`.
 * A style is misspelt on its way, so that it is dropped as an unknown one is. That needs `bypassCSP`.
 */
export async function lackFeatures(page, styles = []) {
  // Playwright's own code in the page needs this one.
  const gone = LATE_MEMBERS.filter(([, name]) => name !== 'checkVisibility');
  await page.addInitScript((pairs) => {
    for (const [owner, name] of pairs) {
      delete window[owner]?.[name.replace('_static', '')];
      delete window[owner]?.prototype?.[name];
    }
  }, gone);
  await page.route(/(\/|\.css|\.js)(\?|$)/, async (route) => {
    const response = await route.fetch();
    const misspell = (text, style) => text.replaceAll(style, style.replace(/[\w/]/, 'x$&'));
    await route.fulfill({ response, body: [...LATE_STYLES, ...styles].reduce(misspell, await response.text()) });
  });
}
