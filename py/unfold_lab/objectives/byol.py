"""BYOL (Grill et al., 2020): predict what a slow copy of the encoder makes of the other view."""

import autograd.numpy as np

from unfold_lab.arrays import Floats
from unfold_lab.nn.model import WIDTH, Model, mlp, standardised, unit_length
from unfold_lab.nn.operations import dense, relu
from unfold_lab.objectives.batch import Batch
from unfold_lab.objectives.distances import squared_lengths
from unfold_lab.objectives.objective import Number, Objective, Terms


def loss(net: Model, batch: Batch, momentum: float, without: str) -> Terms:
    """‖q̄(z₁) − z̄₂′‖², both ways round. The trainer moves the average by `momentum`."""
    views = batch.view(), batch.view()
    z = [net.project(view) for view in views]
    guesses = z if without == "predictor" else [predict(net, each) for each in z]
    targets = z if without == "stop_gradient" else [batch.average.project(view) for view in views]
    one_way, other_way = (
        np.mean(squared_lengths(unit_length(guess) - unit_length(target)))
        for guess, target in zip(guesses, targets[::-1], strict=True)
    )
    return {"prediction": (one_way + other_way) / 2}


def predict(net: Model, z: Floats) -> Floats:
    """q, with batch normalisation in its hidden layer."""
    hidden, last = net.weights["predictor"]
    return dense(relu(standardised(dense(z, hidden))), last)


OBJECTIVE = Objective(
    "noncontrastive",
    loss,
    {
        "momentum": Number(0.9, (0, 0.5, 0.8, 0.9, 0.95, 0.99, 0.999)),
        "without": ("none", "predictor", "stop_gradient", "average"),
    },
    lambda net: {"predictor": mlp(net.dim, WIDTH, net.dim, pace=10)},
    cosine=True,
    momentum=lambda momentum, without: 0 if without == "average" else momentum,
)
