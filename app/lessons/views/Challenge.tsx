import { useSignal, useSignalEffect } from "@preact/signals";
import type { JobOptions } from "../../engine/client";
import { explain, t } from "../../shell/i18n";
import { isRunning } from "../../shell/lab";
import { notify } from "../../shell/notices";
import { acceptTyping } from "../../shell/typing";
import { Icon } from "../../views/Icon";
import { useAction } from "../../views/use-query";
import { checkFunction, useEditor } from "../coding";
import { lesson, stayFor, step } from "../current-step";
import { covered } from "../hidden-scores";
import { isOnShow, measure, observe, strayed } from "../lab-values";
import { outcomeOf, type Result } from "../outcomes";
import type { Step } from "../outline";
import { record, recordedOutcome, workOn } from "../progress";
import { Prose } from "./Prose";
import { Response } from "./Response";
import * as css from "./Response.module.css";
import { PutBack } from "./StepButtons";
import { useDraft } from "./use-draft";

/** Null if what was typed cannot be read: the lab then shows an earlier formula, not this attempt. */
async function readAttempt(shown: Step, options: JobOptions<number>): Promise<Result | null> {
  // The editor says what is wrong with code that fails.
  if (shown.function)
    return checkFunction(shown, workOn(lesson.peek(), shown).code ?? shown.skeleton ?? "").catch(
      () => null,
    );
  if (!(await acceptTyping())) return null;
  return observe(shown, measure(shown, options));
}

export function Challenge() {
  const [within, shown] = [lesson.value, step.value];
  const { hints = [] } = shown;
  const work = workOn(within, shown);
  /** The latest attempt, or the number of the hint that was asked for after it. */
  const said = useSignal<Result | number | undefined>(undefined);
  useDraft(within, shown);
  const checking = useAction(readAttempt, {
    onAnswer(result) {
      said.value = result ?? undefined;
      if (!result) return;
      const passed = outcomeOf(shown, result)?.passed;
      // A pass stands, whatever is tried after it.
      if (passed || !workOn(within, shown).passed) record(within, shown, { result, passed });
    },
    onError: (error) => notify(() => explain(error)),
  });
  const check = (press?: MouseEvent) => {
    if (checking.status.peek() !== "working") stayFor(checking.ask(shown));
    // Only a long check offers Cancel, and the second half of a double click is no press of that.
    else if (shown.measure && press?.detail !== 2) checking.cancel();
  };

  // What was said of a failed attempt would contradict a run that has started or ended since.
  useSignalEffect(() => {
    void isRunning.value;
    const last = said.peek();
    if (typeof last === "object" && !outcomeOf(shown, last)?.passed) said.value = undefined;
  });
  useEditor(within, shown, check);

  const asked = work.hints ?? 0;
  const hint = () => {
    const last = typeof said.value === "number" ? said.value : asked;
    said.value = (last % hints.length) + 1;
    record(within, shown, { hints: Math.max(asked, said.value) });
  };

  const changed = strayed(shown);
  if (Object.keys(changed).length) {
    return (
      <Response phase="strayed">
        <PutBack keys={changed} />
      </Response>
    );
  }
  const busy = checking.status.value === "working";
  const unread = checking.answer.value === null;
  // A pass from an earlier visit is explained only beside the attempt that earned it.
  const earlier = recordedOutcome(shown, work)?.passed ? work.result : undefined;
  const standing = earlier && isOnShow(earlier) ? earlier : undefined;
  const attempt = typeof said.value === "object" ? said.value : standing;
  const failed = unread || !outcomeOf(shown, attempt)?.passed;
  return (
    <Response phase={busy ? "checking" : typeof said.value === "number" ? "hint" : "answered"}>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          data-check
          data-step-button
          aria-busy={busy && !shown.measure}
          onClick={check}
        >
          {t(!busy ? "lesson.check" : shown.measure ? "lesson.cancel" : "lesson.checking")}
        </button>
        {hints.length > 0 && (
          <button type="button" class="button" onClick={hint}>
            {t("lesson.hint")}
          </button>
        )}
        {busy ? (
          <progress aria-label={t("lesson.checking")} value={checking.progress.value} />
        ) : (
          work.passed && (
            <p class={css.standing}>
              <Icon name="tick" />
              {t(failed ? "lesson.passed_earlier" : "lesson.passed")}
            </p>
          )
        )}
      </div>
      {typeof said.value === "number" ? (
        <p>
          <b>{t("lesson.hint_of", { hint: said.value, total: hints.length })}</b>{" "}
          <Prose text={hints[said.value - 1]} />
        </p>
      ) : unread ? (
        <p>{t(shown.function ? "code.task_failed" : "lesson.unread")}</p>
      ) : (
        !busy && !covered.value && <Attempt result={attempt} passedEarlier={work.passed} />
      )}
    </Response>
  );
}

function Attempt({ result, passedEarlier }: { result?: Result; passedEarlier?: boolean }) {
  const outcome = outcomeOf(step.value, result);
  if (!outcome) return <p class="note">{t("lesson.tries_are_free")}</p>;
  return (
    <p data-explanation>
      {!outcome.passed && !passedEarlier && <b>{t("lesson.not_yet")} </b>}
      <Prose text={outcome.text} values={result?.values} />
    </p>
  );
}
