"""Autoencoder: squeeze the image through z, and rebuild it."""

import autograd.numpy as np

from unfold_lab.nn.model import Model
from unfold_lab.objectives.batch import Batch
from unfold_lab.objectives.distances import squared_lengths
from unfold_lab.objectives.objective import Objective, Terms, decoder


def loss(net: Model, batch: Batch) -> Terms:
    """‖x − g(φ(x))‖²"""
    rebuilt = net.decode(net.encode(batch.x))
    return {"reconstruction": np.mean(squared_lengths(batch.x - rebuilt))}


OBJECTIVE = Objective("reconstruction", loss, parts=decoder, augments=False)
