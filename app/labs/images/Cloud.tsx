/** The representation: the test images where z puts them, and the neighbours of one. */

import { useSignal } from "@preact/signals";
import { images } from "../../generated/py/labs/images/jobs";
import type { Neighbours } from "../../generated/py/labs/images/neighbours";
import { IMAGES } from "../../generated/settings";
import { decodes } from "../../runs/config";
import { setIdOf } from "../../runs/image-sets";
import { t } from "../../shell/i18n";
import { shows } from "../../shell/page";
import { Picture } from "../../views/data/Picture";
import type { Table } from "../../views/data/table";
import { Handle } from "../../views/plane/Handle";
import type { Layout } from "../../views/plane/layout";
import {
  type Mark,
  type Position,
  positionOf,
  type Scene,
  type Window,
} from "../../views/plane/marks";
import { Plane, type PlaneEvent, type PlanePointer } from "../../views/plane/Plane";
import { ARROWS, nearest, neighbour, reachOf } from "../../views/plane/picking";
import { Segments } from "../../views/Segments";
import { onPhone } from "../../views/screen";
import { Tile, TileRow, TileRows } from "../../views/tiles/Tiles";
import { pixelTables } from "../../views/tiles/tables";
import { ClassLegend } from "./ClassLegend";
import * as css from "./Cloud.module.css";
import { Factors } from "./Factors";
import { strokesOf } from "./model/drawing";
import { change, type Frame, frame, imageSet, settings } from "./model/state";
import { useSprites } from "./sprites";
import { sectorMarks, useProjection } from "./use-projection";
import { atLeisure, useAtFrame } from "./workbench/use-at-frame";

const classOf = (label: number) => imageSet.value.classes[label];

function choose(digit: number | undefined): void {
  const before = settings.value.digit;
  if (digit !== undefined && digit !== before) change({ digit, other_digit: before });
}

/** A drawing can land beyond all the images. The window then widens, with room for its ring. */
function around([x, y]: Position, [left, bottom, right, top]: Window): Window {
  const [across, up] = [(left + right) / 2, (bottom + top) / 2];
  const reach = Math.max(right - across, 1.15 * Math.abs(x - across), 1.15 * Math.abs(y - up));
  return [across - reach, up - reach, across + reach, up + reach];
}

function queryName(found?: Neighbours): string {
  if (!found) return t("shell.loading");
  return found.label === null
    ? t("images.ringed_drawing")
    : t("images.ringed", { digit: classOf(found.label) });
}

function describe(found: Neighbours, step: number): string {
  const [pixels, z] = [found.pixels, found.z].map(({ labels }) => labels.map(classOf).join(", "));
  return t("images.cloud.description", { step, ringed: queryName(found), pixels, z });
}

function neighbourTables(found: Neighbours): Table[] {
  const { pixels, z } = found;
  const neighbours = {
    caption: t("images.neighbours"),
    columns: [t("images.rank"), t("images.near_pixels"), t("images.near_z")],
    rows: z.labels.map((label, i) => [i + 1, classOf(pixels.labels[i]), classOf(label)]),
  };
  return [neighbours, ...pixelTables(queryName(found), found.query)];
}

