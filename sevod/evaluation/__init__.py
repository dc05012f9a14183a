"""The core in lockstep with a simulator, faster than real time."""
