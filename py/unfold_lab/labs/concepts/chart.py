"""An earlier name of `labs.drawing.chart`, which other people's figures may still import."""

from unfold_lab.labs.drawing.chart import *  # noqa: F403
