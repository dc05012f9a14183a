import hashlib

import numpy as np
import pytest

from sevod.api import Scene
from sevod.evaluation.trials import SETTINGS, Job
from sevod_robots.robot_a import ROBOT_A
from sevod_sim.scene import decoys
from sevod_sim.scene.bottles import NEW_SHAPES, SHAPES
from sevod_sim.scene.build import build


def fingerprint(scene):
    built = build(ROBOT_A, scene)
    model = built.model
    numbers = np.concatenate([model.body_pos.ravel(), model.geom_rgba.ravel(), model.light_diffuse.ravel()])
    return hashlib.sha256(np.round(numbers * 100).astype(int).tobytes() + repr(built.conditions).encode()).hexdigest()


@pytest.mark.parametrize(("target", "digest"), [(True, "81a5bdabb3b952a3"), (False, "13f1d009b4a04287")])
def test_the_evaluation_rooms_are_the_ones_fixed_before_training(target, digest):
    rooms = "".join(fingerprint(Scene("similar", seed, target=target)) for seed in range(100))
    assert hashlib.sha256(rooms.encode()).hexdigest()[:16] == digest


def test_no_evaluation_room_is_a_training_room():
    rooms = {setting: {fingerprint(Scene(setting, seed)) for seed in range(20)} for setting in ("varied", "similar")}
    assert len(rooms["varied"] | rooms["similar"]) == 40
    assert not set(decoys.SEEN) & set(decoys.UNSEEN)


def test_the_studies_rooms_are_the_ones_fixed_before_their_results():
    rooms = "".join(fingerprint(Job(name, 70_000 + seed).scene) for name in SETTINGS for seed in range(20))
    assert hashlib.sha256(rooms.encode()).hexdigest()[:16] == "a0774dd32e4eb863"
    assert not SHAPES.keys() & NEW_SHAPES.keys()
