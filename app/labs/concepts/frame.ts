/** What Python sends. */
import type { ChartPanel, PlanePanel } from "../../views/panel/parts";

export interface Picture {
  values: Record<string, number | number[] | null>;
  panels: (PlanePanel | ChartPanel)[];
  /** The word for the bold sentence. */
  notice: string;
}
