import { SPACES } from "../../../generated/settings";
import { unlessCovered } from "../../../lessons/hidden-scores";
import { t } from "../../../shell/i18n";
import { shows } from "../../../shell/page";
import { classes } from "../../../views/classes";
import { decimal, loss, percent } from "../../../views/numbers";
import { positionOf } from "../../../views/plane/marks";
import { Plane } from "../../../views/plane/Plane";
import { change } from "../model/actions";
import { layerOf, layers } from "../model/layers";
import { type Frame, frame, playing, printedFrame, settings } from "../model/state";
import { className } from "../plots/class-names";
import { representationTable } from "../plots/data-tables";
import { Caption } from "../plots/Labels";
import { layerScene, passageAt, positionsAt } from "../plots/layers/scene";
import { curriculumNote, foldsNote, type LayerWords, layerWords } from "../plots/layers/words";
import { mapName } from "../plots/map-names";
import { undefinedNote } from "../plots/readout-words";
import { sceneOptions } from "../plots/scene-options";
import { between, EMPTY_SCENE, inputShape, representationScene } from "../plots/scenes";
import { chosen, ringedRow, selectByKey, selectByPointer } from "../plots/selection";
import { FormulaEditor } from "./formula/FormulaEditor";
import { useGlide } from "./glide";
import { LayerSlider } from "./layers/LayerSlider";
import * as layerCss from "./layers/Layers.module.css";
import { turn, turnByKey, turnByPointer, useTurning } from "./layers/turning";
import { dragByPointer, isYours } from "./line/dragging";
import { LineControls } from "./line/LineControls";
import { LineHandles } from "./line/LineHandles";
import * as css from "./Panel.module.css";
import { PanelLegend } from "./PanelLegend";

export function RepresentationPanel() {
  const now = settings.value;
  const { blend, map } = now;
  const [views, layer] = [layers.value, layerOf(now)];
  const passage = views && passageAt(views, layer);
  const inside = views && passage && passage.from.number < views.depth ? views : null;
  const shown = views?.frame ?? frame.value;
  const printed = printedFrame.value;
  const destination = useGlide(shown);
  const shape = shown && destination && between(inputShape(shown), destination, blend);
  const isSolid = passage?.nearest.kind === "solid";
  useTurning(isSolid);
  const points = inside && passage ? positionsAt(passage, "points", turn.value) : shape?.points;
  const words = inside && layerWords(inside, layer);
  const row = ringedRow.value;
  const hasEditor = map === "formula" && shows("phi");
  const scene = views
    ? layerScene(views, layer, sceneOptions(), turn.value)
    : shown && shape
      ? representationScene(shown, shape, sceneOptions())
      : EMPTY_SCENE;
  const notes = [
    words?.score,
    views && now.folds === 1 && foldsNote(views, layer),
    shown && curriculumNote(shown),
  ].filter((note) => typeof note === "string" && note !== "");
  const about = words ? [words.title, words.units, words.subtitle] : shown ? [describe(shown)] : [];
  return (
    <section
      class={classes("panel", css.representation, hasEditor && css.withEditor)}
      data-look="representation"
      aria-labelledby="representation-title"
    >
      <Title words={words} blend={blend} />
      {shows("readout") && !inside && (
        <p class={css.liveAccuracy}>
          {t("spaces.train_set")} <b>{unlessCovered(percent(printed?.readout.train_accuracy))}</b>
        </p>
      )}
      {hasEditor && <FormulaEditor />}
      {/* The editor takes the subtitle's place, unless that has a warning. */}
      {(!hasEditor || !!shown?.undefined) && (
        <p class={classes("subtitle", css.subtitle)}>
          {words?.subtitle ?? <Subtitle shown={shown} blend={blend} />}
          {words?.hint && <span class="screen-only"> {words.hint}</span>}
        </p>
      )}
      <Plane
        class={classes(css.plane, isSolid && layerCss.solid)}
        scene={scene}
        description={[...about, ...notes].join(words ? ". " : " ") || t("common.representation")}
        keys={t(isSolid ? "layers.turn_keys" : "spaces.point_keys")}
        table={() => {
          if (!shown || !points) return [];
          const predicted = inside && passage ? passage.nearest.predicted : shown.predicted;
          return representationTable({ ...shown, predicted }, points);
        }}
        onPointer={(pointer) =>
          (isSolid ? turnByPointer(pointer) : dragByPointer(pointer)) ||
          selectByPointer(points ?? [], pointer)
        }
        onKey={(key) => (isSolid && turnByKey(key)) || selectByKey(points ?? [], key)}
      >
        {(layout) => (
          <>
            <div class={layerCss.notes} aria-hidden="true">
              {notes.map((note, i) => (
                <p key={i}>{note}</p>
              ))}
            </div>
            {shown && points && row !== undefined && (
              <Caption layout={layout} at={positionOf(points, row)}>
                {outcome(shown, row)}
              </Caption>
            )}
            {isYours.value && <LineHandles layout={layout} />}
          </>
        )}
      </Plane>
      <p class="visually-hidden" aria-live="polite">
        {shown && row !== undefined && chosen.value !== null && !playing.value
          ? `${className(shown.y[row])}: ${outcome(shown, row)}`
          : ""}
      </p>
      {shown && isYours.value ? (
        <>
          <LineControls shown={shown} />
          {/* The controls take its place, but a saved figure prints it beneath. */}
          <div hidden>
            <PanelLegend line={t("spaces.legend.boundary")} />
          </div>
        </>
      ) : (
        <>
          <PanelLegend line={blend < 1 ? null : t("spaces.legend.boundary")} />
          <div class={classes("panel-controls", css.controls)}>
            {map === "net" ? <LayerSlider /> : <BlendSlider blend={blend} />}
          </div>
        </>
      )}
    </section>
  );
}

