/** What the strip says once the lab has moved on from where a claim of the tour began. */
import { goToStep, stepNumber, turnStep } from "../../../lessons/current-step";
import { covered, unlessCovered } from "../../../lessons/hidden-scores";
import { navigate } from "../../../shell/address";
import { t } from "../../../shell/i18n";
import type { Claim, Remark } from "../../../shell/lab";
import { shows } from "../../../shell/page";
import { percent } from "../../../views/numbers";
import { bestMaps } from "../cards/best-maps";
import { change, newWeights, toggleTraining } from "../model/actions";
import type { Settings } from "../model/document/settings";
import { type Frame, playing, printedFrame } from "../model/state";
import { mapName } from "../plots/map-names";
import { trainingSentence } from "../stage/net/training-sentence";
import { troubleOf } from "../stage/net/trouble";
import { claimHolds } from "./claims";

export function remarkOn({ id, setup }: Claim): Remark | undefined {
  const shown = printedFrame.value;
  // After a turn of the tour, the frame of the last claim stays on show for a moment.
  if (!shown || shown.document.settings.data !== setup.data) return undefined;
  if (!claimHolds(id, shown)) return otherSettings(shown);
  if (id === "spiral") return firstRun(shown);
  const reached = { circles: "polar", xor: "product" }[id] === shown.document.settings.map;
  return reached ? { offer: nextClaim() } : undefined;
}

function nextClaim(): Remark["offer"] {
  return { label: t("screen.tour.go_on"), act: () => turnStep(1) };
}

function otherSettings({ scoreboard, document }: Frame): Remark {
  const best = bestMaps(scoreboard ?? {});
  const { test_accuracy, train_accuracy } = scoreboard?.[best[0]] ?? {};
  return {
    title: t("screen.tour.other_settings"),
    text: t("screen.tour.best", {
      maps: unlessCovered(
        best
          .map((map) => mapName({ ...document.settings, map: map as Settings["map"] }))
          .join(", "),
      ),
      accuracy: unlessCovered(percent(test_accuracy ?? train_accuracy)),
    }),
    offer: {
      label: t("screen.tour.restore"),
      act: () => navigate(() => goToStep(stepNumber.value)),
    },
  };
}

function firstRun(shown: Frame): Remark | undefined {
  const { state, document } = shown;
  const isFlow = document.settings.architecture === "flow";
  if (playing.value) {
    return {
      text: t(shown.waiting.includes(1) ? "screen.tour.curriculum" : "screen.tour.training"),
    };
  }
  if (state === "ready") return isFlow ? { text: t("screen.tour.flow_ready") } : undefined;
  if (covered.value) return { text: t("lesson.covered") };
  if (state === "learning") return { text: t("screen.tour.paused") };
  if (state === "solved") {
    const title = t(isFlow ? "screen.tour.flow_solved" : "screen.tour.solved");
    if (isFlow || !shows("map"))
      return { title, text: t("screen.tour.layers"), offer: nextClaim() };
    const act = () => {
      change({ architecture: "flow" });
      toggleTraining();
    };
    return {
      title,
      text: t("screen.tour.solved.next"),
      offer: { label: t("screen.tour.train_flow"), act },
    };
  }
  // New weights would not mend these.
  if (state === "diverged" || troubleOf(shown)) return { text: trainingSentence() };
  const again = () => {
    newWeights();
    toggleTraining();
  };
  return { text: t("screen.tour.unsolved"), offer: { label: t("screen.tour.again"), act: again } };
}
