// Options for ESLint's own rules, from MDN's data on what the floor lacks. They go by name and not by type, so they
// see prototype methods, `Object.assign` and markup alike, and cost no type check.
import { createRequire } from 'node:module';
import { FLOOR } from '../src/build/floor.ts';

const mdn = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** Used only after a check that it is there, or ignored without harm where it is not. */
const OPTIONAL = new Set(['autocorrect', 'connection', 'saveData', 'share', 'wakeLock']);
/** Terms of the games that are also names of the web's. */
const GAME_TERMS = ['command'];

/** The interfaces whose members are checked. The rest, such as WebRTC, would only forbid ordinary names. */
const PAGE_INTERFACES =
  /^(Abort|Blob|Cache|Clipboard|Crypto$|Document$|Element$|File$|History|HTML(Button|Details|Dialog|Form|Input|Select|TextArea)?Element|IDB|Navigator$|Node$|Request|Response|ServiceWorker|Storage|URL|Window$)/;

const message = `It is newer than iOS ${FLOOR.safari_ios} or Firefox ${FLOOR.firefox}: see docs/contributing/browsers.md.`;

const isAtFloor = ({ __compat: { support } }) =>
  Object.entries(FLOOR).every(([browser, oldest]) => {
    const isBy = (version) => parseFloat(String(version).replace('≤', '')) <= Number(oldest);
    return [support[browser]].flat().some((way) => {
      const isPlain = !way.flags && !way.prefix && !way.alternative_name;
      return isPlain && isBy(way.version_added) && !isBy(way.version_removed);
    });
  });

/** MDN's keys with any other underscore are notes on behaviour, not names. */
const partsOf = (feature) =>
  Object.entries(feature).filter(([name, part]) => part.__compat && /^[a-z\d-]+(_static)?$/i.test(name));
const membersOf = (owners) => owners.filter(([, owner]) => isAtFloor(owner)).flatMap(([, owner]) => partsOf(owner));

/** A name counts as late only if none of its `namesakes` is at the floor. */
function lateNames(features, namesakes = features) {
  const old = new Set(namesakes.filter(([, feature]) => isAtFloor(feature)).map(([name]) => name));
  return [...new Set(features.map(([name]) => name))].filter(
    (name) => !old.has(name) && !OPTIONAL.has(name) && !GAME_TERMS.includes(name),
  );
}

const language = partsOf(mdn.javascript.builtins);
const web = partsOf(mdn.api);
const page = web.filter(([name]) => PAGE_INTERFACES.test(name));

/** Pairs such as `Map` and `groupBy`, `Element` and `ariaLabel`, or `Response` and `json_static`. */
export const LATE_MEMBERS = [...language, ...page].flatMap(([object, owner]) =>
  lateNames(partsOf(owner)).map((name) => [object, name]),
);
const lateGlobals = lateNames([...language, ...web, ...partsOf(mdn.api.Window)]);

const statics = LATE_MEMBERS.map(([owner, name]) => ({
  object: owner === 'Navigator' ? 'navigator' : owner,
  property: name.replace('_static', ''),
  message,
}));

/** On any object. Those of an iterator and the navigator are everyday words, and are known by their object instead. */
function propertiesOf(owners) {
  const members = membersOf(owners.filter(([name]) => !['Iterator', 'Navigator'].includes(name)));
  return [
    ...statics,
    ...lateNames(members, membersOf([...language, ...web])).map((property) => ({
      property,
      message,
      allowObjects: ['system'],
    })),
  ];
}

const oneOf = (features) => `/^(${lateNames(features).join('|')})$/`;
const restrict = (...selectors) => selectors.map((selector) => ({ selector, message }));

const iteratorHelper = oneOf(partsOf(mdn.javascript.builtins.Iterator));
const elementProperty = oneOf([...partsOf(mdn.api.Element), ...partsOf(mdn.api.HTMLElement)]);
const attribute = oneOf([...partsOf(mdn.html.global_attributes), ...membersOf(partsOf(mdn.html.elements))]);
const pseudoClasses = lateNames(partsOf(mdn.css.selectors)).join('|');

export const floorRules = {
  globals: lateGlobals.map((name) => ({ name, message })),
  /** For code that has no DOM, whose own names may be those of the web's. */
  languageProperties: propertiesOf(language),
  properties: propertiesOf([...language, ...page]),
  languageSyntax: restrict(
    'Literal[regex.flags=/v/]',
    `MemberExpression[property.name=${iteratorHelper}] > CallExpression.object > MemberExpression.callee[property.name=/^(keys|values|entries|matchAll)$/][object.name!="Object"][object.type!="ThisExpression"]`,
  ),
  syntax: restrict(
    `CallExpression[callee.property.name="assign"] > ObjectExpression > Property[key.name=${elementProperty}]`,
    `JSXAttribute[name.name=${attribute}i]`,
    `CallExpression[callee.property.name=/^(querySelector(All)?|matches|closest)$/] > Literal[value=/:(${pseudoClasses})(?![\\w-])/]`,
  ),
  /** Baseline 2022 is the last year that is wholly within the floor. */
  styles: {
    available: 2022,
    // Each of these is at the floor all the same, is lowered by the build, or is a nicety that nothing depends on.
    allowAtRules: ['container', 'page'],
    allowFunctions: ['color-mix', 'light-dark'],
    allowSelectors: ['nesting', 'marker', 'details-content'],
    allowProperties: [
      'accent-color',
      'container-type',
      'content-visibility',
      'outline',
      'overscroll-behavior',
      'paint-order',
      'print-color-adjust',
      'scrollbar-gutter',
      'scrollbar-width',
      'text-size-adjust',
    ],
    allowPropertyValues: { 'break-after': ['avoid'] },
  },
};
