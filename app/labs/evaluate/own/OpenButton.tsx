/** In the toolbar, before Cancel and Settings: the way in for the reader's own files. */
export function OpenButton() {
  return null;
}
