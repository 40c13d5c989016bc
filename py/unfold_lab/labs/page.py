"""The settings that every lab shares, by link key."""

from unfold_lab.labs.setting import Choice, Integer, Names, Setting

LABS = ("spaces", "concepts", "images", "evaluate")
LANGUAGES = ("en", "ko")

# The Share dialog has a tick box for each, worded by "share.part.<name>" in i18n/.
# A part that only some labs have is also in the `PARTS` of their settings.
HIDEABLE = (
    "data",
    "table",
    "map",
    "phi",
    "draw",
    "line",
    "hidden",
    "settings",
    "scoreboard",
    "readout",
    "training",
    "pin",
    "seeds",
    "capacity",
    "inside",
    "curve",
    "lesson",
    "gallery",
    "objective",
    "dim",
    "compare",
    "source",
    "versus",
    "open",
    "views",
    "experiment",
    "formulas",
    "code",
    "export",
    "language",
    "labs",
    "share",
    "present",
)

SETTINGS: dict[str, Setting] = {
    "lab": Choice("spaces", LABS, "nothing"),
    "lang": Choice("en", LANGUAGES, "nothing"),
    "embed": Integer(0, 0, 1, "nothing"),
    "present": Integer(0, 0, 1, "nothing"),
    "hide": Names("", HIDEABLE, "nothing"),
    # The page lowers both limits to what i18n/lessons/ holds. With lesson 0, none is open.
    "lesson": Integer(0, 0, 999, "nothing"),
    "lesson_step": Integer(3, 1, 999, "nothing"),
}
