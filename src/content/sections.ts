const LIST = new Intl.ListFormat('en-GB');

/** Returns a sentence that cites sections of the source. A section is a heading or, for the Druid, a number. */
export function citeSections(sections: readonly string[]): string {
  const names = sections.map((section) => (/^[\d.]+$/.test(section) ? `section ${section}` : `“${section}”`));
  return names.length > 0 ? `In the original: ${LIST.format(names)}.` : '';
}
