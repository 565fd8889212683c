/** True unless the reader wants a link opened in another tab or window. */
export const isPlainClick = ({ ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent) =>
  !(ctrlKey || metaKey || shiftKey);
