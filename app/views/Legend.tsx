import type { ComponentChildren } from "preact";
import { palette } from "./plane/palette";
import { shapePath } from "./plane/shapes";

interface SwatchProps {
  label: number;
  /** In place of the label's own. */
  colour?: string;
  look?: "solid" | "hollow" | "wrong";
}

/** A class's mark, as the plane draws it. */
export function Swatch({ label, colour, look = "solid" }: SwatchProps) {
  const { classes, ink, paper, faint } = palette.value;
  return (
    <svg class="swatch" viewBox="-7 -7 14 14" aria-hidden="true">
      <path
        d={shapePath(label, 4.5)}
        fill={{ solid: colour ?? classes[label], hollow: paper, wrong: faint }[look]}
        stroke={look === "solid" ? "none" : (colour ?? ink)}
        stroke-width={look === "wrong" ? 2 : 1}
      />
    </svg>
  );
}

export function LineSwatch({ dashed }: { dashed?: boolean }) {
  return <span class={dashed ? "line-swatch dashed" : "line-swatch"} />;
}

export function Legend({ children }: { children: ComponentChildren }) {
  return <ul class="legend">{children}</ul>;
}
