import { computed } from "@preact/signals";
import { isLessonOpen } from "../../lessons/current-step";
import { page, shows } from "../../shell/page";
import { classes } from "../../views/classes";
import { SharesTables } from "../../views/data/shared-tables";
import { besideEditor, CodeEditor } from "../../views/editor/CodeEditor";
import { compact, frameSized, matching, onPhone } from "../../views/screen";
import { ReadoutCard } from "./cards/ReadoutCard";
import { Scoreboard } from "./cards/Scoreboard";
import { TrainingCard } from "./cards/TrainingCard";
import { ChallengeBar } from "./challenge/ChallengeBar";
import { liveFrame, overdue, settings } from "./model/state";
import { useUndoKeys } from "./panels/draw/UndoButtons";
import { InputPanel } from "./panels/InputPanel";
import { RepresentationPanel } from "./panels/RepresentationPanel";
import * as css from "./Spaces.module.css";
import { Stage } from "./Stage";
import { Toolbar } from "./toolbar/Toolbar";

const squarish = matching("(min-width: 960px) and (min-height: 560px) and (max-aspect-ratio: 3/2)");

const stepOnShow = computed(() => liveFrame.value?.step);

export function Spaces() {
  useUndoKeys();
  const { present } = page.value;
  // The scores would crowd the plots in a course page's frame, and on a 4:3 projector.
  const isSlim = present ? squarish.value : compact.value && frameSized.value;
  // Under a projected lesson there is no height left for a row of scores.
  const hasScoreRow = isSlim && !(present && isLessonOpen());
  const panels = [<InputPanel key="x" />, <RepresentationPanel key="z" />];
  // On a phone, the fields of a typed φ come straight under the button that chose it.
  if (onPhone.value && settings.value.map === "formula" && shows("phi")) panels.reverse();
  const cards = [
    shows("scoreboard") && <Scoreboard key="scoreboard" />,
    shows("readout") && <ReadoutCard key="readout" />,
  ];
  // There too, the timeline comes straight under the plots that it rewinds.
  cards.splice(
    onPhone.value ? 0 : cards.length,
    0,
    shows("training") && <TrainingCard key="training" inRow={hasScoreRow} />,
  );
  return (
    <>
      <ChallengeBar />
      <div
        class={classes("lab", css.spaces)}
        data-slim={isSlim || undefined}
        data-score-row={hasScoreRow || undefined}
        data-step={stepOnShow}
        aria-busy={overdue.value}
      >
        <Toolbar />
        <div class={classes("figures", css.figures, besideEditor())}>
          <CodeEditor />
          <Stage>
            <SharesTables.Provider value>{panels}</SharesTables.Provider>
          </Stage>
        </div>
        {cards.some(Boolean) && (
          <div class={classes("cards", css.cards)}>
            <SharesTables.Provider value>{cards}</SharesTables.Provider>
          </div>
        )}
      </div>
    </>
  );
}