export function Cloud() {
  const now =
    frame.value && setIdOf(frame.value.config) === setIdOf(settings.value) ? frame.value : null;
  const { view, task, drawing, digit: chosen } = settings.value;
  const pointed = useSignal<number | undefined>(undefined);
  const digit = Math.min(pointed.value ?? chosen, imageSet.value.test_rows - 1);
  const drawn = view === "draw" && pointed.value === undefined ? strokesOf(drawing) : [];
  const found = useAtFrame(images.neighbours, { row: digit, strokes: drawn, task }, atLeisure);
  const sprites = useSprites(settings.value);
  const labels = sprites?.labels;
  const { method, shown, isFixed, isPutOff, isAwaited } = useProjection(drawn);
  const xy = (shown ?? now)?.xy ?? [];
  const rows = Array.from({ length: xy.length / 2 }, (_, row) => row);

  const onPointer = ({ event, layout, pixel }: PlanePointer) => {
    const row = nearest({ xy, rows, layout }, pixel, reachOf(event, layout));
    if (event.type === "pointerup") choose(row);
    pointed.value = event.type === "pointermove" && event.pointerType !== "touch" ? row : undefined;
  };
  const onKey = ({ event, layout }: PlaneEvent<KeyboardEvent>) => {
    const arrow = ARROWS[event.code];
    if (!arrow || !now) return;
    event.preventDefault();
    pointed.value = undefined;
    choose(neighbour({ xy, rows, layout }, layout.toPixel(positionOf(xy, digit)), arrow));
  };

  const plane = now?.dim === 2 ? "direct" : "projected";
  const isDirect = plane === "direct" && !now?.directions && !shown;
  const drawnAt = drawn.length > 0 && found?.label === null && (shown ? shown.drawing : found.at);
  const ringed = now && (drawnAt || positionOf(xy, digit));
  const marks: Mark[] = sprites
    ? [{ kind: "sprites", ...sprites, xy, size: xy.length > 1500 ? 19 : 23 }]
    : [];
  if (shown) marks.unshift(...sectorMarks(shown));
  const window: Window = (shown ?? now)?.window ?? [-1, -1, 1, 1];
  const scene: Scene = {
    window: drawnAt ? around(drawnAt, window) : window,
    axes: [
      { name: isDirect ? "z₁" : "", bare: !!shown },
      { name: isDirect ? "z₂" : "", bare: !!shown },
    ],
    marks: ringed ? [...marks, { kind: "ring", at: ringed }] : marks,
  };
  const ofFrame = isPutOff ? "put_off" : (`${now?.directions ? "unit_" : ""}${plane}` as const);
  const subtitle = t(`images.cloud.${shown?.method ?? ofFrame}`, {
    dim: now?.dim ?? settings.value.dim,
  });
  const table = (): Table[] => [
    {
      caption: subtitle,
      columns: [
        t("data.point"),
        t("images.digit"),
        ...(isDirect ? ["z₁", "z₂"] : [t("data.across"), t("data.up")]),
      ],
      rows: rows.map((row) => [row + 1, labels && classOf(labels[row]), ...positionOf(xy, row)]),
    },
    ...(found ? neighbourTables(found) : []),
  ];
  return (
    <section
      class={`panel ${css.cloud}`}
      data-look="cloud"
      data-keeps-subtitle
      aria-labelledby="cloud-title"
    >
      <h2 id="cloud-title">
        {t("common.representation")} <span>z = φ(x)</span>
      </h2>
      <Segments
        class={css.projections}
        label={t("images.setting.projection")}
        options={IMAGES.settings.projection.choices.map((value) => ({
          value,
          label: value === "pca" && plane === "direct" ? "z" : t(`images.projection.${value}`),
        }))}
        value={method}
        disabled={isFixed}
        onChange={(projection) => change({ projection })}
      />
      <p class="subtitle">{subtitle}</p>
      <Plane
        class={css.plane}
        scene={scene}
        description={`${subtitle}. ${found && now ? describe(found, now.step) : ""}`}
        keys={t("images.cloud.keys")}
        table={table}
        onPointer={onPointer}
        onKey={onKey}
      >
        {(layout) =>
          now && !isAwaited ? (
            view === "decoder" && decodes(now.config.objective) && <Latent {...{ layout, now }} />
          ) : (
            <progress aria-label={t("shell.loading")} />
          )
        }
      </Plane>
      <ClassLegend />
      {onPhone.value && shows("scoreboard") && <Factors />}
      <div class={css.neighbours}>
        <Picture description={queryName(found)}>
          <Tile class={css.query} image={found?.query} label={found?.label} />
        </Picture>
        <TileRows>
          {(["pixels", "z"] as const).map((space) => (
            <TileRow
              key={space}
              name={t(`images.near_${space}`)}
              count={8}
              classNames={imageSet.value.classes}
              {...found?.[space]}
            />
          ))}
        </TileRows>
      </div>
    </section>
  );
}

/** The place that the decoder draws, from −1 to 1 across the window. */
function Latent({ layout, now }: { layout: Layout; now: Frame }) {
  const [left, bottom, right, top] = now.window;
  const [x, y, reach] = [(left + right) / 2, (bottom + top) / 2, (right - left) / 2];
  const { latent_x, latent_y } = settings.value;
  const share = (offset: number) => Math.max(-1, Math.min(1, +(offset / reach).toFixed(3)));
  return (
    <Handle
      layout={layout}
      at={[x + reach * latent_x, y + reach * latent_y]}
      label={t("images.latent")}
      onMove={(to) => change({ latent_x: share(to[0] - x), latent_y: share(to[1] - y) })}
    />
  );
}
