import { useEffect } from "preact/hooks";
import { t } from "../../shell/i18n";
import { classes } from "../../views/classes";
import { DialogButton } from "../../views/Dialog";
import { lesson, step } from "../current-step";
import { LONGEST_ANSWER, record, workOn } from "../progress";
import { Paragraphs } from "./Prose";
import * as css from "./Response.module.css";

export function Exercise() {
  const { answer = "" } = workOn(lesson.value, step.value);
  return (
    <div class={css.response}>
      <textarea
        aria-label={t("lesson.your_answer")}
        placeholder={t("lesson.your_answer")}
        maxLength={LONGEST_ANSWER}
        value={answer}
        onInput={(event) => record(lesson.value, step.value, { answer: event.currentTarget.value })}
      />
      <div class="actions">
        {step.value.answer !== undefined && (
          <DialogButton label={t("lesson.show_answer")} title={t("lesson.worked_answer")} ofStep>
            <WorkedAnswer />
          </DialogButton>
        )}
        <p class={classes("note", css.count)}>
          {answer.length} / {LONGEST_ANSWER}
        </p>
      </div>
    </div>
  );
}

function WorkedAnswer() {
  const { text, answer } = step.value;
  useEffect(() => record(lesson.value, step.value, { seen: true }), []);
  return (
    <div class={css.workedAnswer}>
      <blockquote>
        <Paragraphs text={text} />
      </blockquote>
      {answer !== undefined && <Paragraphs text={answer} />}
    </div>
  );
}
