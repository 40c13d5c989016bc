"""Masked autoencoder (after He et al., 2022): fill in the patches that were hidden."""

import autograd.numpy as np

from unfold_lab.nn.model import Model
from unfold_lab.objectives.batch import Batch
from unfold_lab.objectives.distances import squared_lengths
from unfold_lab.objectives.objective import Number, Objective, Terms, decoder


def loss(net: Model, batch: Batch, mask: float) -> Terms:
    """‖m ⊙ (x − g(φ(x̃)))‖², where x̃ is x with the pixels m hidden."""
    visible, hidden = batch.masked(batch.x, mask)
    rebuilt = net.decode(net.encode(visible))
    return {"reconstruction": np.mean(squared_lengths(hidden * (batch.x - rebuilt)))}


OPTIONS = {"mask": Number(0.5, (0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875))}
OBJECTIVE = Objective("reconstruction", loss, OPTIONS, decoder, augments=False)
