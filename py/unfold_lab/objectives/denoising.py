"""Denoising autoencoder (Vincent et al., 2008): rebuild the clean image from a corrupted one."""

import autograd.numpy as np

from unfold_lab.nn.model import Model
from unfold_lab.objectives.batch import Batch
from unfold_lab.objectives.distances import squared_lengths
from unfold_lab.objectives.objective import Number, Objective, Terms, decoder


def loss(net: Model, batch: Batch, corruption: float) -> Terms:
    """‖x − g(φ(x + ε))‖²"""
    rebuilt = net.decode(net.encode(batch.noisy(batch.x, corruption)))
    return {"reconstruction": np.mean(squared_lengths(batch.x - rebuilt))}


OPTIONS = {"corruption": Number(0.3, (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 1))}
OBJECTIVE = Objective("reconstruction", loss, OPTIONS, decoder, augments=False)
