/** Downloads JSON text as `<name>-<date>.json`. Letters and combining marks of any alphabet are kept in the name. */
export function download(name: string, text: string): void {
  const plain =
    name
      .normalize()
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'character';
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  const day = new Date().toISOString().slice(0, 10);
  Object.assign(document.createElement('a'), { href: url, download: `${plain}-${day}.json` }).click();
}
