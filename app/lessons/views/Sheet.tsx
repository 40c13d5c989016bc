/** The answer sheet itself: what is shown, printed and saved. */
import { publicLink } from "../../hosts/addresses";
import { LINK_VERSION } from "../../shell/address";
import { t } from "../../shell/i18n";
import { parseKeys } from "../../shell/link";
import { OWN } from "../../shell/own-lesson";
import { language } from "../../shell/page";
import type { Place } from "../../shell/page-keys";
import type { LinkKeys } from "../../shell/settings";
import { lessonAt } from "../current-step";
import { ownLesson, type Step } from "../outline";
import { isDone, points, progress, recordedOutcome, tally, type Work, workOn } from "../progress";
import { usePrediction } from "./Prediction";
import { Prose } from "./Prose";

/** Of the `data-` attributes, by which marking reads a saved sheet in any language. */
export const SHEET_VERSION = 1;

export function Sheet({ number }: { number: number }) {
  const lesson = lessonAt(number);
  const lang = language.value;
  const title = lesson.title[lang];
  const { name, number: student } = progress.value;
  const now = new Date();
  // Opening its worked answer is enough to make an exercise done.
  const unwritten = lesson.steps.filter(
    (step) => step.kind === "exercise" && !workOn(lesson, step, progress.value).answer?.trim(),
  ).length;
  const facts = [
    name && t("lesson.sheet.named", { name }),
    student && `${t("lesson.sheet.number")}: ${student}`,
    now.toLocaleDateString(lang, { dateStyle: "long" }),
    t("lesson.steps_done", tally(lesson)),
    unwritten && t("lesson.sheet.unwritten", { count: unwritten }),
    tally(lesson, "challenge").total && t("lesson.sheet.challenges", tally(lesson, "challenge")),
    lesson.steps.some((step) => step.weight !== undefined) &&
      t("lesson.sheet.points", points(lesson)),
  ];
  return (
    <article
      class="sheet"
      data-version={SHEET_VERSION}
      data-lesson={lesson.name}
      data-name={name}
      data-number={student}
      data-saved={now.toISOString()}
    >
      <h3>{number === OWN ? title : t("lesson.named", { number, title })}</h3>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <ol>
        {lesson.steps.map((step, i) => (
          <Entry
            key={step.id}
            place={{ lesson: number, lesson_step: i + 1 }}
            step={step}
            work={workOn(lesson, step, progress.value)}
          />
        ))}
      </ol>
      <p class="aside">{t("lesson.sheet.self_reported")}</p>
    </article>
  );
}

/** A file's address opens on no other computer, and names the student's folders. */
function replayLink(keys: LinkKeys): string {
  const url = new URL(publicLink(keys));
  return url.protocol === "file:" ? url.hash : url.href;
}

function Entry({ place, step, work }: { place: Place; step: Step; work: Work }) {
  const { result, passed, answer, hints, seen, choice } = work;
  const outcome = recordedOutcome(step, work);
  const prediction = usePrediction(step, choice, outcome);
  const standing = {
    watch: "",
    predict: prediction,
    challenge: result && t(passed ? "lesson.passed" : "lesson.not_yet"),
    exercise: "",
  }[step.kind];
  const keys = parseKeys(result?.link ?? "");
  const linkAt = (at?: Place | false) =>
    result?.link &&
    replayLink({ lab: step.lab, ...keys, lang: language.value, ...at, v: LINK_VERSION });
  // A challenge opens at its step, where it can be checked again. A prediction would open covered.
  const atStep = linkAt(step.kind === "challenge" && place);
  // An own lesson would fill pages, so the printed address replays the run without it.
  const isInOwn = step.kind === "challenge" && place.lesson === OWN;
  const link = isInOwn ? linkAt() : atStep;
  const href = isInOwn ? `${atStep}&lesson_file=${ownLesson.value?.key}` : link;
  const code = result?.code ?? work.code;
  const hasLooked = seen && step.kind === "exercise";
  const hasFormulas = step.kind === "challenge" && keys.map === "formula";
  return (
    <li
      data-step={step.id}
      data-choice={choice}
      data-hints={hints}
      data-done={isDone(step, work)}
      data-came-true={outcome?.choice}
      data-looked={hasLooked || undefined}
    >
      <h4>
        {t(`lesson.kind.${step.kind}`)}: <Prose text={step.title} />
      </h4>
      <p class="aside">
        <Prose text={step.text} />
      </p>
      {(standing || outcome) && (
        <p>
          <b>{standing}</b> {outcome && <Prose text={outcome.text} values={result?.values} />}
        </p>
      )}
      {hasFormulas && (
        <p class="formulas">
          z₁ = <code>{keys.z1}</code>, z₂ = <code>{keys.z2}</code>
        </p>
      )}
      {code && <pre class="written">{code}</pre>}
      {answer?.trim() && <p class="written">{answer}</p>}
      {!(standing || outcome || code || answer?.trim() || (seen && step.kind === "watch")) && (
        <p>{t("lesson.sheet.blank")}</p>
      )}
      {hints && <p class="aside">{t("lesson.sheet.hints", { hints })}</p>}
      {hasLooked && <p class="aside">{t("lesson.sheet.looked")}</p>}
      {link && (
        <p class="replay">
          {t("lesson.sheet.replay")}{" "}
          <a href={href} target="_blank" rel="noopener">
            {link}
          </a>
        </p>
      )}
    </li>
  );
}
