"""LeRobot's ACT and SmolVLA checkpoints, as policies."""
