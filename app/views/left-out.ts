/** The rows of a file that were left out, in words. */
import { type Key, t } from "../shell/i18n";

export interface LeftOut<Column = string> {
  reason: Key;
  column: Column | null;
  count: number;
  /** The first few of them. */
  lines: number[];
}

/** How many rows are left out, then a sentence for each reason. Empty if none is. */
export function leftOutSentences(groups: LeftOut[]): string[] {
  const count = groups.reduce((sum, group) => sum + group.count, 0);
  const reasons = groups.map(({ reason, column, count, lines }) => {
    const values = {
      reason: t(reason),
      count,
      more: count - lines.length,
      lines: lines.join(", "),
    };
    return column === null
      ? t("files.left_out.rows", values)
      : t("files.left_out.cells", { ...values, column });
  });
  return count ? [t("files.left_out", { count }), ...reasons] : [];
}
