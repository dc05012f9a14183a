"""The SO-101 arm. Joint frames and ranges are its makers' figures (TheRobotStudio/SO-ARM100, Apache-2.0)."""

from sevod.api import ArmModel, Joint

SO101 = ArmModel(
    joints=(
        Joint("shoulder_pan", (0.0388353, 0, 0.0624), (0, 0, 1, 0), (-110, 110)),
        Joint("shoulder_lift", (-0.0303992, -0.0182778, -0.0542), (1, -1, -1, -1), (-100, 100)),
        Joint(
            "elbow_flex", (-0.11257, -0.028, 0), (1, 0, 0, 1), (-96.8, 96.8), hull=((0, 0, 0.018), (-0.07, 0, 0.018))
        ),
        Joint("wrist_flex", (-0.1349, 0.0052, 0), (1, 0, 0, -1), (-95, 95), hull=((0, 0, 0.018), (0.02, 0, 0.018))),
        Joint(
            "wrist_roll",
            (0, -0.0611, 0.0181),
            (0.0172091, -0.0172091, 0.706897, 0.706897),
            (-157.2, 162.8),
            hull=((0, 0.025, -0.02), (0, -0.025, -0.02), (-0.012, 0, -0.06), (-0.01, 0, -0.105), (0.04, 0, -0.1)),
        ),
        Joint("gripper", (0.0202, 0.0188, -0.0234), (1, 1, 0, 0), (0, 100)),
    ),
    tool=(0.014, 0, -0.078),
    # Folded, with the wrist rolled so that the jaws close sideways on a standing bottle.
    rest=(0, -98, 92, 50, -87.2, 2),
)
