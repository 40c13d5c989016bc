import { computed } from "@preact/signals";
import { LIGHT, palette } from "../plane/palette";

const MORE = {
  light: ["#d2352b", "#0b93ad", "#5f9a12", "#4b5565"],
  dark: ["#ff7468", "#4fd0e8", "#a3d655", "#c9cfda"],
};

/** One for each digit. A digit's own shape tells it apart too. */
export const digitColours = computed(() => [
  ...palette.value.classes,
  ...MORE[palette.value === LIGHT ? "light" : "dark"],
]);
