"""Detector and policy back ends, compiled with OpenVINO."""
