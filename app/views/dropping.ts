/** Files that are dropped anywhere on the page. */
import "./dropping.css";

export function listenForDrops(onFiles: (files: File[]) => void, signal: AbortSignal): void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Left to itself, the browser would leave the page for the file.
    event.preventDefault();
    document.documentElement.toggleAttribute("data-dropping", event.type === "dragover");
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  }
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, onDrag, { signal });
  }
}
