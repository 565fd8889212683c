const NAMESPACES = ['anima', 'binding', 'dice', 'druid', 'shaman', 'summoning'];

/** Each export by its full name, as `shaman.cureOdds`. */
export const exportsOf = (core) =>
  Object.entries(core).flatMap(([name, value]) =>
    NAMESPACES.includes(name) ? Object.entries(value).map(([key, item]) => [`${name}.${key}`, item]) : [[name, value]],
  );
