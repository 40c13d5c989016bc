/** A figure as a file that stands alone: light, without its controls, and with a caption. */
import { loadModule } from "../../engine/assets";
import { forcedLight, LIGHT } from "../plane/palette";
import { copyChildren } from "./elements";
import { boundsOf, remember, unroll } from "./extent";
import type { Figure } from "./figures";
import * as css from "./Picture.module.css";
import { pngSheet, svgSheet } from "./sheet";

export const PICTURE_FORMATS = ["png", "svg"] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

const PNG_WIDTH = 1800;
/** Safari on a phone refuses a larger canvas. */
const MOST_PIXELS = 16e6;

const nextFrame = () => new Promise(requestAnimationFrame);

/** The caption is asked for last, so that it tells of what is drawn. */
export async function takePicture(
  { parts }: Figure,
  format: PictureFormat,
  captionLines: () => string[],
): Promise<Blob> {
  // A chart is blank until its library has come.
  if (parts.some((part) => part.querySelector(".chart"))) await loadModule("plotly.js");
  const caption = Object.assign(document.createElement("div"), { className: css.caption });
  const setLight = (on: boolean) => {
    forcedLight.value = on;
    for (const part of [...parts, caption]) part.toggleAttribute("data-light", on);
  };
  const restorers = parts.map(remember);
  setLight(true);
  try {
    parts.forEach(unroll);
    // A chart is measured, rendered again, and redrawn only after the next paint.
    for (let i = 0; i < 5; i++) await nextFrame();
    const { width, height: figureHeight } = boundsOf(parts);
    caption.style.width = `${width}px`;
    caption.append(...hiddenLegends(parts), ...captionLines().map(paragraph));
    document.body.append(caption);
    const height = figureHeight + caption.offsetHeight;
    const across = parts.length > 1 && width > figureHeight ? 2 * PNG_WIDTH : PNG_WIDTH;
    const density = Math.min(across / width, Math.sqrt(MOST_PIXELS / (width * height)));
    const sheet =
      format === "png" ? pngSheet(width, height, density) : await svgSheet(width, height);
    sheet.pen.fillStyle = LIGHT.paper;
    sheet.pen.fillRect(0, 0, width + 1, height + 1);
    for (const part of [...parts, caption]) {
      const { x, y } = boundsOf(part === caption ? [caption] : parts);
      sheet.pen.save();
      sheet.pen.translate(-x, (part === caption ? figureHeight : 0) - y);
      await copyChildren(sheet, part);
      sheet.pen.restore();
    }
    return await sheet.finish();
  } finally {
    caption.remove();
    setLight(false);
    for (const restore of restorers) restore();
  }
}

/** A small screen shows one legend for two panels, and a picture of the other needs it too. */
function hiddenLegends(parts: Element[]): Node[] {
  const legends = parts.flatMap((part) => [...part.querySelectorAll(".legend")]);
  const isAnyShown = legends.some((legend) => legend.getClientRects().length);
  return isAnyShown ? [] : legends.slice(0, 1).map((legend) => legend.cloneNode(true));
}

function paragraph(textContent: string): HTMLElement {
  return Object.assign(document.createElement("p"), { textContent });
}
