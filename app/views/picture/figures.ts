/** Finds the figures on the page: every panel or card that holds a drawing or a table of scores. */
import { t } from "../../shell/i18n";

export interface Figure {
  name: string;
  /** For the name of its file. */
  slug: string;
  /** Its panel or card, or several that are saved together. */
  parts: HTMLElement[];
}

const DRAWINGS = "canvas, .chart, [role=img], .card table, svg:not(.icon, .swatch, [aria-hidden])";

export function figuresOnShow(): Figure[] {
  const drawings = [...document.querySelectorAll(`main :is(${DRAWINGS})`)];
  const holders = drawings
    .filter((drawing) => drawing.getClientRects().length && !drawing.closest("dialog"))
    .map((drawing) => drawing.closest<HTMLElement>(".panel, .card"));
  const boxes = [...new Set(holders)].filter((box) => box !== null);
  const subjects = boxes.map(
    ({ dataset }) => dataset.figure ?? dataset.view ?? dataset.method ?? dataset.look ?? "figure",
  );
  const figures = boxes.map((box, i) => ({
    name: titleOf(box) || t("export.figure", { number: i + 1 }),
    slug: slugOf(subjects, i),
    parts: [box],
  }));
  const panels = boxes.filter(
    (box) => box.matches(".panel") && !box.parentElement?.closest(".panel"),
  );
  if (panels.length < 2) return figures;
  const name = t("export.panels", { count: panels.length });
  return [{ name, slug: "panels", parts: panels }, ...figures];
}

/** Figures of one subject are numbered, so that no file takes another's name. */
function slugOf(subjects: string[], i: number): string {
  const earlier = subjects.slice(0, i).filter((subject) => subject === subjects[i]).length;
  return subjects[i].replace(/[_.]/g, "-") + (earlier ? `-${earlier + 1}` : "");
}

/** Its heading, without the symbols that follow it. */
function titleOf(box: HTMLElement): string {
  const nodes = [...(box.querySelector("h2, h3")?.childNodes ?? [])];
  if (nodes.length > 1 && nodes.at(-1) instanceof HTMLSpanElement) nodes.pop();
  const words = nodes.map((node) => node.textContent).join("");
  return words.trim() || (box.getAttribute("aria-label") ?? "");
}
