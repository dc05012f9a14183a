"""A policy on another computer, through LeRobot's own server and client."""
