"""What each experiment teaches holds at full length, over several seeds. `-s` prints the ranges."""

from collections import Counter

import numpy as np
import pytest

from unfold_lab.labs.evaluate.experiments import captions, load
from unfold_lab.labs.evaluate.experiments.search import search
from unfold_lab.work import finish

pytestmark = pytest.mark.full


def over_seeds(name, seeds=range(5)):
    """Each value as an array over the seeds, and how often each verdict was given."""
    outcomes = [finish(load(name).run(seed, 1)) for seed in seeds]
    values = {key: np.array([o.values[key] for o in outcomes]) for key in outcomes[0].values}
    verdicts = Counter(word for outcome in outcomes for word in outcome.verdicts)
    print(name, {key: f"{v.min():.2f} to {v.max():.2f}" for key, v in values.items()}, verdicts)
    return values, verdicts


def test_a_net_that_is_given_a_shortcut_takes_it():
    v, verdicts = over_seeds("shortcut")
    assert verdicts == {"leans": 5, "unmarked_lower": 5}
    assert v["marked"].min() > 0.97
    assert v["swapped"].max() < 0.2
    assert v["unmarked"].max() < 0.7 < 0.85 < v["control_unmarked"].min()


def test_half_turns_merge_six_and_nine_more_than_they_hurt_the_rest():
    v, verdicts = over_seeds("rotation")
    assert verdicts["closer"] == 5
    assert (v["pair_turned"] < v["pair_usual"]).all()
    assert v["cosine_usual"].max() < 0 < 0.5 < v["cosine_turned"].min()
    losses = [v[f"{digits}_usual"] - v[f"{digits}_turned"] for digits in ("pair", "others")]
    assert losses[0].mean() > losses[1].mean() + 0.05


def test_a_frozen_encoder_beats_scratch_but_augmentation_alone_comes_near_fine_tuning():
    v, _ = over_seeds("transfer")
    assert (v["frozen"] - v["scratch"]).mean() > 0.04
    assert (v["augmented"] - v["scratch"]).min() > 0.07
    assert abs((v["tuned"] - v["augmented"]).mean()) < 0.04
    # As "How scores mislead" puts it.
    assert abs(v["scratch"] - 0.6).max() < 0.05
    assert v["tuned"].min() > 0.7
    assert v["augmented"].min() > 0.68


def test_augmentation_protects_within_its_reach_and_not_far_beyond():
    v, verdicts = over_seeds("shift")
    assert verdicts == {"near_higher": 5, "falls": 5}
    assert v["plain_near"].max() < 0.7 < 0.8 < v["augmented_near"].min()
    assert max(v["augmented_far"].max(), v["augmented_noisy"].max()) < 0.6


def test_temperature_scaling_mends_a_net_that_is_too_sure():
    v, verdicts = over_seeds("calibration", range(10))
    assert verdicts == {"confidence_higher": 10, "mended": 10}
    assert v["ece_after"].max() < 0.15 < 0.25 < v["ece_before"].min()
    assert v["confidence_before"].min() > 0.9
    assert v["accuracy"].max() < 2 / 3
    assert (v["nll_after"] < v["nll_before"]).all()


def test_t_sne_draws_clumps_in_noise_and_misses_real_classes():
    v, verdicts = over_seeds("noise", range(20))
    assert verdicts["clumps"] == verdicts["missed"] == 20
    assert verdicts["fluke"] <= 4  # each has a chance of 1 in 20
    assert abs(v["probe_noise"].mean() - 0.5) < 0.03
    assert v["picture_hidden"].max() < 0.7 < 0.85 < v["probe_hidden"].min()


@pytest.mark.parametrize("seed", range(5))
def test_phrases_classify_and_retrieve_in_both_languages(seed):
    v, verdicts = over_seeds("captions", [seed])
    assert verdicts == {"learnt": 1}
    assert v["lowest"] > 0.9
    net = finish(captions.train(seed, 1))
    # Every word that a reader could type has been learnt, the rarer synonyms too.
    typed = [*captions.WORDS, "thick sevens", "large odd leaning right", "왼쪽으로 기운 작은 짝수"]
    fitting = [sum(found["fits"]) for found in search(net, ",".join(typed))["phrases"]]
    print("fitting, of 10:", min(fitting), "at least, and on average", np.mean(fitting))
    assert len(fitting) == len(typed)
    assert min(fitting) >= 7
    assert np.mean(fitting) > 9.5
