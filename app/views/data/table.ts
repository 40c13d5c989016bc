/** A figure's data, as the reader who asks for it sees it. */
import { t } from "../../shell/i18n";
import { decimal, withMinus } from "../numbers";

export type Cell = string | number | null | undefined;

export interface Table {
  /** Without one, the table goes by the figure's heading. */
  caption?: string;
  columns: readonly string[];
  /** The first cell of each names its row. */
  rows: readonly (readonly Cell[])[];
}

/** Called when the reader asks, and never before. */
export type Tables = () => Table | Table[];

export function rowsOf(length: number, row: (i: number) => Cell[]): Cell[][] {
  return Array.from({ length }, (_, i) => row(i));
}

/** Values in reading order, with numbered rows and columns. */
export function gridTable(caption: string, values: ArrayLike<Cell>, width: number): Table {
  const across = Array.from({ length: width }, (_, j) => j);
  return {
    caption,
    columns: [t("data.row_column"), ...across.map((j) => String(j + 1))],
    rows: rowsOf(values.length / width, (i) => [
      String(i + 1),
      ...across.map((j) => {
        const value = values[i * width + j];
        return typeof value === "number" ? decimal(value) : value;
      }),
    ]),
  };
}

/** Prints a column's numbers alike, with about four figures of their spread. */
export function printerOf(column: readonly Cell[]): (cell: Cell) => string {
  const numbers = column.filter((cell): cell is number => Number.isFinite(cell));
  const low = numbers.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY);
  const high = numbers.reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  const digits = numbers.every(Number.isInteger)
    ? 0
    : Math.max(1, 3 - Math.floor(Math.log10(high - low || Math.abs(high))));
  return (cell) => {
    if (typeof cell === "string") return cell;
    if (digits <= 8 || !Number.isFinite(cell)) return decimal(cell, Math.min(8, digits));
    return withMinus(String(Number(cell?.toPrecision(7))));
  };
}
