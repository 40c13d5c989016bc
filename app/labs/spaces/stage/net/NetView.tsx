/** Build the net: its choices, its diagram, and the two panels that answer. */
import { useMemo } from "preact/hooks";
import type { Diagram } from "../../../../generated/py/labs/spaces/diagram";
import { spaces } from "../../../../generated/py/labs/spaces/jobs";
import { covered } from "../../../../lessons/hidden-scores";
import { t } from "../../../../shell/i18n";
import { shows } from "../../../../shell/page";
import { DataButton } from "../../../../views/data/DataButton";
import { palette } from "../../../../views/plane/palette";
import { onPhone } from "../../../../views/screen";
import { settings } from "../../model/state";
import { UndoButtons } from "../../panels/draw/UndoButtons";
import { StagePanel, StageTimeline } from "../StagePanel";
import { signColours } from "./colours";
import { FlowLayers } from "./FlowLayers";
import { marksIn, SIGNS } from "./marks";
import { NetChoices } from "./NetChoices";
import { NetDiagram } from "./NetDiagram";
import * as css from "./NetView.module.css";
import { layerName } from "./names";
import { SmallPanels } from "./SmallPanels";
import { diagramTables, probeTable } from "./tables";
import { useLook } from "./use-look";
import { isThinnedOut, MOST_LINES } from "./weights";

export function NetView() {
  const isFlow = settings.value.architecture === "flow";
  const pictures = useLook(spaces.diagram, { rest: 1, least: 25 });
  const probes = useLook(spaces.depth_scores, { rest: 3, least: 500, givesWay: true });
  // A diagnosis would give a lesson's answer away.
  const diagram = useMemo(
    () =>
      pictures?.value && (covered.value ? { ...pictures.value, diagnoses: [] } : pictures.value),
    [pictures?.value, covered.value],
  );
  const look = pictures && diagram && !isFlow ? { ...pictures, value: diagram } : undefined;
  const nameOf = (layer: number) =>
    isFlow && layer ? t("net.flow.layer", { layer }) : layerName(settings.value, layer);
  const tables = () => [
    probeTable(probes?.value ?? [], nameOf),
    ...(look ? diagramTables(look) : []),
  ];
  const canEdit = shows("hidden");
  return (
    <StagePanel
      title={t(canEdit ? "net.title" : "net.title_fixed")}
      subtitle={t(isFlow ? "net.flow.subtitle" : "net.subtitle")}
      hint={isFlow ? undefined : t(canEdit ? "net.hint" : "net.hint_fixed")}
      controls={
        <>
          <DataButton table={tables} />
          {canEdit && (
            <div class={css.undo}>
              <UndoButtons />
            </div>
          )}
        </>
      }
    >
      <div class={css.view}>
        <div class={css.panels} data-look="small-panels">
          <SmallPanels />
        </div>
        {!onPhone.value && <NetChoices />}
        <div class={css.main}>
          {isFlow ? <FlowLayers probes={probes} /> : <NetDiagram look={look} probes={probes} />}
        </div>
        {!isFlow && <Key diagram={look?.value} />}
        {onPhone.value && <NetChoices />}
      </div>
      <StageTimeline />
    </StagePanel>
  );
}

function Key({ diagram }: { diagram?: Diagram }) {
  const [negative, positive] = signColours(palette.value);
  return (
    <ul class={css.key}>
      <li>
        <span style={{ background: negative }} /> {t("net.negative")}{" "}
        <span style={{ background: positive }} /> {t("net.positive")}
      </li>
      <li>
        {diagram && isThinnedOut(diagram)
          ? t("net.thinned", { most: MOST_LINES })
          : t("net.thickness")}
      </li>
      {diagram &&
        marksIn(diagram).map((mark) => (
          <li key={mark}>
            <b>{SIGNS[mark]}</b> {t(`net.mark.${mark}`)}
          </li>
        ))}
    </ul>
  );
}
