export function scriptUrl(source: BlobPart): string {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
