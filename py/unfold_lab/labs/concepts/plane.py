"""An earlier name of `labs.drawing.plane`, which other people's figures may still import."""

from unfold_lab.labs.drawing.plane import *  # noqa: F403
