"""The settings that every lab shares, by link key."""

from unfold_lab.labs.setting import Choice, Integer, Names, Setting, Switch

LABS = ("spaces", "concepts", "images", "evaluate")
# These have jobs, strings and a script of their own, as a later lab has, but are no lab.
SERVICES = ("teaching",)
LANGUAGES = ("en", "ko")

MAX_LESSON_BYTES = 400 * 1024
CONSTANTS = {"MAX_LESSON_BYTES": MAX_LESSON_BYTES}

# What `hide` can name in every lab. The build adds each lab's `PARTS`, and its settings' `part`.
PARTS = (
    *("settings", "scoreboard", "lesson", "formulas", "code", "export"),
    *("language", "labs", "share", "present"),
)

SETTINGS: dict[str, Setting] = {
    "lab": Choice("spaces", LABS, "nothing", means="the lab on show"),
    "lang": Choice(
        "en",
        LANGUAGES,
        "nothing",
        means="the language; without it, the reader's last choice, else the browser's",
    ),
    "embed": Switch(0, "nothing", means="the [compact layout](course-pages.md#embed-a-figure)"),
    "present": Switch(0, "nothing", means="[Present](teaching.md)"),
    "hide": Names("", (), "nothing", means="parts to remove"),
    # The page lowers both limits to what i18n/lessons/ holds.
    "lesson": Integer(
        0,
        0,
        999,
        "nothing",
        means="the open lesson, up to the last; 0 for none",
    ),
    "lesson_step": Integer(3, 1, 999, "nothing", means="its step; with no lesson open, the tour's"),
}
