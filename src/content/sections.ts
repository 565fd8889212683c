const LIST = new Intl.ListFormat('en-GB');

/** Where the original has it, as a sentence. A section is a heading or, in the Druid's text, a number. */
export function citeSections(sections: readonly string[]): string {
  const names = sections.map((section) => (/^[\d.]+$/.test(section) ? `section ${section}` : `“${section}”`));
  return names.length > 0 ? `In the original: ${LIST.format(names)}.` : '';
}
