/** Hands a file to the browser's downloads. */
export function saveFile(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // The download may still be waiting for the person to choose a folder.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
