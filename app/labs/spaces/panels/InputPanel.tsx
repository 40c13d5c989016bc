import { unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { classes } from "../../../views/classes";
import { decimal, percent } from "../../../views/numbers";
import { Swatch } from "../../../views/plane/Legend";
import { type Position, positionOf } from "../../../views/plane/marks";
import { Plane } from "../../../views/plane/Plane";
import { drawing, type Frame, frame } from "../model/state";
import { className } from "../plots/class-names";
import { dataName, tableCaption } from "../plots/data-names";
import { inputTable } from "../plots/data-tables";
import { Caption } from "../plots/Labels";
import { mapName } from "../plots/map-names";
import { foldsOnShow, sceneOptions } from "../plots/scene-options";
import { EMPTY_SCENE, inputScene } from "../plots/scenes";
import { ringedRow, selectByKey, selectByPointer } from "../plots/selection";
import { chooseColumns } from "../table/open-table";
import { Brush, DrawingHint } from "./draw/Brush";
import { DrawButton, DrawingClasses, DrawingTools } from "./draw/DrawingTools";
import { drawByKey, drawByPointer } from "./draw/gestures";
import * as css from "./Panel.module.css";
import { PanelLegend } from "./PanelLegend";

export function InputPanel() {
  const shown = frame.value;
  const row = ringedRow.value;
  return (
    <section
      class={classes("panel", css.input, drawing.value && css.drawing)}
      data-look="input"
      aria-labelledby="input-title"
    >
      <h2 id="input-title">
        {t("spaces.input")} <span>(x₁, x₂)</span>
      </h2>
      <p class={classes("subtitle", css.subtitle)}>
        {drawing.value ? (
          <span class="screen-only">
            <DrawingHint />
          </span>
        ) : (
          (shown && tableCaption(shown.document)) || t("spaces.input.subtitle")
        )}
      </p>
      <Plane
        class={css.plane}
        scene={shown ? inputScene(shown, sceneOptions(), foldsOnShow()) : EMPTY_SCENE}
        description={
          drawing.value ? t("draw.description") : shown ? describe(shown) : t("spaces.input")
        }
        keys={drawing.value ? undefined : t("spaces.point_keys")}
        table={() => (shown ? inputTable(shown) : [])}
        onPointer={
          drawing.value ? drawByPointer : (pointer) => selectByPointer(shown?.x ?? [], pointer)
        }
        onKey={drawing.value ? drawByKey : (key) => selectByKey(shown?.x ?? [], key)}
      >
        {(layout) =>
          shown && drawing.value ? (
            <Brush layout={layout} shown={shown} describe={(at) => position(shown, at)} />
          ) : (
            shown &&
            row !== undefined && (
              <Caption layout={layout} at={positionOf(shown.x, row)}>
                <Swatch label={shown.y[row]} />
                {className(shown.y[row])} · {position(shown, positionOf(shown.x, row))}
              </Caption>
            )
          )
        }
      </Plane>
      {drawing.value ? <DrawingClasses /> : <PanelLegend line={t("spaces.legend.boundary")} />}
      <div
        class={classes(
          "panel-controls",
          css.controls,
          !drawing.value && !chooseColumns.value && css.drawOnly,
        )}
      >
        {drawing.value && <DrawingTools />}
        {chooseColumns.value && !drawing.value && shows("data") && shows("table") && (
          <button type="button" class="button small" onClick={chooseColumns.value}>
            {t("files.choose_columns")}
          </button>
        )}
        {shows("draw") && <DrawButton />}
      </div>
    </section>
  );
}

/** In the units of the axes. */
function position({ axes }: Frame, at: Position): string {
  const values = axes.map(({ offset, scale }, j) => {
    const digits = Math.min(12, Math.max(0, 2 - Math.floor(Math.log10(scale))));
    return decimal(offset + scale * at[j], digits);
  });
  return `x = (${values.join(", ")})`;
}

function describe(shown: Frame): string {
  return t("spaces.input.description", {
    data: dataName(shown),
    classes: shown.classes.length,
    map: mapName(shown.document.settings),
    accuracy: unlessCovered(percent(shown.readout.train_accuracy)),
    test: unlessCovered(percent(shown.readout.test_accuracy)),
  });
}
