"""A MuJoCo twin for any SO-101 robot."""

import os

# MuJoCo picks its OpenGL back end when it is imported. EGL needs no display.
os.environ.setdefault("MUJOCO_GL", "egl")
