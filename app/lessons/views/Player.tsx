import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { t } from "../../shell/i18n";
import { currentLab } from "../../shell/lab";
import { language, page, presenting } from "../../shell/page";
import { classes } from "../../views/classes";
import { CloseButton } from "../../views/Dialog";
import { focusSoon } from "../../views/focus";
import { Icon } from "../../views/Icon";
import { alignWithTop, lookAt } from "../../views/scrolling";
import {
  closeLesson,
  lesson,
  lessonNumber,
  step,
  stepNumber,
  studentNumber,
  turnStep,
} from "../current-step";
import { rehearsal } from "../progress";
import { plainNumber } from "../student-seed";
import { AnswerSheetButton } from "./AnswerSheet";
import { Challenge } from "./Challenge";
import { Exercise } from "./Exercise";
import { Experiment } from "./Experiment";
import * as css from "./Player.module.css";
import { Prose, WordsOf } from "./Prose";
import { StepNumbers } from "./StepNumbers";
import { StudentNumber } from "./StudentNumber";

const RESPONSES = {
  watch: Experiment,
  predict: Experiment,
  challenge: Challenge,
  exercise: Exercise,
};

/** On a phone the player floats above the lab, and can be folded down to its top row. */
const folded = signal(false);

export function Player() {
  const { kind, title, text, look, student_seed } = step.value;
  const lacksNumber =
    student_seed && !plainNumber(studentNumber.value) && !presenting.value && !rehearsal.value;
  const Response = lacksNumber ? StudentNumber : RESPONSES[kind];
  useEffect(() => {
    folded.value = false;
    showFigure(look);
    return lookAt(look);
  }, [step.value, currentLab.value]); // a later lab arrives after its step
  return (
    <div class={css.player} data-folded={folded.value} tabIndex={-1}>
      <WordsOf number={lessonNumber.value}>
        <TopRow />
        <div class={css.body} key={step.value} tabIndex={-1}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls when a text is long */}
          <div class={css.prompt} tabIndex={0}>
            <h2>
              <span class={css.kind}>{t(`lesson.kind.${kind}`)}</span> <Prose text={title} />
            </h2>
            <p>
              <Prose text={text} />
            </p>
          </div>
          <Response />
        </div>
        <p class="visually-hidden" aria-live="polite">
          {t("lesson.step", { step: stepNumber.value })}: <Prose text={title} />
        </p>
      </WordsOf>
    </div>
  );
}

/** A lab names its panels by `data-look`. The frame's parts go by their classes. */
function showFigure(look = "figures"): void {
  const player = document.querySelector(`.${css.player}`);
  if (!player || getComputedStyle(player).position !== "fixed") return;
  // A panel that Python describes comes later than its step, and the figures' place stands in.
  const named = document.querySelector(`[data-look="${look}"], .${look}`);
  alignWithTop(named ?? document.querySelector(".figures"));
}

/** In Present, Tab starts at the step, and not at the header. */
function useFocusOnStep(): void {
  useLayoutEffect(() => {
    if (presenting.value && document.hasFocus() && document.activeElement === document.body) {
      document.querySelector<HTMLElement>(`.${css.body}`)?.focus({ preventScroll: true });
    }
  }, [step.value, presenting.value]);
}

function TopRow() {
  useFocusOnStep(); // from here, since the step is on the page only once its words have arrived
  const [number, total] = [stepNumber.value, lesson.value.steps.length];
  const turn = classes("button small", css.turn);
  const next = async () => {
    await turnStep(1);
    if (number + 1 === total) focusSoon(`.${css.next}`); // another button takes its place
  };
  const close = () => {
    closeLesson();
    focusSoon("header [aria-haspopup]");
  };
  return (
    <div class={css.top}>
      <StepNumbers class={css.steps} />
      <button
        type="button"
        class={css.fold}
        aria-expanded={!folded.value}
        onClick={() => {
          folded.value = !folded.value;
        }}
      >
        <Icon name="down" />
        {t("lesson.step_of", { step: number, total })}
      </button>
      <p class={css.name}>{lesson.value.title[language.value]}</p>
      <button type="button" class={turn} aria-disabled={number === 1} onClick={() => turnStep(-1)}>
        {t("lesson.back")}
      </button>
      {number < total ? (
        <button type="button" class={classes(turn, css.next)} onClick={next}>
          {t("lesson.next")}
        </button>
      ) : (
        <AnswerSheetButton number={lessonNumber.value} class={classes(turn, css.next)} />
      )}
      {/* An embed has no list of lessons to come back by. */}
      {page.value.embed === 0 && (
        <CloseButton label={t("lesson.close")} class={css.close} onClick={close} />
      )}
    </div>
  );
}
