/** A pad to draw on, with a pointer or with keys. */
import { useSignal } from "@preact/signals";
import { images } from "../../../generated/py/labs/images/jobs";
import { IMAGES } from "../../../generated/settings";
import { decodes } from "../../../runs/config";
import { t } from "../../../shell/i18n";
import { DataButton } from "../../../views/data/DataButton";
import { Picture } from "../../../views/data/Picture";
import type { Position } from "../../../views/plane/marks";
import { ARROWS } from "../../../views/plane/picking";
import { onPhone } from "../../../views/screen";
import { Tile, TileRow } from "../../../views/tiles/Tiles";
import { pixelTables } from "../../../views/tiles/tables";
import { isFull, strokesOf, withPoint } from "../model/drawing";
import { change, imageSet, settings } from "../model/state";
import * as css from "./Pad.module.css";
import { atLeisure, useAtFrame } from "./use-at-frame";
import * as workbench from "./Workbench.module.css";

const { PAD } = IMAGES;

function inside([x, y]: Position): Position {
  const cell = (value: number) => Math.min(PAD - 1, Math.max(0, Math.floor(value)));
  return [cell(x), cell(y)];
}

function draw(cell: Position, starts: boolean): void {
  const drawing = withPoint(settings.value.drawing, cell, starts);
  if (drawing !== settings.value.drawing) change({ drawing });
}

export function Pad() {
  const pen = useSignal<Position>([PAD / 2, PAD / 4]);
  const down = useSignal(false);
  const { drawing } = settings.value;
  const moveTo = (to: Position, starts = false) => {
    pen.value = inside(to);
    down.value ||= starts;
    if (down.value) draw(pen.value, starts);
  };
  const lift = () => {
    down.value = false;
  };
  const onPointer = (event: PointerEvent) => {
    const pad = event.currentTarget as Element;
    const starts = event.type === "pointerdown" && event.button === 0;
    if (starts) pad.setPointerCapture(event.pointerId);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top, width } = pad.getBoundingClientRect();
    moveTo([(PAD * (event.clientX - left)) / width, (PAD * (event.clientY - top)) / width], starts);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [[x, y], arrow] = [pen.value, ARROWS[event.code]];
    if (arrow) moveTo([x + 2 * arrow[0], y + 2 * arrow[1]]);
    else if (event.code !== "Enter") return;
    else if (down.value) lift();
    else moveTo(pen.value, true);
    event.preventDefault();
  };
  const path = strokesOf(drawing)
    .map((stroke) => `M${stroke.join(" ")}h0`)
    .join("");
  return (
    <>
      <div class={css.room}>
        <div
          class={css.pad}
          role="application"
          aria-label={t("images.pad")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on by keys too
          tabIndex={0}
          onPointerDown={onPointer}
          onPointerMove={onPointer}
          onLostPointerCapture={lift}
          onBlur={lift}
          onKeyDown={onKeyDown}
        >
          <svg viewBox={`-0.5 -0.5 ${PAD} ${PAD}`} aria-hidden="true">
            <path d={path} />
            <circle
              class="screen-only"
              cx={pen.value[0]}
              cy={pen.value[1]}
              r={down.value ? 0.6 : 1.2}
            />
          </svg>
        </div>
      </div>
      <Result />
      <div class={`row screen-only ${css.tools}`}>
        <p class="note" role="status">
          {t(
            isFull(drawing) ? "images.pad.full" : drawing ? "images.pad.note" : "images.pad.empty",
          )}
        </p>
        <button
          type="button"
          class="button small"
          disabled={!drawing}
          onClick={() => change({ drawing: "" })}
        >
          {t("images.pad.clear")}
        </button>
      </div>
    </>
  );
}

/** What the run makes of the drawing. On a phone the cloud's own neighbours are out of sight. */
function Result() {
  const { drawing, objective } = settings.value;
  const asked = drawing ? { row: 0, strokes: strokesOf(drawing) } : null;
  const answer = useAtFrame(images.neighbours, asked, atLeisure);
  const found = drawing ? answer : undefined;
  const tiles = [
    { name: t("images.pad.input"), image: found?.query },
    { name: t("images.pad.rebuilt"), image: found?.rebuilt ?? undefined },
  ];
  const table = () => tiles.flatMap(({ name, image }) => pixelTables(name, image));
  return (
    <>
      {found && <DataButton class={workbench.data} table={table} />}
      {(decodes(objective) || found?.rebuilt) && (
        <div class={css.rebuilt}>
          {tiles.map(({ name, image }) => (
            <figure key={name}>
              <Picture description={name}>
                <Tile image={image} />
              </Picture>
              <figcaption class="note">{name}</figcaption>
            </figure>
          ))}
        </div>
      )}
      {onPhone.value && (
        <TileRow
          class={css.near}
          name={t("images.near_z")}
          count={8}
          classNames={imageSet.value.classes}
          {...found?.z}
        />
      )}
    </>
  );
}
