import { t } from "../../shell/i18n";
import { gridTable, type Table } from "../data/table";
import { PIXELS } from "./Tiles";

/** One table of pixels for each image of a row. Those that the encoder is not shown have a dash. */
export function pixelTables(name: string, ink?: Float32Array, hidden?: Float32Array): Table[] {
  const pixels = Array.from(ink ?? [], (value, i) => (hidden?.[i] ? null : value));
  return Array.from({ length: pixels.length / PIXELS }, (_, i) =>
    gridTable(
      t("data.pixels", { name }),
      pixels.slice(i * PIXELS, (i + 1) * PIXELS),
      Math.sqrt(PIXELS),
    ),
  );
}
