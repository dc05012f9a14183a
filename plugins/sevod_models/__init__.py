"""Detector and policy back ends, and the runtimes that they are compiled for."""
