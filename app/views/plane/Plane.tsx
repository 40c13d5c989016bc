import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { fontsLoaded } from "../../shell/fonts";
import { classes } from "../classes";
import { useAnnounced } from "../data/Announcer";
import { DataButton } from "../data/DataButton";
import type { Tables } from "../data/table";
import { type Change, repaint, useCanvasSize } from "./canvas";
import { type Layout, layOut } from "./layout";
import type { Position, Scene } from "./marks";
import { paint, paintPlot, type Redraw } from "./paint";
import { palette } from "./palette";
import { tablesOf } from "./tables";

/** A pointer or key event, with what is needed to place it in the scene. */
export interface PlaneEvent<E> {
  event: E;
  layout: Layout;
}
export type PlanePointer = PlaneEvent<PointerEvent> & { pixel: Position };

interface Props {
  scene: Scene;
  /** What the picture shows, with its current numbers. Empty for an ornament. */
  description: string;
  /** How the keys work it. */
  keys?: string;
  /** Its data, where the marks are not that. False if a table is offered elsewhere. */
  table?: Tables | false;
  /** A chart fills its box; anything else is square. */
  chart?: boolean;
  class?: string;
  /** Gets every down, move, up, cancel and leave. */
  onPointer?: (pointer: PlanePointer) => void;
  onKey?: (key: PlaneEvent<KeyboardEvent>) => void;
  /** Elements to lay over the plot, whose box is their containing block. */
  children?: (layout: Layout) => ComponentChildren;
}

export function Plane(props: Props) {
  const { scene, description, keys, table, chart, onPointer, onKey, children } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  const size = useCanvasSize(ref);
  const layout = layOut(scene, size, !chart);
  const [colours, fonts] = [palette.value, fontsLoaded.value];

  useAnnounced(ref, description);

  const { left, top, width, height } = layout;
  const axes = scene.axes && JSON.stringify([scene.axes, scene.window]);
  const around = useMemo(() => ({ isDrawn: false }), [axes, size, colours, fonts]);
  useLayoutEffect(() => {
    const drawer =
      (painter: typeof paint): Redraw =>
      (pen, density) =>
        painter({ ...layout, pen, palette: colours, density }, scene);
    const plot: Change = { box: [left, top, width, height], draw: drawer(paintPlot) };
    repaint(ref.current, size, drawer(paint), axes && around.isDrawn ? plot : undefined);
    around.isDrawn = true;
  }, [scene, around]);

  const point =
    onPointer &&
    ((event: PointerEvent) => onPointer({ event, layout, pixel: [event.offsetX, event.offsetY] }));
  return (
    <div class={classes("plane", props.class)}>
      <canvas
        ref={ref}
        class={scene.axes || chart ? undefined : "rounded"}
        role={onKey ? "application" : description ? "img" : "presentation"}
        aria-label={keys ? `${description} ${keys}` : description || undefined}
        tabIndex={onKey ? 0 : undefined}
        onKeyDown={onKey && ((event) => onKey({ event, layout }))}
        onPointerDown={point}
        onPointerMove={point}
        onPointerUp={point}
        onPointerCancel={point}
        onPointerLeave={point}
      />
      <div
        class="plot"
        style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
      >
        {children?.(layout)}
      </div>
      {description && table !== false && (
        <DataButton
          table={table ?? (() => tablesOf(scene))}
          description={description}
          style={{ "--corner": `${Math.max(0, left - 36 * size.unit)}px` }}
        />
      )}
    </div>
  );
}
