"""Builds the MuJoCo model of one scene from its seed."""