function Title({ words, blend }: { words: LayerWords | null; blend: number }) {
  const [name, formula] = words
    ? [words.title, `· ${words.units}`]
    : blend < 1
      ? [t("spaces.interpolation"), `${decimal(1 - blend)} x + ${decimal(blend)} φ(x)`]
      : [t("common.representation"), "z = φ(x)"];
  return (
    <h2 id="representation-title">
      {name} <span>{formula}</span>
    </h2>
  );
}

function BlendSlider({ blend }: { blend: number }) {
  return (
    <>
      <span aria-hidden="true">x</span>
      <input
        type="range"
        aria-label={t("spaces.setting.blend")}
        max={1}
        step={SPACES.settings.blend.step}
        value={blend}
        onInput={(event) => change({ blend: event.currentTarget.valueAsNumber })}
      />
      <span aria-hidden="true">φ(x)</span>
    </>
  );
}

function Subtitle({ shown, blend }: { shown: Frame | null; blend: number }) {
  if (shown?.undefined) return <strong role="status">{undefinedNote(shown)}</strong>;
  if (blend < 1) return <>{t("spaces.interpolation.subtitle")}</>;
  if (shown && shown.classes.length > 2) return <>{t("spaces.representation.regions")}</>;
  return (
    <>
      {t("spaces.representation.subtitle")} w<sup>T</sup>z + b = 0
    </>
  );
}

function outcome({ z, y_hat, predicted, classes }: Frame, row: number): string {
  if (predicted[row] < 0) return t("spaces.undefined_here");
  const [z1, z2] = positionOf(z, row);
  // ŷ is the probability of one class, which needs naming unless it is the formulas' +1.
  const name = className(classes.length > 2 ? predicted[row] : 1);
  const of = name === "+1" ? "" : ` (${name})`;
  return `z = (${decimal(z1)}, ${decimal(z2)}) · ŷ = ${decimal(y_hat[row])}${of}`;
}

function describe(shown: Frame): string {
  return t("spaces.representation.description", {
    map: mapName(shown.document.settings),
    accuracy: unlessCovered(percent(shown.readout.train_accuracy)),
    loss: unlessCovered(loss(shown.readout.loss)),
  });
}
