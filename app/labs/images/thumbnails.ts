/** The test digits as one sheet of sprites, each in the colour of its class. */
import { useMemo } from "preact/hooks";
import { IMAGES } from "../../generated/settings";
import { channels } from "../../views/plane/palette";
import { digitColours } from "../../views/tiles/colours";
import { PIXELS } from "../../views/tiles/Tiles";
import { useAnswer } from "./answers";

interface Thumbnails {
  ink: Float32Array;
  labels: number[];
}

export function useSprites(digits: string): { sheet?: HTMLCanvasElement; labels?: number[] } {
  const thumbnails = useAnswer<Thumbnails, object>("thumbnails", { digits })?.value;
  const colours = digitColours.value;
  return useMemo(
    () => (thumbnails ? { sheet: sheet(thumbnails, colours), labels: thumbnails.labels } : {}),
    [thumbnails, colours],
  );
}

function sheet({ ink, labels }: Thumbnails, colours: string[]): HTMLCanvasElement {
  const pixels = new ImageData(IMAGES.SIDE, ink.length / IMAGES.SIDE);
  const rgb = colours.map(channels);
  ink.forEach((value, i) => {
    pixels.data.set(rgb[labels[Math.floor(i / PIXELS)]], 4 * i);
    // More contrast, or the noise of many digits would add up to a fog.
    pixels.data[4 * i + 3] = 560 * (value - 0.22);
  });
  const { width, height } = pixels;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.putImageData(pixels, 0, 0);
  return canvas;
}
