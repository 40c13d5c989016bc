/** A scene's marks as tables. */
import { t } from "../../shell/i18n";
import { type Cell, gridTable, rowsOf, type Table } from "../data/table";
import { type Mark, type Numbers, type PointsMark, positionOf, type Scene } from "./marks";

const POINT_LIKE = ["points", "dots", "sprites"];
/** The data comes before what explains it. */
const ORDER = [...POINT_LIKE, "label", "image", "arrows", "path", "area"];

/** Those that have names. Failing that the points, and failing those every mark. */
function listed(marks: readonly Mark[]): readonly Mark[] {
  const named = marks.filter(({ name }) => name);
  const points = marks.filter(({ kind }) => POINT_LIKE.includes(kind));
  return [named, points].find((some) => some.length > 0) ?? marks;
}

export function tablesOf({ marks, axes }: Scene): Table[] {
  const names = [axes?.[0].name || t("data.across"), axes?.[1].name || t("data.up")];
  const place = (xy: Numbers, row: number): Cell[] =>
    positionOf(xy, row).map((at, j) => (axes?.[j].offset ?? 0) + (axes?.[j].scale ?? 1) * at);

  function points({ xy, rows, labels, classes, isWrong }: PointsMark): Table {
    const anyWrong = isWrong && rows.some(isWrong);
    return {
      columns: [t("data.point"), t("data.class"), ...names, ...(anyWrong ? [t("data.wrong")] : [])],
      rows: rows.map((row) => [
        row + 1,
        classes?.[labels[row]] ?? labels[row],
        ...place(xy, row),
        ...(anyWrong ? [t(isWrong(row) ? "data.yes" : "data.no")] : []),
      ]),
    };
  }

  function tableOf(mark: Mark): Table | undefined {
    if (mark.kind === "points") return points(mark);
    if (mark.kind === "image") {
      return gridTable(t("data.shades", { name: mark.name ?? "" }), mark.ink, mark.columns);
    }
    if (mark.kind === "label") {
      // Without axes, a label's place says nothing.
      const alike = marks.filter((m) => m.kind === "label" && m.name === mark.name);
      if (alike[0] !== mark) return;
      const labels = alike as (typeof mark)[];
      return axes
        ? {
            columns: [t("data.point"), ...names],
            rows: labels.map(({ text, at }) => [text, ...place(at, 0)]),
          }
        : { columns: ["#", mark.name ?? ""], rows: labels.map(({ text }, i) => [i + 1, text]) };
    }
    if (!("xy" in mark)) return;
    const { xy } = mark;
    if (mark.kind === "arrows") {
      const ends = (["data.from", "data.to"] as const).flatMap((end) =>
        names.map((name) => t(end, { name })),
      );
      const row = (i: number) => [i + 1, ...place(xy, 2 * i), ...place(xy, 2 * i + 1)];
      return { columns: [t("data.arrow"), ...ends], rows: rowsOf(xy.length / 4, row) };
    }
    const rows = rowsOf(xy.length / 2, (i) => [i + 1, ...place(xy, i)]);
    const joined = mark.kind === "path" && mark.joined;
    if (!joined || Array.from(joined).lastIndexOf(0) < 1) {
      return { columns: [t("data.point"), ...names], rows };
    }
    let line = 0;
    return {
      columns: [t("data.line"), ...names],
      rows: rows.map(([, ...at], i) => [joined[i] ? line : ++line, ...at]),
    };
  }

  const rank = ({ kind }: Mark) => ORDER.indexOf(kind);
  return [...listed(marks)]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((mark) => {
      const table = tableOf(mark);
      return table ? [{ caption: mark.name, ...table }] : [];
    });
}
