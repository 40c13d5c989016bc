/** Where the scores would crowd the plots: in a course page's frame, and on a 4:3 projector. */
import "./compact.css";
import { computed } from "@preact/signals";
import { isLessonOpen } from "../../lessons/LessonStrip";
import { page } from "../../shell/page";
import { matching } from "../../views/screen";

const frameSized = matching("(min-width: 601px) and (max-width: 959px)");
const squarish = matching("(min-width: 960px) and (min-height: 560px) and (max-aspect-ratio: 3/2)");

/** The classes of compact.css that apply. */
export const compactClasses = computed(() => {
  const { embed, present } = page.value;
  if (!(present ? squarish.value : embed && frameSized.value)) return "";
  // Under a projected lesson there is no height left for a row of scores.
  return present && isLessonOpen() ? "slim" : "slim score-row";
});
