/** The representation: the test digits where z puts them, and the neighbours of one. */

import { useSignal } from "@preact/signals";
import { t } from "../../shell/i18n";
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
import { Tile, TileRow } from "../../views/tiles/Tiles";
import { pixelTables } from "../../views/tiles/tables";
import { useLook } from "./answers";
import { decodes } from "./Decoder";
import { strokes } from "./Pad";
import { change, type Frame, frame, settings } from "./state";
import { useSprites } from "./thumbnails";

type Found = Record<"pixels" | "z", { ink: Float32Array; labels: number[] }>;

interface Neighbours extends Found {
  ink: Float32Array;
  /** Null for a drawn digit. */
  label: number | null;
  at: Position;
}

function choose(digit: number | undefined): void {
  const before = settings.value.digit;
  if (digit !== undefined && digit !== before) change({ digit, other_digit: before });
}

/** A drawing can land beyond all the digits. The window then widens, with room for its ring. */
function around([x, y]: Position, [left, bottom, right, top]: Window): Window {
  const [across, up] = [(left + right) / 2, (bottom + top) / 2];
  const reach = Math.max(right - across, 1.15 * Math.abs(x - across), 1.15 * Math.abs(y - up));
  return [across - reach, up - reach, across + reach, up + reach];
}

function queryName(found: Neighbours | null): string {
  if (!found) return t("shell.loading");
  return found.label === null
    ? t("images.ringed_drawing")
    : t("images.ringed", { digit: found.label });
}

function describe(found: Neighbours, step: number): string {
  const [pixels, z] = [found.pixels, found.z].map(({ labels }) => labels.join(", "));
  return t("images.cloud.description", { step, ringed: queryName(found), pixels, z });
}

function neighbourTables(found: Neighbours): Table[] {
  const { pixels, z } = found;
  const neighbours = {
    caption: t("images.neighbours"),
    columns: [t("images.rank"), t("images.near_pixels"), t("images.near_z")],
    rows: z.labels.map((label, i) => [i + 1, pixels.labels[i], label]),
  };
  return [neighbours, ...pixelTables(queryName(found), found.ink)];
}

export function Cloud() {
  const now = frame.value;
  const { view, digits, digit: chosen } = settings.value;
  const pointed = useSignal<number | undefined>(undefined);
  const digit = pointed.value ?? chosen;
  const drawn = view === "draw" && pointed.value === undefined ? strokes.value : [];
  const found = useLook<Neighbours>("neighbours", { digit, strokes: drawn });
  const { sheet, labels } = useSprites(digits);
  const xy = now?.xy ?? [];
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
  const isDirect = plane === "direct" && !now?.directions;
  const isDrawn = drawn.length > 0 && found?.label === null;
  const ringed = now && (isDrawn ? found.at : positionOf(xy, digit));
  const marks: Mark[] = sheet ? [{ kind: "sprites", sheet, xy, size: 23 }] : [];
  const window: Window = now?.window ?? [-1, -1, 1, 1];
  const scene: Scene = {
    window: isDrawn ? around(found.at, window) : window,
    axes: [{ name: isDirect ? "z₁" : "" }, { name: isDirect ? "z₂" : "" }],
    marks: ringed ? [...marks, { kind: "ring", at: ringed }] : marks,
  };
  const subtitle = t(`images.cloud.${now?.directions ? "unit_" : ""}${plane}`, {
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
      rows: rows.map((row) => [row + 1, labels?.[row], ...positionOf(xy, row)]),
    },
    ...(found ? neighbourTables(found) : []),
  ];
  return (
    <section class="panel cloud" aria-labelledby="cloud-title">
      <h2 id="cloud-title">
        {t("common.representation")} <span>z = f(x)</span>
      </h2>
      <p class="subtitle">{subtitle}</p>
      <Plane
        scene={scene}
        description={`${subtitle}. ${found && now ? describe(found, now.step) : ""}`}
        keys={t("images.cloud.keys")}
        table={table}
        onPointer={onPointer}
        onKey={onKey}
      >
        {(layout) =>
          now ? (
            view === "decoder" && decodes(now.recipe.objective) && <Latent {...{ layout, now }} />
          ) : (
            <progress aria-label={t("shell.loading")} />
          )
        }
      </Plane>
      <div class="neighbours">
        <Picture class="query" description={queryName(found)}>
          <Tile ink={found?.ink} label={found?.label} />
        </Picture>
        <div class="tile-rows">
          <TileRow name={t("images.near_pixels")} count={8} {...found?.pixels} />
          <TileRow name={t("images.near_z")} count={8} {...found?.z} />
        </div>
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
