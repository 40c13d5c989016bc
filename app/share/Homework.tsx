import { useSignal } from "@preact/signals";
import { canMakeCopies } from "../hosts/portable-copies";
import { lessonAt, lessonNumber } from "../lessons/current-step";
import { LessonMenu } from "../lessons/views/LessonMenu";
import { t } from "../shell/i18n";
import { carried, OWN } from "../shell/own-lesson";
import { LANGUAGES, language } from "../shell/page";
import { DialogButton } from "../views/Dialog";
import { Segments } from "../views/Segments";
import { copies } from "./copies";
import { Download } from "./Downloads";
import * as css from "./Share.module.css";

export function HomeworkButton() {
  if (!canMakeCopies) return null;
  return (
    <div class={css.download}>
      <DialogButton label={t("lesson.homework")} title={t("lesson.homework")}>
        <Homework />
      </DialogButton>
      <p class="note">{t("screen.homework.about")}</p>
    </div>
  );
}

/** Makes a SCORM package of one lesson. */
function Homework() {
  const lesson = useSignal(lessonNumber.value || 1);
  const lang = useSignal(language.value);
  const make = async () => {
    const title = `Unfold: ${lessonAt(lesson.value).title[lang.value]}`;
    const file = lesson.value === OWN && { lesson_file: carried.value?.key ?? "" };
    return (await copies()).scormPackage(
      { lesson: lesson.value, ...file, lang: lang.value },
      title,
    );
  };
  return (
    <section class={css.homework}>
      <div class="actions">
        <LessonMenu label={t("lesson.title")} chosen={lesson} />
        <Segments
          label={t("lesson.homework.language")}
          options={LANGUAGES}
          value={lang.value}
          onChange={(wanted) => {
            lang.value = wanted;
          }}
        />
      </div>
      <Download
        name={`unfold-lesson-${lesson.value === OWN ? "own" : lesson.value}-${lang.value}-scorm.zip`}
        label={t("lesson.homework.package")}
        make={make}
      >
        {t("lesson.homework.note")}
      </Download>
    </section>
  );
}
