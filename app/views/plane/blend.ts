/** Small pictures laid on a larger one, pixel by pixel. A pixel is a word of `ImageData`: 0xAABBGGRR. */

export interface Sheet {
  width: number;
  pixels: Int32Array;
}

/** Puts the sprite, with its top left corner at each of these indices, behind what the sheet has. */
export function layBehind(sheet: Sheet, sprite: Sheet, corners: number[]): void {
  const offsets = new Int32Array(sprite.pixels.length);
  const colours = new Int32Array(sprite.pixels.length);
  let inked = 0;
  for (let i = 0; i < sprite.pixels.length; i++) {
    if (sprite.pixels[i] >>> 24 === 0) continue;
    offsets[inked] = Math.floor(i / sprite.width) * sheet.width + (i % sprite.width);
    colours[inked++] = sprite.pixels[i];
  }
  const ink = colours.subarray(0, inked);
  for (const corner of corners) layOne(sheet.pixels, corner, offsets, ink);
}

function layOne(pixels: Int32Array, corner: number, offsets: Int32Array, colours: Int32Array) {
  for (let i = 0; i < colours.length; i++) {
    const at = corner + offsets[i];
    const front = pixels[at];
    if (front === 0) pixels[at] = colours[i];
    else if (front >>> 24 !== 255) pixels[at] = over(front, colours[i]);
  }
}

/** Source-over, for colours that are not premultiplied. Red and blue share one product. */
function over(front: number, back: number): number {
  const covered = front >>> 24;
  const alpha = covered + ((((back >>> 24) * (255 - covered) + 127) / 255) | 0);
  const near = ((256 * covered) / alpha + 0.5) | 0;
  const far = 256 - near;
  const redBlue = Math.imul(front & 0xff00ff, near) + Math.imul(back & 0xff00ff, far) + 0x800080;
  const green = (front & 0xff00) * near + (back & 0xff00) * far + 0x8000;
  return (alpha << 24) | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
}
